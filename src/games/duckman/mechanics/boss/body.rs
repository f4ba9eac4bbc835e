//! The boss's own component.

use bevy::prelude::*;
use serde::Serialize;

use crate::grid::{sim::random::GameRng, space::position::Position};

/// A boss that has landed catches any duck that is closer than this on both axes.
pub(crate) const BODY_RANGE: i32 = 125;

/// How long a flight takes, during which the landing place is marked.
pub(crate) const FLIGHT_TICKS: u16 = 54;

/// A maze's boss, which also has a `Position`. Its rules are in `Maze::boss`.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Boss {
    pub state: BossState,
    /// The tile where the boss stands, or will land next.
    pub stop: IVec2,
    /// The tick on which the boss was last hit, so that the skin can animate it.
    pub hit_tick: Option<usize>,
    pub(super) rng: GameRng,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum BossState {
    /// The boss is in the air, where it is harmless and only ducklings can hit it.
    Flying { from: Position, ticks_left: u16 },
    /// The boss has stood at its stop for this many ticks.
    Landed(u32),
    /// The boss has been hit or has stayed long enough, and takes off on the next tick.
    TakingOff,
}

impl Boss {
    pub(crate) fn is_landed(&self) -> bool {
        matches!(self.state, BossState::Landed(_))
    }
}
