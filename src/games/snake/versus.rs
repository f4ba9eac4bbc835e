//! The extra rules for several players: snakes grow by themselves, and the last one left wins.

use bevy::prelude::*;

use super::{bread::replace_eaten_bread, components::Snake, head_on::survives_head_on};
use crate::grid::sim::{
    options::Options,
    seats::{Seat, Standings},
    tick::{Status, TICKS_PER_SECOND, TickCount, TickSystems},
};

/// From this tick on, every snake gains a duckling each second, so that every game ends.
pub(crate) const AUTO_GROWTH_START: usize = 20 * TICKS_PER_SECOND as usize;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            grow_or_clear_snakes.in_set(TickSystems::Decide),
            decide_winner
                .in_set(TickSystems::Score)
                .after(replace_eaten_bread),
        ),
    );
}

/// Gives each snake its automatic growth, or clears its body if it has crashed.
fn grow_or_clear_snakes(tick: Res<TickCount>, mut snakes: Query<&mut Snake>) {
    let is_growth_due =
        tick.0 >= AUTO_GROWTH_START && tick.0.is_multiple_of(TICKS_PER_SECOND as usize);
    for mut snake in &mut snakes {
        if snake.is_out() {
            // The body stayed for the tick of the crash, so that the skin could show it.
            snake.body.clear();
        } else if is_growth_due {
            snake.pending_growth += 1;
        }
    }
}

/// Ends the game when at most one snake is left. If the last snakes crash together, length decides
/// as it does in a head-on crash, and nobody wins if the longest are equal.
fn decide_winner(
    snakes: Query<(&Seat, &Snake)>,
    options: Res<Options>,
    tick: Res<TickCount>,
    mut standings: ResMut<Standings>,
    mut status: ResMut<Status>,
) {
    let mut survivors = snakes.iter().filter(|(_, snake)| !snake.is_out());
    let winner = match (survivors.next(), survivors.next()) {
        (None, _) => longest_to_crash(snakes, tick.0, *options),
        (Some((&survivor, _)), None) => Some(survivor),
        _ => return,
    };
    standings.winner = winner;
    *status = winner.map_or(Status::Lost, |_| Status::Won);
    // Whoever lasted longer ranks higher.
    for (&seat, snake) in &snakes {
        let crash = snake.crash.filter(|_| winner != Some(seat));
        standings.ranking[seat.0] = crash.map_or(u64::MAX, |crash| crash.tick as u64);
    }
}

/// Returns the snake that outdoes every other one that crashed on `tick`, if there is one.
fn longest_to_crash(snakes: Query<(&Seat, &Snake)>, tick: usize, options: Options) -> Option<Seat> {
    let crashed = || {
        snakes.iter().filter_map(|(&seat, snake)| {
            let crash = snake.crash.filter(|crash| crash.tick == tick)?;
            Some((seat, crash.length))
        })
    };
    let (longest, length) = crashed().max_by_key(|&(_, length)| length)?;
    crashed()
        .all(|(seat, other)| seat == longest || survives_head_on(length, other, options))
        .then_some(longest)
}
