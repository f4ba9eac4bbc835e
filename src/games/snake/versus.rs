//! The extra rules for several players: snakes grow by themselves, and the last one left wins.

use bevy::prelude::*;

use super::{bread::replace_eaten_bread, components::Snake};
use crate::grid::sim::{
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

/// Ends the game when at most one snake is left. If the last snakes crash together, nobody wins.
fn decide_winner(
    snakes: Query<(&Seat, &Snake)>,
    mut standings: ResMut<Standings>,
    mut status: ResMut<Status>,
) {
    let mut survivors = snakes.iter().filter(|(_, snake)| !snake.is_out());
    match (survivors.next(), survivors.next()) {
        (None, _) => *status = Status::Lost,
        (Some((&winner, _)), None) => {
            standings.winner = Some(winner);
            *status = Status::Won;
        }
        _ => {}
    }
}
