//! Draws currents and whirlpools.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    grid::space::direction::Direction,
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{
            part_sprites::{CURRENT_ARROW, WATER, WATER_EDGE, WHIRLPOOL},
            parts::effects::{angle_of, cycle, draw_on_floor},
        },
    },
};

/// The arrows drift this many tiles a second.
const DRIFT_RATE: f32 = 1.6;

/// Draws water that overlaps its neighbours, so that only the outside of a stream has an edge.
fn draw_water(canvas: &mut Canvas, tile: IVec2) {
    draw_on_floor(canvas, WATER_EDGE, tile, 1.36);
    draw_on_floor(canvas, WATER, tile, 1.22);
}

pub(crate) fn draw_current(canvas: &mut Canvas, tile: IVec2, flow: Direction) {
    draw_water(canvas, tile);
    // Each arrow crosses its own tile, and is faint at the edges, where the next one takes over.
    let along = cycle(canvas, DRIFT_RATE) - 0.5;
    let centre = tile_centre(tile) + flow.step().as_vec2() * along * 0.8;
    let angle = angle_of(canvas, flow);
    canvas
        .draw_sprite(Layer::GroundEffects, CURRENT_ARROW, centre)
        .size(0.8)
        .rotate(angle)
        .tint(Color::WHITE.with_alpha(1.0 - 2.8 * along * along));
}

pub(crate) fn draw_whirlpool(canvas: &mut Canvas, tile: IVec2) {
    draw_water(canvas, tile);
    let angle = cycle(canvas, 0.7) * TAU;
    canvas
        .draw_sprite(Layer::GroundEffects, WHIRLPOOL, tile_centre(tile))
        .size(1.4)
        .rotate(angle);
}
