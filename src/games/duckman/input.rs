//! Input: each seat's key sets the direction that its entity wants to take.

use bevy::prelude::*;

use super::system_sets::MazeSystems;
use crate::grid::{
    sim::seats::{Seat, SeatKeys},
    space::movement::Desired,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, steer_by_keys.in_set(MazeSystems::ReadInput));
}

/// Steers every entity that has a [`Seat`], whether it is a duck or an enemy.
pub(super) fn steer_by_keys(keys: SeatKeys, mut steered: Query<(&Seat, &mut Desired)>) {
    for (&seat, mut desired) in &mut steered {
        // With no key the direction stays, so an early turn is taken at the next opening.
        if let Some(direction) = keys.get(seat).direction() {
            desired.0 = direction;
        }
    }
}
