//! Stateless random numbers for each seat, which settle ties and vary the bots.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    checksum::Checksum, options::Options, random::GameRng, reader::InspectParam, seats::Seat,
    tick::TickCount,
};

/// A system parameter that gives random numbers derived from the seed, the tick and a seat.
///
/// It has no state, so checkpoints need not copy it, and bots can use it without changing the game.
#[derive(SystemParam)]
pub(crate) struct TieBreaker<'w> {
    options: Res<'w, Options>,
    tick: Res<'w, TickCount>,
}

impl InspectParam for TieBreaker<'static> {}

impl TieBreaker<'_> {
    /// Returns a seat's rank on this tick. If two seats reach the same thing, the lower rank gets
    /// it.
    pub(crate) fn rank(&self, seat: Seat) -> u64 {
        self.rng(seat, self.tick.0).next_u64()
    }

    /// Returns a generator for a seat that gives the same numbers throughout each period of
    /// `ticks`.
    pub(crate) fn rng_for_period(&self, seat: Seat, ticks: usize) -> GameRng {
        self.rng(seat, self.tick.0 / ticks).fork()
    }

    fn rng(&self, seat: Seat, time: usize) -> GameRng {
        let seed = Checksum::default()
            .add(self.options.seed)
            .add(time as u64)
            .add(seat.0 as u64)
            .finish();
        GameRng::new(seed)
    }
}
