//! What lies round a pond: a meadow if it has banks, and deeper water if its edges join.

use bevy::prelude::*;

use super::{OBSTACLES, WATER, pond::variant};
use crate::{
    games::snake::pond::Pond,
    grid::sim::{checksum::Checksum, random::GameRng},
    view::{
        assets::SheetName,
        rendering::canvas::{Canvas, Layer, SpriteId, tile_centre},
    },
};

/// A square of four cells.
const GRASS: SpriteId = SpriteId::new(SheetName::Places, 20);
/// Three large ones, and then three small.
const PROPS: SpriteId = SpriteId::new(SheetName::Scenery, 8);
/// A prop stands on every so many tiles, each way.
const PROP_SPACING: i32 = 3;
const DEEP: Color = Color::srgb(0.42, 0.42, 0.5);

pub(super) fn draw(InMut(canvas): InMut<Canvas>, pond: Res<Pond>) {
    draw_round(canvas, pond.cells.size(), pond.cells.wraps());
}

pub(super) fn draw_round(canvas: &mut Canvas, size: IVec2, wraps: bool) {
    let distances = canvas.visible_tiles().map(|tile| {
        (
            tile,
            (tile - tile.clamp(IVec2::ZERO, size - 1))
                .abs()
                .max_element(),
        )
    });
    for (tile, distance) in distances.filter(|&(_, distance)| distance > 0) {
        if wraps {
            // The nearest of it hides the half of a duck that has crossed the edge.
            let layer = if distance == 1 {
                Layer::Faces
            } else {
                Layer::Scenery
            };
            canvas
                .draw_sprite(layer, WATER.offset(variant(tile)), tile_centre(tile))
                .tint(DEEP);
            continue;
        }
        let dusk = Color::LinearRgba(LinearRgba::gray((1.0 - distance as f32 / 20.0).max(0.3)));
        canvas
            .draw_sprite(
                Layer::Scenery,
                GRASS.offset(((tile.x & 1) + 2 * (tile.y & 1)) as usize),
                tile_centre(tile),
            )
            .tint(dusk);
        let plot = tile.div_euclid(IVec2::splat(PROP_SPACING));
        if distance == 1 {
            canvas
                .draw_sprite(
                    Layer::Ground,
                    OBSTACLES.offset(variant(tile)),
                    tile_centre(tile),
                )
                .size(1.2);
        } else if distance > 2 && tile == plot * PROP_SPACING + IVec2::Y * (plot.x & 1) {
            let which =
                GameRng::new(Checksum::default().add(plot.x).add(plot.y).finish()).next_below(6);
            canvas
                .draw_sprite(Layer::Ground, PROPS.offset(which), tile_centre(tile))
                .size(if which < 3 { 2.4 } else { 1.3 })
                .tint(dusk);
        }
    }
}
