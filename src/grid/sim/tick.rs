//! What every game's tick has in common: its system sets, its key, its score and its status.

use bevy::prelude::*;
use serde::Serialize;

use crate::grid::space::direction::Direction;

pub(crate) const TICKS_PER_SECOND: u32 = 30;

/// The length of the longest game that can be stored: 24 hours of play.
pub(crate) const MAX_TICKS: usize = 24 * 60 * 60 * TICKS_PER_SECOND as usize;

/// The set that holds all of a game's systems, in `FixedUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesSystems;

/// The phases of [`RulesSystems`], in the order that they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickSystems {
    /// The last tick's messages are cleared, and [`TickCount`] goes up.
    Begin,
    /// Each seat's key is applied to the entity that the seat steers.
    Input,
    /// Enemies and other actors choose what to do.
    Decide,
    /// All actors move.
    Move,
    /// Collisions take effect, and write messages that say what happened.
    Collide,
    /// Those messages are turned into points.
    Score,
}

/// A seat's input for one tick, such as "left". As a resource, it is the first seat's input.
///
/// It is not a key on the keyboard. Get one from a [`Direction`], or from `Level::key`.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[reflect(Resource)]
pub struct Key(pub(crate) u8);

impl Key {
    /// No input. In a turn-based game, this key waits for a turn.
    pub const NONE: Self = Self(b'.');

    /// Returns the direction that this key stands for, if any.
    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| Self::from(direction) == self)
    }
}

impl From<Direction> for Key {
    fn from(direction: Direction) -> Self {
        Self(b"ULDR"[direction as usize])
    }
}

/// The number of ticks that have begun, including the current one.
#[derive(Resource, Clone, Copy, Default, Serialize)]
pub(crate) struct TickCount(pub usize);

/// The points scored so far.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[reflect(Resource)]
pub struct Score(pub u64);

/// The score at the start and after each second since. Only games of a fixed length have this.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct ScoreHistory(pub Vec<u64>);

/// The number of the map that is being played in a campaign, counting from 1.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Round(pub u32);

/// Whether a game is still being played. A game that is won or lost runs no more ticks.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[reflect(Resource)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The game has not ended.
    #[default]
    Playing,
    /// The game has ended in a win.
    Won,
    /// The game has ended in a loss.
    Lost,
}
