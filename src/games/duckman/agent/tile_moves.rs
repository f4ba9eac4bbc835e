//! Choosing the keys that take a duck from one tile to the next.
//!
//! A step ends on the last tick before the duck reaches a tile's centre. The next action's key is
//! then pressed in time to turn there, so a duck that steps by tiles is as fast as any player.

use bevy::{ecs::query::QueryData, prelude::*};

use crate::{
    games::duckman::{
        maze::{Maze, MoverKind},
        mechanics::devices::{
            currents,
            dash_pads::{DASH_SPEED, Dash},
        },
        objective::ObjectiveProgress,
    },
    grid::{
        agent::spec::TileMove,
        sim::{seats::Seat, tick::Key},
        space::{
            direction::Direction,
            movement::{PreviousPosition, Speed, Stopped, TurnRule},
            position::{Position, TILE},
        },
    },
};

/// A duck's speed can rise between two ticks, so a step ends this much earlier than it must.
const SPEED_MARGIN: i32 = 3;

/// How long a step lasts while a duck's speed is 0, as when it is dazed.
const FROZEN_TICKS: u32 = 4;

/// A step that has not reached another tile ends after the time that this many tiles take.
const MAX_TILES_OF_TIME: u32 = 3;

/// The components that say when a duck can turn.
#[derive(QueryData)]
pub(in crate::games::duckman) struct TurningDuck {
    seat: &'static Seat,
    position: &'static Position,
    previous: &'static PreviousPosition,
    facing: &'static Direction,
    speed: &'static Speed,
    stopped: &'static Stopped,
    turn_rule: &'static TurnRule,
    dash: Option<&'static Dash>,
}

impl TurningDuckItem<'_, '_> {
    /// Returns how far past its tile's centre the duck will be after another tick.
    fn next_past_centre(&self, maze: &Maze) -> i32 {
        let distance = match self.dash {
            Some(dash) if dash.is_dashing() => DASH_SPEED,
            _ => currents::speed_on(maze, self.position.tile(), self.speed.0),
        };
        self.position.past_centre(*self.facing) + distance
    }

    fn is_about_to_reach_centre(&self, maze: &Maze) -> bool {
        let margin = match *self.turn_rule {
            TurnRule::Centred { within } => within.into(),
            TurnRule::Crossing { .. } => SPEED_MARGIN,
        };
        self.next_past_centre(maze) >= -margin
    }

    /// Returns whether the duck would leave its tile straight ahead, even if it wanted to turn.
    fn has_missed_turn(&self, maze: &Maze) -> bool {
        let is_too_far = match *self.turn_rule {
            TurnRule::Centred { within } => self.next_past_centre(maze) > within.into(),
            TurnRule::Crossing { late } => self.position.past_centre(*self.facing) > late.into(),
        };
        is_too_far
            && !self.stopped.0
            && maze.can_step(self.position.tile(), *self.facing, MoverKind::Duck)
    }

    fn has_finished(&self, maze: &Maze, tile_move: TileMove) -> bool {
        let ticks_per_tile = match self.speed.0 {
            0 => FROZEN_TICKS,
            speed => (TILE / speed) as u32,
        };
        let is_still = self.previous.0 == *self.position;
        let has_arrived = if self.position.tile() == tile_move.origin {
            is_still && tile_move.ticks >= ticks_per_tile
        } else {
            is_still || self.is_about_to_reach_centre(maze)
        };
        has_arrived || tile_move.ticks >= MAX_TILES_OF_TIME * ticks_per_tile.max(FROZEN_TICKS)
    }
}

pub(in crate::games::duckman) fn next_key(
    In((seat, tile_move)): In<(Seat, TileMove)>,
    maze: Res<Maze>,
    progress: Option<Res<ObjectiveProgress>>,
    ducks: Query<TurningDuck>,
) -> Option<Key> {
    // The next maze appears a tick after this one is cleared, and the agent should choose there.
    if progress.is_some_and(|progress| progress.is_complete()) {
        return Some(Key::NONE);
    }
    let duck = ducks.iter().find(|duck| *duck.seat == seat)?;
    if tile_move.ticks > 0 && duck.has_finished(&maze, tile_move) {
        return None;
    }
    let Some(direction) = tile_move.action.direction() else {
        let is_first_tick = tile_move.ticks == 0;
        return Some(if is_first_tick {
            tile_move.action.key()
        } else {
            Key::NONE
        });
    };
    // A duck starts a maze at a centre, where Classic's rule is already too late for a turn.
    let must_back_up = duck.position.tile() == tile_move.origin
        && direction.is_perpendicular_to(*duck.facing)
        && maze.can_step(tile_move.origin, direction, MoverKind::Duck)
        && duck.has_missed_turn(&maze);
    let pressed = if must_back_up {
        duck.facing.opposite()
    } else {
        direction
    };
    Some(pressed.into())
}
