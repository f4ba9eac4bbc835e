//! Shortening a plan that wins, by dropping errands and running them in other orders.

use bevy::tasks::futures_lite::future::yield_now;

use super::plan::{Plan, Planner};

/// It stops when so many changes for each errand have been tried in a row without a gain.
const PATIENCE: usize = 12;
/// The most errands in a row that one change drops or moves.
const LONGEST_RUN: usize = 6;

pub(super) async fn shorten(planner: &mut Planner<'_>, mut plan: Plan) {
    let mut tries = 0;
    while tries < PATIENCE * plan.0.len() {
        yield_now().await;
        tries += 1;
        let (head, mut rest) = plan.cut_at(planner.dice.next_below(plan.0.len() - 1));
        let run = (1 + planner
            .dice
            .next_below(LONGEST_RUN)
            .min(planner.dice.next_below(LONGEST_RUN)))
        .min(rest.len());
        let span = run
            + planner
                .dice
                .next_below(rest.len() - run + 1)
                .min(planner.dice.next_below(rest.len()));
        match planner.dice.next_below(3) {
            0 => _ = rest.drain(..run),
            1 => rest[..span].rotate_left(run),
            _ => rest[..span].rotate_right(run),
        }
        let mut changed = head;
        planner.follow(&mut changed, &rest).await;
        if changed.end().is_won && changed.end().moves <= plan.end().moves {
            if changed.end().moves < plan.end().moves {
                tries = 0;
            }
            plan = changed;
        }
    }
}
