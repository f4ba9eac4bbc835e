//! Local multiplayer: each player's seat, key and score.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Serialize;

use super::tick::Key;

/// The most players that one game can have.
pub(crate) const MAX_SEATS: usize = 4;

/// The most enemies that agents can steer in one game.
pub(crate) const MAX_STEERED_ENEMIES: usize = 4;

/// The keys of one tick: one for each seat in play, and then one for each steered enemy. The rest
/// are [`Key::NONE`].
pub(crate) type TickKeys = [Key; MAX_SEATS + MAX_STEERED_ENEMIES];

/// A tick on which nothing is pressed.
pub(crate) const NO_KEYS: TickKeys = [Key::NONE; _];

/// A player's place in a game. That player's keys steer the entity that has this component.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[reflect(Component)]
pub struct Seat(pub(crate) usize);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    /// Returns the seat's number, counting from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

/// The keys of the second, third and fourth seats. The first seat's key is the [`Key`] resource.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[reflect(Resource)]
pub struct GuestKeys(pub [Key; MAX_SEATS - 1]);

impl Default for GuestKeys {
    fn default() -> Self {
        Self([Key::NONE; MAX_SEATS - 1])
    }
}

/// This tick's keys for the first enemies. Only a game with steered enemies has this resource.
#[derive(Resource)]
pub(crate) struct EnemyKeys(pub [Key; MAX_STEERED_ENEMIES]);

/// A system parameter that gives any seat's key for this tick.
#[derive(SystemParam)]
pub(crate) struct SeatKeys<'w> {
    first: Res<'w, Key>,
    guests: Res<'w, GuestKeys>,
}

impl SeatKeys<'_> {
    pub(crate) fn get(&self, seat: Seat) -> Key {
        match seat.0 {
            0 => *self.first,
            index => self.guests.0[index - 1],
        }
    }
}

/// Each seat's share of the score, and the seat that won, if any has.
#[derive(Resource, Clone, Copy, Default, Serialize)]
pub(crate) struct Standings {
    pub scores: [u64; MAX_SEATS],
    /// In a game of two against two, this is the first seat of the team that won.
    pub winner: Option<Seat>,
    /// Once a competitive game has ended, a seat with a higher value finished ahead.
    pub ranking: [u64; MAX_SEATS],
}
