//! What every game's tick has in common: its phases, its key and its score.

use bevy::prelude::*;
use serde::Serialize;

use crate::grid::space::position::Direction;

pub(crate) const TICKS_PER_SECOND: u32 = 30;

/// Twenty-four hours of play.
pub(crate) const MAX_TICKS: usize = 24 * 60 * 60 * TICKS_PER_SECOND as usize;

/// All the systems of a game, in `FixedUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RulesSystems;

/// The phases of [`RulesSystems`], in the order that they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickSystems {
    /// The last tick's messages are forgotten, and this one is counted.
    Begin,
    /// The tick's key reaches the player.
    Input,
    /// Everyone else chooses what to do.
    Decide,
    /// Everyone moves.
    Move,
    /// Things that met have their effects, and announce them.
    Collide,
    /// What was announced earns points.
    Score,
}

/// The one input that a seat has on a tick. As a resource, it is the first seat's.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource)]
pub struct Key(pub(crate) u8);

impl Key {
    /// No key; in a turn-based game, a wait.
    pub const NONE: Self = Self(b'.');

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

/// How many ticks have begun.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct TickCount(pub usize);

/// The points so far.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub struct Score(pub u64);

/// The score at the start and after each second since. Only a game of fixed length has this.
#[derive(Resource, Clone)]
pub(crate) struct ScoreHistory(pub Vec<u64>);

/// Which map of a campaign is in play, counting from 1.
#[derive(Resource, Clone)]
pub(crate) struct Round(pub u32);

/// Whether a game goes on. One that is won or lost has no more ticks.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[reflect(Resource)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Status {
    #[default]
    Playing,
    Won,
    Lost,
}
