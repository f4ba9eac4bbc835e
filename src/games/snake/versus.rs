//! What a pond adds for several players: lines that grow by themselves, and the last one swimming.

use bevy::prelude::*;

use super::movement::Snake;
use crate::grid::sim::{
    seats::{Seat, Standings},
    tick::{Status, TICKS_PER_SECOND, TickCount},
};

/// From this tick on every line gains a duckling each second, so that no game can go on for ever.
pub(crate) const AUTO_GROWTH_START: usize = 20 * TICKS_PER_SECOND as usize;

pub(super) fn crowd(tick: Res<TickCount>, mut broods: Query<&mut Snake>) {
    for mut brood in &mut broods {
        if brood.is_out() {
            // It stayed for one tick, to show where it crashed.
            brood.body.clear();
        } else if tick.0 >= AUTO_GROWTH_START && tick.0.is_multiple_of(TICKS_PER_SECOND as usize) {
            brood.pending_growth += 1;
        }
    }
}

/// If the last lines crash together, nobody wins.
pub(super) fn settle(
    broods: Query<(&Seat, &Snake)>,
    mut standings: ResMut<Standings>,
    mut status: ResMut<Status>,
) {
    let mut swimming = broods.iter().filter(|(_, brood)| !brood.is_out());
    match (swimming.next(), swimming.next()) {
        (None, _) => *status = Status::Lost,
        (Some((&last, _)), None) => (standings.winner, *status) = (Some(last), Status::Won),
        _ => {}
    }
}
