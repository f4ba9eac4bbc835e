//! Draws the bars of turnstiles, which spin a quarter turn when a duck passes.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::{Maze, MazeTerrain},
        mechanics::devices::turnstiles::Turnstile,
    },
    grid::{sim::tick::TickCount, space::position::Position},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{part_sprites::TURNSTILE_BAR, parts::effects::progress_since},
    },
};

const SPIN_TICKS: f32 = 9.0;

pub(crate) fn draw_bars(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    tick: Res<TickCount>,
    turnstiles: Query<(&Turnstile, &Position)>,
) {
    for (turnstile, position) in &turnstiles {
        if let MazeTerrain::Turnstile { is_vertical } = maze.terrain[position.tile()] {
            let progress = progress_since(canvas, *tick, turnstile.turned_tick, SPIN_TICKS);
            draw_bar(canvas, position.tile(), is_vertical, progress);
        }
    }
}

/// Draws a bar that has made `progress`, from 0 to 1, of the turn to its present direction.
pub(crate) fn draw_bar(canvas: &mut Canvas, tile: IVec2, is_vertical: bool, progress: f32) {
    let quarter_turns = f32::from(u8::from(is_vertical != canvas.is_transposed));
    let still_to_turn = 1.0 - EaseFunction::BackOut.sample_clamped(progress);
    canvas
        .draw_sprite(Layer::Objects, TURNSTILE_BAR, tile_centre(tile))
        .size(1.55)
        .rotate((quarter_turns + still_to_turn) * FRAC_PI_2);
}
