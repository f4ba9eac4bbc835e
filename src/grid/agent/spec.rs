//! `AgentSpec`, the plain data through which a game plugs into environments and search.

use bevy::prelude::*;

use super::{
    action::{Action, ActionSet},
    planes::{PlaneLayout, Planes},
};
use crate::grid::{
    sim::{options::Options, reader::WorldReader, seats::Seat, tick::Key},
    space::{direction::Direction, position::Position},
};

/// What agents see of one game, and how they move in it. None of these functions is a rule: each
/// reads what the rules have done, or chooses keys as a player would.
pub(crate) struct AgentSpec {
    /// Returns the shape of the observations of a game that has not begun.
    pub layout: fn(&World) -> PlaneLayout,
    pub observe: fn(&mut WorldReader, &mut Planes),
    /// The channels of whatever blocks the player and never moves.
    pub wall_channels: &'static [&'static str],
    /// The channels of whatever the player collects.
    pub food_channels: &'static [&'static str],
    pub player: fn(&mut WorldReader, Seat, StepSize) -> PlayerInfo,
    /// Lists the enemies in play, in the order of their indices.
    pub enemies: fn(&mut WorldReader) -> Vec<EnemyInfo>,
    /// Returns the most enemies that take keys at any point of a game that has not begun.
    pub steerable_enemies: fn(&World) -> usize,
    /// Returns where a player gets by leaving a tile in a direction, if that move is possible.
    pub neighbour: fn(&World, IVec2, Direction) -> Option<IVec2>,
    /// Returns the key for the next tick of a step of one tile, or `None` once that step is over.
    /// The first tick always has a key.
    pub tile_move_key: fn(&mut WorldReader, Seat, &TileMove) -> Option<Key>,
    /// Adds the systems that erase whatever only tells how a situation came about, such as the
    /// tick. Two worlds that are then equal are one situation to a search, and are unfit for play.
    pub forget_route: fn(&mut Schedule, Options, StepSize),
    /// Redoes whatever the seed decided in a game that has not begun, which is much faster than
    /// creating another game.
    pub reseed: Option<fn(&mut World)>,
}

/// How long one of an agent's steps lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum StepSize {
    /// The action's key is held for this many ticks.
    Ticks(u32),
    /// The player goes to the next tile, and the step ends just in time to turn there.
    Tile,
}

/// A step of one tile that has begun.
#[derive(Clone, Copy)]
pub(crate) struct TileMove {
    pub action: Action,
    /// The player's tile when the step began.
    pub origin: IVec2,
    /// The ticks that the step has lasted so far.
    pub ticks: u32,
}

/// How one player stands.
#[derive(Clone, Copy)]
pub struct PlayerInfo {
    /// Where the duck is.
    pub position: Position,
    /// The way that the duck faces.
    pub facing: Direction,
    /// The actions that have an effect.
    pub actions: ActionSet,
    /// The lives left. A game without lives has 1 until it is lost.
    pub lives: u32,
    /// How often the game has punished a catch or a crash, with a life, a restart or a daze.
    pub catches: usize,
    /// Whether the player has left a game that goes on without them.
    pub is_out: bool,
}

/// How one enemy stands.
#[derive(Clone)]
pub struct EnemyInfo {
    /// The enemy's number, as in the JSON state.
    pub index: usize,
    /// The enemy's kind, as in the JSON state.
    pub kind: String,
    /// Where the enemy is.
    pub position: Position,
    /// The way that the enemy faces.
    pub facing: Direction,
    /// The ticks for which a duck can still eat the enemy.
    pub edible_ticks: u32,
    /// The ticks for which the enemy still waits at home.
    pub release_ticks: u32,
    /// Whether touching the enemy now is a catch.
    pub is_dangerous: bool,
    /// The directions that a key can steer the enemy in at its next turn.
    pub actions: ActionSet,
}
