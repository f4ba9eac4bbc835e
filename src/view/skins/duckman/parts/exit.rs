//! Draws the exits, which are locked until the rest of the goal is done.

use bevy::prelude::*;

use super::effects::{progress_since, wave};
use crate::{
    games::duckman::{
        level::part_tiles,
        maze::Maze,
        mechanics::goals::exit::is_exit_open,
        objective::{Objective, ObjectiveProgress},
    },
    grid::sim::tick::TickCount,
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{
            maze::food::draw_highlight,
            part_sprites::{LOCKED_EXIT, OPEN_EXIT},
        },
    },
};

const EXIT_SIZE: f32 = 1.4;
const OPENING_TICKS: f32 = 12.0;

pub(super) fn draw_exits(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    objective: Res<Objective>,
    progress: Res<ObjectiveProgress>,
    tick: Res<TickCount>,
) {
    if *objective != Objective::ReachExit {
        return;
    }
    // An exit that was never locked has no lock to lose.
    let unlocked_tick =
        Some(progress.last_progress_tick).filter(|_| progress.total > 1 && progress.remaining == 1);
    let opening = if is_exit_open(&progress) {
        progress_since(canvas, *tick, unlocked_tick, OPENING_TICKS)
    } else {
        0.0
    };
    for tile in maze.tiles_with(part_tiles::EXIT) {
        let centre = tile_centre(tile);
        if opening > 0.0 {
            let scale = 1.0 + 0.06 * wave(canvas, 1.5);
            canvas
                .draw_sprite(Layer::GroundEffects, OPEN_EXIT, centre)
                .size(EXIT_SIZE)
                .scale(scale);
            draw_highlight(canvas, centre);
        }
        if opening < 1.0 {
            let lifted = centre + canvas.screen_up() * opening;
            canvas
                .draw_sprite(Layer::GroundEffects, LOCKED_EXIT, lifted)
                .size(EXIT_SIZE)
                .tint(Color::WHITE.with_alpha(1.0 - opening));
        }
    }
}
