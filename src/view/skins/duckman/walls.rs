//! Smooth walls for any map.
//!
//! A picture sits on each corner where four tiles meet, chosen by which of the four are walls.

use bevy::prelude::*;

use crate::{
    games::duckman::level::look::WallStyle,
    view::{
        assets::SheetName,
        rendering::canvas::{Canvas, Layer, SpriteId},
    },
};

pub(super) const SHAPES: usize = 16;

/// The first of a style's shapes.
pub(super) fn outlines(style: WallStyle) -> SpriteId {
    SpriteId::new(SheetName::Walls, 0).offset(style as usize * SHAPES)
}

pub(super) fn tiles_round(corner: IVec2) -> [IVec2; 4] {
    [IVec2::NEG_X, IVec2::ZERO, IVec2::NEG_ONE, IVec2::NEG_Y].map(|step| corner + step)
}

pub(super) fn draw(
    canvas: &mut Canvas,
    first_shape: SpriteId,
    tint: impl Fn(Vec2) -> Color,
    is_wall: impl Fn(IVec2) -> bool,
) {
    for corner in canvas.visible_tiles() {
        let mut round = tiles_round(corner);
        if canvas.is_transposed {
            round.swap(0, 3);
        }
        let shape: usize = (0..4)
            .map(|bit| usize::from(is_wall(round[bit])) << bit)
            .sum();
        if shape > 0 {
            canvas
                .draw_sprite(Layer::Ground, first_shape.offset(shape), corner.as_vec2())
                .tint(tint(corner.as_vec2()));
        }
    }
}
