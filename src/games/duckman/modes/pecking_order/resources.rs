//! The resources that several of Pecking Order's systems share.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::{arena::Arena, rules::MatchRules};
use crate::{
    games::duckman::resources::RoundStartTick,
    grid::sim::{random::GameRng, reader::InspectParam, seats::Seat, tick::TickCount},
};

/// The state of the round that is being played.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct ArenaRound {
    pub arena: Arc<Arena>,
    pub rings_closed: u8,
    /// The tick on which the latest ring closed.
    pub(super) closed_at: Option<usize>,
    /// The tick on which the dots last came back. It is `None` until they are first placed.
    pub(super) restocked_at: Option<usize>,
    /// This is `None` until the round is won.
    pub result: Option<RoundResult>,
}

/// Who won a round, and how.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct RoundResult {
    /// With teams, this is the first seat of the team that won.
    pub winner: Seat,
    /// Whether the number of dots decided it, because several sides or none had a duck left.
    pub won_on_dots: bool,
    pub(super) tick: usize,
}

/// The random numbers that choose the starts, the nests for eggs, and where enemies come back.
#[derive(Resource, Clone, Serialize)]
pub(super) struct MatchRng(pub GameRng);

/// Says how long it is until things happen in the current round.
#[derive(SystemParam)]
pub(crate) struct RoundClock<'w> {
    tick: Res<'w, TickCount>,
    round_start: Res<'w, RoundStartTick>,
    rules: Res<'w, MatchRules>,
}

impl InspectParam for RoundClock<'static> {}

impl RoundClock<'_> {
    /// Returns the current tick, counted from the start of the match.
    pub(super) fn tick(&self) -> usize {
        self.tick.0
    }

    /// Returns the ticks until the round's time is up.
    pub(crate) fn ticks_left(&self) -> usize {
        self.ticks_until(self.rules.round_ticks.into())
    }

    /// Returns the ticks until a ring of `arena` closes. The outermost ring is number 1.
    pub(crate) fn ticks_until_closed(&self, ring: u8, arena: &Arena) -> usize {
        // The rings close at even intervals between these two ticks.
        let first_tick = usize::from(self.rules.closing.0);
        let last_tick = usize::from(self.rules.closing.1);
        let intervals = usize::from(arena.ring_count - 1).max(1);
        let delay = (last_tick - first_tick) * usize::from(ring - 1) / intervals;
        self.ticks_until(first_tick + delay)
    }

    fn ticks_until(&self, tick_of_round: usize) -> usize {
        (self.round_start.0 + tick_of_round).saturating_sub(self.tick.0)
    }
}
