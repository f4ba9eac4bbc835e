//! Shortening a winning plan, by dropping and reordering its macro moves at random.

use bevy::tasks::futures_lite::future::yield_now;

use super::plan::{MacroPlan, MacroPlanner};

/// The search stops after this many changes for each step of the plan have failed to shorten it.
const FAILURES_PER_STEP: usize = 12;
/// The most consecutive macro moves that one change drops or reorders.
const MAX_RUN_LENGTH: usize = 6;

/// Looks for shorter versions of `plan`. The planner records each win as it plays it.
pub(super) async fn shorten(planner: &mut MacroPlanner<'_>, mut plan: MacroPlan) {
    let mut failures = 0;
    while failures < FAILURES_PER_STEP * plan.steps.len() {
        yield_now().await;
        failures += 1;

        let rng = &mut planner.rng;
        let (mut changed, mut tail) = plan.split_after(rng.next_below(plan.steps.len() - 1));
        // Taking the lower of two random numbers favours small changes.
        let extra_length = rng
            .next_below(MAX_RUN_LENGTH)
            .min(rng.next_below(MAX_RUN_LENGTH));
        let run_length = (1 + extra_length).min(tail.len());
        let shift = rng
            .next_below(tail.len() - run_length + 1)
            .min(rng.next_below(tail.len()));
        // Either drop a run of moves, or postpone it, or bring a later run forward.
        match rng.next_below(3) {
            0 => drop(tail.drain(..run_length)),
            1 => tail[..run_length + shift].rotate_left(run_length),
            _ => tail[..run_length + shift].rotate_right(run_length),
        }

        planner.replay_moves(&mut changed, &tail).await;
        // A win of the same length is accepted too, since it may lead to a shorter one.
        if changed.last().is_won && changed.last().moves() <= plan.last().moves() {
            if changed.last().moves() < plan.last().moves() {
                failures = 0;
            }
            plan = changed;
        }
    }
}
