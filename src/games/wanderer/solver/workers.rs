//! Sharing the time and the memory between the A* search and the planners.

use std::{pin::pin, sync::Arc};

use bevy::tasks::futures_lite::future::{poll_once, yield_now};

use super::{
    a_star,
    macro_moves::MacroMove,
    plan::{MacroPlanner, max_plan_steps},
    progress::SolverProgress,
    repair, shorten,
    state::CaveState,
};
use crate::grid::sim::game::Game;

/// With more stars than this, A* rarely finishes, so it gets only a small share of the time.
const FEW_STARS: usize = 12;
/// In a cave with many stars, the planner is polled this many times for each poll of A*.
const PLANNER_POLLS_PER_A_STAR_POLL: usize = 32;
/// A* is unlikely to prove anything about a long win in a cave with more cells than this.
const SMALL_CAVE_CELLS: usize = 500;
/// A win of at most this many moves is worth trying to prove shortest in a cave of any size.
const SHORT_WIN_MOVES: usize = 100;
/// A worker needs the memory for this many steps, or it could not hold a long plan.
const MIN_STEPS_PER_WORKER: usize = 300;

/// Creates a search for each core, or as many as fit. Together they use at most `max_bytes`.
///
/// Every worker runs a planner with its own seed. The first worker also runs A*.
pub(crate) fn create_workers(
    game: &Game,
    progress: &Arc<SolverProgress>,
    cores: usize,
    max_bytes: usize,
) -> Vec<impl Future<Output = ()> + Send + use<>> {
    let state = CaveState::new(game);
    let a_star_bytes = if state.cells.len() <= SMALL_CAVE_CELLS {
        max_bytes / 4 * 3
    } else {
        max_bytes / 4
    };
    let planner_bytes = max_bytes - a_star_bytes;
    let worker_count =
        (max_plan_steps(planner_bytes, state) / MIN_STEPS_PER_WORKER).clamp(1, cores);
    let bytes_per_planner = planner_bytes / worker_count;

    let create_worker = |worker: usize| {
        let game = game.scratch_copy();
        let progress = progress.clone();
        async move {
            let seed = worker as u64;
            let planner = run_planner(game.scratch_copy(), &progress, seed, bytes_per_planner, &[]);
            if worker == 0 {
                run_with_a_star(planner, game, &progress, a_star_bytes).await;
            } else {
                planner.await;
            }
        }
    };
    (0..worker_count).map(create_worker).collect()
}

/// Looks for any win, starting from the best of `known_wins`, and then shortens that win.
pub(super) async fn run_planner(
    game: Game,
    progress: &SolverProgress,
    seed: u64,
    max_bytes: usize,
    known_wins: &[Vec<MacroMove>],
) {
    let mut planner = MacroPlanner::new(game, progress, seed, max_bytes);
    if let Some(plan) = repair::search(&mut planner, known_wins).await {
        shorten::shorten(&mut planner, plan).await;
    }
}

/// Alternates between `planner` and A*, until the result is proved or is unlikely to improve.
pub(super) async fn run_with_a_star(
    planner: impl Future<Output = ()>,
    game: Game,
    progress: &SolverProgress,
    a_star_bytes: usize,
) {
    let state = CaveState::new(&game);
    let has_few_stars = state.progress.stars_left <= FEW_STARS;
    let is_small = state.cells.len() <= SMALL_CAVE_CELLS;
    let mut planner = pin!(planner);
    // This becomes `None` when A* ends, which frees its memory.
    let mut a_star = Some(Box::pin(a_star::search(game, progress, a_star_bytes)));
    for polls in 0_usize.. {
        let is_a_star_due = has_few_stars || polls.is_multiple_of(PLANNER_POLLS_PER_A_STAR_POLL);
        if is_a_star_due
            && let Some(running) = &mut a_star
            && poll_once(running).await.is_some()
        {
            a_star = None;
        }
        if progress.is_proved() {
            return;
        }
        if poll_once(&mut planner).await.is_some() {
            break;
        }
        yield_now().await;
    }
    // The planner has finished. A* goes on alone only if it has a fair chance of a proof.
    let is_proof_likely = is_small
        || progress
            .best_length()
            .is_none_or(|best| best <= SHORT_WIN_MOVES);
    if is_proof_likely && let Some(running) = a_star {
        running.await;
    }
}
