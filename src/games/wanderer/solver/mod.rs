//! The solver. It plays the real rules on copies of a game, and goes back by checkpoints.
//!
//! Two searches share the work: [`exhaustive`] proves things about small caves, and [`repair`] looks for any win.
//! Each is a future that yields every few microseconds, so that a thread can run it flat out and a window can run
//! it a little on each frame. Neither knows a clock.

mod choices;
mod errands;
mod exhaustive;
mod findings;
mod goals;
mod outlook;
mod plan;
mod position;
mod prospect;
mod repair;
mod shorten;
mod sortie;
#[cfg(test)]
mod tests;
mod tour;

use std::{pin::pin, sync::Arc};

use bevy::tasks::futures_lite::future::{poll_once, yield_now};

use self::{errands::Errand, outlook::Outlook, plan::Planner, position::CaveState};
pub(crate) use self::{findings::SolverProgress, prospect::shortest_win};
#[cfg(feature = "window")]
pub(crate) use self::{position::stir, prospect::prospect};
use crate::grid::sim::{game::Game, tick::Status};

/// With more stars than this, the exhaustive search seldom finishes, so it gets only one turn in so many.
const FEW_STARS: usize = 12;
const TURNS_WITH_MANY: usize = 32;
/// In a cave of more cells than this, a longer win is given without a wait for a proof that is unlikely to come.
const SMALL_CAVE: usize = 500;
const SHORT_WIN: usize = 100;
/// A worker with room for fewer stages than this could not hold a long plan.
const FEWEST_STAGES: usize = 300;

/// A search for each core, or as many as there is room for. Together they take at most `room` bytes.
pub(crate) fn create_workers(
    game: &Game,
    findings: &Arc<SolverProgress>,
    cores: usize,
    room: usize,
) -> Vec<impl Future<Output = ()> + Send + use<>> {
    let position = CaveState::of(game);
    let for_proof = if position.cells.len() <= SMALL_CAVE {
        room / 4 * 3
    } else {
        room / 4
    };
    let workers = (plan::stages_in(room - for_proof, position) / FEWEST_STAGES).clamp(1, cores);
    let search = |worker: usize| {
        let (game, findings) = (game.scratch_copy(), findings.clone());
        async move {
            let planning = plan_a_win(
                game.scratch_copy(),
                &findings,
                worker as u64,
                (room - for_proof) / workers,
                &[],
            );
            if worker == 0 {
                with_proof(planning, game, &findings, for_proof).await
            } else {
                planning.await
            }
        }
    };
    (0..workers).map(search).collect()
}

/// Whether it takes no search to prove that the game cannot be won.
pub(crate) fn is_obviously_lost(game: &Game) -> bool {
    game.status() == Status::Lost || Outlook::of(CaveState::of(game)).is_hopeless
}

/// Looks for any win, beginning from the best of the `guides`, and then shortens it.
async fn plan_a_win(
    game: Game,
    findings: &SolverProgress,
    seed: u64,
    room: usize,
    guides: &[Vec<Errand>],
) {
    let mut planner = Planner::new(game, findings, seed, room);
    if let Some(plan) = repair::search(&mut planner, guides).await {
        shorten::shorten(&mut planner, plan).await;
    }
}

/// Takes turns between `planning` and the exhaustive search, until the answer is proved or as good as it will get.
async fn with_proof(
    planning: impl Future<Output = ()>,
    game: Game,
    findings: &SolverProgress,
    room: usize,
) {
    let position = CaveState::of(&game);
    let (has_few_stars, is_small) = (
        position.quest.stars_left <= FEW_STARS,
        position.cells.len() <= SMALL_CAVE,
    );
    let (mut planning, mut proof) = (
        pin!(planning),
        Some(Box::pin(exhaustive::search(game, findings, room))),
    );
    for turn in 0_usize.. {
        if let Some(unfinished) = proof
            .as_mut()
            .filter(|_| has_few_stars || turn.is_multiple_of(TURNS_WITH_MANY))
            && poll_once(unfinished).await.is_some()
        {
            proof = None;
        }
        if findings.is_proved() {
            return;
        }
        if poll_once(&mut planning).await.is_some() {
            break;
        }
        yield_now().await;
    }
    if let Some(proof) =
        proof.filter(|_| is_small || findings.best_length().is_none_or(|best| best <= SHORT_WIN))
    {
        proof.await;
    }
}
