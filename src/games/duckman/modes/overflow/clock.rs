//! The run's clock, which nothing stops or shortens.

use bevy::prelude::*;

use super::rules::RunRules;
use crate::grid::sim::tick::{Score, ScoreHistory, Status, TICKS_PER_SECOND, TickCount};

pub(crate) fn ticks_left(run: &RunRules, tick: usize) -> usize {
    usize::from(run.ticks).saturating_sub(tick)
}

pub(crate) fn run(
    (run, tick, score): (Res<RunRules>, Res<TickCount>, Res<Score>),
    mut history: ResMut<ScoreHistory>,
    mut status: ResMut<Status>,
) {
    let is_over = ticks_left(&run, tick.0) == 0;
    if is_over || tick.0.is_multiple_of(TICKS_PER_SECOND as usize) {
        history.0.push(score.0);
    }
    if is_over {
        *status = Status::Won;
    }
}
