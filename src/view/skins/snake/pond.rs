//! Draws the water, the obstacles and the bread.

use bevy::prelude::*;

use super::sprites::{BREAD, BREAD_SIZE, OBSTACLE_SIZE, OBSTACLES, RIPPLE, WATER, variant_at};
use crate::{
    games::snake::{
        components::Bread,
        pond::{Pond, PondCell},
    },
    grid::space::position::Tile,
    view::rendering::canvas::{Canvas, Layer, tile_centre},
};

pub(super) fn draw_pond(
    InMut(canvas): InMut<Canvas>,
    pond: Res<Pond>,
    bread: Option<Single<&Tile, With<Bread>>>,
) {
    for tile in canvas.visible_tiles() {
        if let Some(&cell) = pond.cells.get(tile) {
            draw_cell(canvas, tile, cell == PondCell::Wall);
        }
    }
    if let Some(tile) = bread {
        draw_bread(canvas, tile_centre(tile.0));
    }
}

pub(super) fn draw_cell(canvas: &mut Canvas, tile: IVec2, is_wall: bool) {
    let centre = tile_centre(tile);
    // A faint chequered pattern makes it easier to line up with distant bread.
    let is_light = (tile.x + tile.y) % 2 == 0;
    let shade = if is_light { 1.0 } else { 0.95 };
    canvas
        .draw_sprite(Layer::Ground, variant_at(WATER, tile), centre)
        .tint(Color::srgb(shade, shade, shade));
    if is_wall {
        canvas
            .draw_sprite(Layer::Objects, variant_at(OBSTACLES, tile), centre)
            .size(OBSTACLE_SIZE);
    }
}

/// Draws the bread, with a ripple that spreads from it once a second.
fn draw_bread(canvas: &mut Canvas, centre: Vec2) {
    let spread = if canvas.theme.reduced_motion {
        0.4
    } else {
        canvas.time.seconds.fract()
    };
    canvas
        .draw_sprite(Layer::GroundEffects, RIPPLE, centre)
        .size(2.6)
        .scale(0.4 + 0.6 * spread)
        .tint(Color::WHITE.with_alpha(1.0 - spread));
    canvas
        .draw_sprite(Layer::Objects, BREAD, centre)
        .size(BREAD_SIZE);
}
