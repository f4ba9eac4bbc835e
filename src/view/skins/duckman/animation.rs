//! Small animation helpers that the skins of Duck-Man and its modes share.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    games::duckman::maze::Maze,
    grid::{
        sim::tick::TickCount,
        space::{
            direction::Direction,
            movement::{PreviousPosition, Stopped},
            position::Position,
        },
    },
    view::rendering::{
        canvas::{Canvas, FrameTime, interpolate_position},
        party,
    },
};

/// Returns where to draw an actor in this frame, which is between its last two positions.
pub(super) fn drawn_position(
    maze: &Maze,
    previous: &PreviousPosition,
    position: Position,
    time: FrameTime,
) -> Vec2 {
    interpolate_position(&maze.terrain, previous.0, position, time.interpolation)
}

/// Returns the offset of a duck's current frame from the first of its walking sprites.
pub(super) fn walking_frame(facing: Direction, stopped: Stopped, tick: TickCount) -> usize {
    let step = if stopped.0 { 0 } else { tick.0 / 3 % 4 };
    4 * party::walk_cycle_index(facing) + step
}

/// Returns which of its two frames an enemy shows.
pub(super) fn wobble_frame(canvas: &Canvas) -> usize {
    (canvas.time.seconds * 5.0) as usize % 2
}

/// Returns a wave that goes between -1 and 1 once a second. With reduced motion it stays at 0.
pub(super) fn pulse(canvas: &Canvas) -> f32 {
    if canvas.theme.reduced_motion {
        0.0
    } else {
        (canvas.time.seconds * TAU).sin()
    }
}

/// Returns how far `now` is between two times: 0 until `start`, and 1 from `end` on.
pub(super) fn progress_between(now: f32, start: f32, end: f32) -> f32 {
    f32::inverse_lerp(start, end, now).clamp(0.0, 1.0)
}

/// Returns how far a card that slides in for `duration` still has to go, from 1 down to 0.
pub(super) fn slide_in_offset(now: f32, duration: f32) -> f32 {
    (1.0 - progress_between(now, 0.0, duration)).powi(3)
}
