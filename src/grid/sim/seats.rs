//! Several players in one game: their seats, their keys, their scores, and who goes first when two tie.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    checksum::Checksum,
    random::GameRng,
    reader::InspectParam,
    tick::{Key, TickCount},
};
use crate::grid::level::loaded::Options;

pub(crate) const MAX_SEATS: usize = 4;

/// One tick's keys, in seat order. The seats that are not in play have [`Key::NONE`].
pub(crate) type TickKeys = [Key; MAX_SEATS];

/// A player's place in a game. It steers whichever entity carries it.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[reflect(Component)]
pub struct Seat(pub(crate) usize);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    /// Its place among the game's seats, from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

/// The keys of the second, third and fourth seats. The first seat's is the [`Key`] resource.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource)]
pub struct GuestKeys(pub [Key; MAX_SEATS - 1]);

impl Default for GuestKeys {
    fn default() -> Self {
        Self([Key::NONE; MAX_SEATS - 1])
    }
}

/// What every seat has pressed for this tick.
#[derive(SystemParam)]
pub(crate) struct SeatKeys<'w> {
    first: Res<'w, Key>,
    guests: Res<'w, GuestKeys>,
}

impl SeatKeys<'_> {
    pub(crate) fn get(&self, seat: Seat) -> Key {
        seat.0
            .checked_sub(1)
            .map_or(*self.first, |guest| self.guests.0[guest])
    }
}

/// Each seat's part of the score, and the seat that has beaten the others.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Standings {
    pub scores: [u64; MAX_SEATS],
    pub winner: Option<Seat>,
}

/// Luck that follows from the seed and the tick alone, so that it has no state to keep.
#[derive(SystemParam)]
pub(crate) struct TieBreaker<'w> {
    options: Res<'w, Options>,
    tick: Res<'w, TickCount>,
}

impl InspectParam for TieBreaker<'static> {}

impl TieBreaker<'_> {
    /// Of two seats that reach one thing on this tick, the one with the lower number gets it.
    pub(crate) fn rank(&self, seat: Seat) -> u64 {
        self.draw(seat, self.tick.0).next_u64()
    }

    /// A seat's own dice, which come out the same all through each stretch of so many ticks.
    pub(crate) fn rng_for_period(&self, seat: Seat, ticks: usize) -> GameRng {
        self.draw(seat, self.tick.0 / ticks).fork()
    }

    fn draw(&self, seat: Seat, time: usize) -> GameRng {
        GameRng::new(
            Checksum::default()
                .add(self.options.seed)
                .add(time as u64)
                .add(seat.0 as u64)
                .finish(),
        )
    }
}
