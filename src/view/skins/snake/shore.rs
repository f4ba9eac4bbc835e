//! Draws what surrounds a pond: a meadow if it has banks, or deeper water if its edges wrap.

use bevy::prelude::*;

use super::sprites::{OBSTACLE_SIZE, OBSTACLES, WATER, variant_at};
use crate::{
    games::{duckman::level::look::MazeSetting, snake::pond::Pond},
    grid::sim::{checksum::Checksum, random::GameRng},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::scenery,
    },
};

/// The meadow borrows its grass and its props from this setting of Duck-Man's.
const MEADOW: MazeSetting = MazeSetting::Pond;
/// The distance between props in tiles, both across and down.
const PROP_SPACING: i32 = 3;
const DEEP_WATER_TINT: Color = Color::srgb(0.42, 0.42, 0.5);

pub(super) fn draw_shore(InMut(canvas): InMut<Canvas>, pond: Res<Pond>) {
    draw_surroundings(canvas, pond.cells.size(), pond.cells.wraps());
}

/// Draws every visible tile outside a pond of this size.
pub(super) fn draw_surroundings(canvas: &mut Canvas, size: IVec2, wraps: bool) {
    for tile in canvas.visible_tiles() {
        match tile.chebyshev_distance(tile.clamp(IVec2::ZERO, size - 1)) {
            0 => {}
            distance if wraps => draw_deep_water(canvas, tile, distance),
            distance => draw_meadow(canvas, tile, distance),
        }
    }
}

fn draw_deep_water(canvas: &mut Canvas, tile: IVec2, distance_from_pond: u32) {
    // The nearest tiles are drawn over the ducks, to hide the part that has crossed the edge.
    let layer = if distance_from_pond == 1 {
        Layer::Faces
    } else {
        Layer::Scenery
    };
    canvas
        .draw_sprite(layer, variant_at(WATER, tile), tile_centre(tile))
        .tint(DEEP_WATER_TINT);
}

fn draw_meadow(canvas: &mut Canvas, tile: IVec2, distance_from_pond: u32) {
    let centre = tile_centre(tile);
    // The meadow darkens with distance, which keeps the eye on the pond.
    let brightness = (1.0 - distance_from_pond as f32 / 20.0).max(0.3);
    let tint = Color::LinearRgba(LinearRgba::gray(brightness));

    canvas
        .draw_sprite(Layer::Scenery, scenery::ground(MEADOW, tile), centre)
        .tint(tint);

    // Each plot has one prop. Every other column is shifted up, so that they do not form rows.
    let plot = tile.div_euclid(IVec2::splat(PROP_SPACING));
    let prop_tile = plot * PROP_SPACING + IVec2::Y * (plot.x & 1);
    if distance_from_pond == 1 {
        canvas
            .draw_sprite(Layer::Ground, variant_at(OBSTACLES, tile), centre)
            .size(OBSTACLE_SIZE);
    } else if distance_from_pond > 2 && tile == prop_tile {
        let seed = Checksum::default().add(plot.x).add(plot.y).finish();
        let (prop, size) = match GameRng::new(seed).next_below(6) as i32 {
            index @ 0..3 => (scenery::large_prop(MEADOW, index), 2.4),
            index => (scenery::small_prop(MEADOW, index), 1.3),
        };
        canvas
            .draw_sprite(Layer::Ground, prop, centre)
            .size(size)
            .tint(tint);
    }
}
