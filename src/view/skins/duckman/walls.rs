//! Smooth wall outlines for any map.
//!
//! A picture sits on each corner where four tiles meet, chosen by which of the four are walls.

use bevy::prelude::*;

use crate::view::{
    assets::SheetName,
    canvas::{Canvas, Layer, Picture},
};

const SHAPES: usize = 16;

/// `style` is a row of the `walls` sheet.
pub(super) fn draw(canvas: &mut Canvas, style: usize, tint: Color, is_wall: impl Fn(IVec2) -> bool) {
    for corner in canvas.visible_tiles() {
        let round = [IVec2::NEG_X, IVec2::ZERO, IVec2::NEG_ONE, IVec2::NEG_Y];
        let shape: usize = (0..4).map(|bit| usize::from(is_wall(corner + round[bit])) << bit).sum();
        if shape > 0 {
            canvas
                .stamp(Layer::Ground, Picture::new(SheetName::Walls, 0).plus(style * SHAPES + shape), corner.as_vec2())
                .tint(tint);
        }
    }
}
