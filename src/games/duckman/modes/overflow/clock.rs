//! The run's clock, which nothing can stop or shorten.

use bevy::prelude::*;

use super::{rules::RunRules, system_sets::OverflowSystems};
use crate::grid::sim::tick::{Score, ScoreHistory, Status, TICKS_PER_SECOND, TickCount};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, update_clock.in_set(OverflowSystems::RunClock));
}

/// Records the score once a second, and ends the run when its time is up.
fn update_clock(
    run: Res<RunRules>,
    tick: Res<TickCount>,
    score: Res<Score>,
    mut history: ResMut<ScoreHistory>,
    mut status: ResMut<Status>,
) {
    let is_over = run.ticks_left(tick.0) == 0;
    if is_over || tick.0.is_multiple_of(TICKS_PER_SECOND as usize) {
        history.0.push(score.0);
    }
    // A run cannot be lost. Only its score counts.
    if is_over {
        *status = Status::Won;
    }
}
