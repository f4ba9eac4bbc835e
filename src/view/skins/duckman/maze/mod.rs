//! The maze and all that lies still in it.

mod backdrop;
pub(super) mod food;
mod pen;
mod places;
mod props;
pub(super) mod scenery;
pub(super) mod tiles;

use std::f32::consts::TAU;

use bevy::prelude::*;

pub(super) use self::backdrop::MazeBackdrop;
use super::{overlays, walls};
use crate::{
    games::duckman::{
        components::{Egg, Player},
        maze::Maze,
        mechanics::bonus::Bonus,
        objective::ObjectiveProgress,
        resources::Food,
    },
    grid::space::{movement::PreviousPosition, position::Position},
    view::{
        feedback::PauseKind,
        rendering::{
            canvas::{CameraFraming, Canvas, FrameTime, interpolate_position},
            party,
        },
    },
};

const FLASHES: f32 = 3.0;

pub(super) fn frame(
    In(now): In<FrameTime>,
    maze: Res<Maze>,
    ducks: Query<(&PreviousPosition, &Position), With<Player>>,
) -> CameraFraming {
    let (cue, whole) = (
        now.pause.map(|beat| beat.kind),
        MazeBackdrop::of(&maze).bounds(),
    );
    let spot = |(previous, position): (&PreviousPosition, &Position)| {
        interpolate_position(&maze.terrain, previous.0, *position, now.interpolation)
    };
    let (bounds, focus) = match (ducks.single(), cue) {
        (Ok(_), Some(PauseKind::Death(at))) => (whole, at),
        (Ok(duck), _) => (whole, spot(duck)),
        (Err(_), _) => party::frame_ducks(whole, ducks.iter().map(spot)),
    };
    let has_surroundings = maze.look.place.is_some()
        || matches!(cue, Some(PauseKind::RoundSummary | PauseKind::Interlude));
    CameraFraming {
        bounds,
        focus,
        keep_visible: None,
        draws_outside_bounds: has_surroundings,
        may_transpose: false,
    }
}

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (maze, food): (Res<Maze>, Res<Food>),
    progress: Res<ObjectiveProgress>,
    eggs: Query<(), With<Egg>>,
    bonus: Option<Single<(&Position, &Bonus)>>,
) {
    if overlays::hides_maze(canvas) {
        return;
    }
    let flash = canvas
        .time
        .pause
        .filter(|beat| beat.kind == PauseKind::Victory)
        .map_or(0.0, |beat| {
            let waves = if canvas.theme.reduced_motion {
                1.0
            } else {
                FLASHES
            };
            (1.0 - (beat.progress() * waves * TAU).cos()) / 2.0
        });
    draw_walls(canvas, &maze, flash);
    food::draw(canvas, &food, Some(&progress), |morsel| {
        eggs.contains(morsel)
    });
    if let Some((&at, bonus)) = bonus.map(Single::into_inner) {
        food::draw_bonus(canvas, at, bonus);
    }
}

/// `flash` is how brightly they are lit up, from 0 to 1.
pub(super) fn draw_walls(canvas: &mut Canvas, maze: &Maze, flash: f32) {
    let site = MazeBackdrop::of(maze);
    match maze.look.place {
        Some(venue) => places::draw(canvas, &site, venue, flash),
        None => draw_outlines(canvas, maze, &site, flash),
    }
    tiles::draw_terrain(canvas, maze, &site);
}

fn draw_outlines(canvas: &mut Canvas, maze: &Maze, site: &MazeBackdrop, flash: f32) {
    let (red, green, blue) = maze.look.colour;
    let tint = Color::srgb_u8(red, green, blue).mix(&Color::WHITE, flash);
    let pen = pen::find(maze);
    let is_wall = |tile: IVec2| site.is_wall(tile) && !pen.is_some_and(|pen| pen.contains(tile));
    walls::draw(canvas, walls::outlines(maze.look.walls), |_| tint, is_wall);
    if let Some(pen) = pen {
        pen::draw(canvas, pen, tint);
    }
}
