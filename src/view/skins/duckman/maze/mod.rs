//! Draws the maze and everything that lies still in it, and says how the camera frames it.

pub(super) mod backdrop;
pub(super) mod food;
mod pen;
mod props;
mod settings;
pub(super) mod tiles;
pub(super) mod walls;

use std::f32::consts::TAU;

use bevy::prelude::*;

use self::backdrop::MazeBackdrop;
use super::animation::drawn_position;
use crate::{
    games::duckman::{
        components::Player,
        maze::Maze,
        mechanics::bonus::Bonus,
        objective::{Objective, ObjectiveProgress},
        resources::Food,
    },
    grid::space::{movement::PreviousPosition, position::Position},
    view::{
        feedback::PauseKind,
        rendering::{
            canvas::{CameraFraming, Canvas, FrameTime},
            party,
        },
    },
};

/// The walls flash this many times when a maze is cleared.
const VICTORY_FLASHES: f32 = 3.0;
/// When this few dots are left, they are highlighted.
const LAST_DOTS: usize = 8;

/// Centres the camera on the duck, or in a party keeps all the ducks in view.
pub(super) fn frame_camera(
    In(time): In<FrameTime>,
    maze: Res<Maze>,
    ducks: Query<(&PreviousPosition, &Position), With<Player>>,
) -> CameraFraming {
    let pause_kind = time.pause.map(|pause| pause.kind);
    let whole_maze = MazeBackdrop::of(&maze).bounds();
    let centre_of = |(previous, &position)| drawn_position(&maze, previous, position, time);
    let (bounds, focus) = match (ducks.single(), pause_kind) {
        // The rules have already moved a caught duck back to its start, but the camera must stay.
        (Ok(_), Some(PauseKind::Death(caught_at))) => (whole_maze, caught_at),
        (Ok(duck), _) => (whole_maze, centre_of(duck)),
        (Err(_), _) => party::frame_ducks(whole_maze, ducks.iter().map(centre_of)),
    };
    let has_full_screen_overlay = matches!(
        pause_kind,
        Some(PauseKind::RoundSummary | PauseKind::Interlude)
    );
    CameraFraming {
        bounds,
        focus,
        keep_visible: None,
        draws_outside_bounds: maze.look.place.is_some() || has_full_screen_overlay,
        may_transpose: false,
    }
}

/// Draws the walls, the food and the bonus.
pub(super) fn draw_maze(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    food: Res<Food>,
    objective: Res<Objective>,
    progress: Res<ObjectiveProgress>,
    bonus: Option<Single<(&Position, &Bonus)>>,
) {
    let flash = victory_flash(canvas);
    draw_walls(canvas, &maze, flash);
    // A tiny maze starts with only a few dots, and those need no highlight.
    let is_nearly_cleared = *objective == Objective::EatAllFood
        && progress.remaining <= LAST_DOTS
        && progress.remaining < progress.total;
    food::draw_food(canvas, &food, is_nearly_cleared);
    if let Some((&position, bonus)) = bonus.map(Single::into_inner) {
        food::draw_bonus(canvas, position, bonus);
    }
}

/// Returns how brightly the walls flash in this frame, from 0 to 1.
fn victory_flash(canvas: &Canvas) -> f32 {
    let Some(pause) = canvas.time.pause else {
        return 0.0;
    };
    if pause.kind != PauseKind::Victory {
        return 0.0;
    }
    let flashes = if canvas.theme.reduced_motion {
        1.0
    } else {
        VICTORY_FLASHES
    };
    (1.0 - (pause.progress() * flashes * TAU).cos()) / 2.0
}

/// Draws the walls and the terrain between them. `flash` brightens the walls, from 0 to 1.
pub(super) fn draw_walls(canvas: &mut Canvas, maze: &Maze, flash: f32) {
    let backdrop = MazeBackdrop::of(maze);
    match maze.look.place {
        Some(setting) => settings::draw_setting(canvas, &backdrop, setting, flash),
        None => draw_outlines(canvas, maze, &backdrop, flash),
    }
    tiles::draw_terrain(canvas, maze, &backdrop);
}

/// Draws the walls of a maze that has no setting, as coloured outlines.
fn draw_outlines(canvas: &mut Canvas, maze: &Maze, backdrop: &MazeBackdrop, flash: f32) {
    let tint = walls::outline_colour(maze).mix(&Color::WHITE, flash);
    let pen = pen::find_pen(maze);
    let is_in_pen = |tile: IVec2| pen.is_some_and(|pen| pen.contains(tile));
    walls::draw_wall_shapes(
        canvas,
        walls::outline_shapes(maze),
        |_| tint,
        |tile| backdrop.is_wall(tile) && !is_in_pen(tile),
    );
    if let Some(pen) = pen {
        pen::draw_pen(canvas, pen, tint);
    }
}
