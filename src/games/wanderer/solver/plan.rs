//! Plans, which are sequences of macro moves that have been played, and the planner that plays
//! them.

use std::sync::Arc;

use bevy::tasks::futures_lite::future::yield_now;

use super::{
    macro_moves::MacroMove,
    progress::SolverProgress,
    quiet_paths::QuietPaths,
    reachability::Reachability,
    state::{CaveState, keys_played},
    subgoals::{SubgoalDistances, Subgoals},
};
use crate::grid::sim::{
    game::{Checkpoint, Game},
    random::GameRng,
    tick::Status,
};

/// One point of subgoal penalty costs as much as this many moves.
const MOVES_PER_PENALTY_POINT: usize = 10;
/// The added cost of a plan that does not win. It is more than the moves of any win.
const NOT_WON_COST: usize = 1 << 24;

/// One macro move of a plan, and the state that it leads to.
pub(super) struct PlanStep {
    /// The macro move that leads to this state. A plan's first step has none.
    pub macro_move: Option<MacroMove>,
    pub checkpoint: Checkpoint,
    pub distances: SubgoalDistances,
    pub is_won: bool,
}

impl PlanStep {
    /// Returns the number of keys that lead from the start of the search to this state.
    pub(super) fn moves(&self) -> usize {
        self.checkpoint.keys().len()
    }
}

/// A sequence of macro moves. Plans share their common steps, so cloning one is cheap.
#[derive(Clone)]
pub(super) struct MacroPlan {
    /// The first step is the start of the search, so the list is never empty.
    pub steps: Vec<Arc<PlanStep>>,
}

impl MacroPlan {
    pub(super) fn last(&self) -> &Arc<PlanStep> {
        &self.steps[self.steps.len() - 1]
    }

    /// Returns the plan up to and including one of its steps, and the macro moves after that step.
    pub(super) fn split_after(&self, step: usize) -> (Self, Vec<MacroMove>) {
        let (head, tail) = self.steps.split_at(step + 1);
        let head = Self {
            steps: head.to_vec(),
        };
        (
            head,
            tail.iter().filter_map(|step| step.macro_move).collect(),
        )
    }
}

/// Returns how many steps a plan may have, if its search must fit into `max_bytes`.
pub(super) fn max_plan_steps(max_bytes: usize, state: CaveState) -> usize {
    // A search holds two plans and a subgoal search, whose nodes are several times as large as
    // steps.
    const COPIES_PER_STEP: usize = 8;
    let distances_bytes = 2 * state.progress.stars_left * size_of::<Option<u8>>();
    max_bytes / COPIES_PER_STEP / (state.checkpoint_bytes() + distances_bytes)
}

/// The working state of one worker's search for a plan.
pub(super) struct MacroPlanner<'a> {
    /// The scratch game in which every macro move is played.
    pub game: Game,
    pub subgoals: Subgoals,
    pub rng: GameRng,
    pub progress: &'a SolverProgress,
    /// The most steps in a plan, and the most nodes in a subgoal search, that fit into memory.
    pub max_steps: usize,
    /// The plan with no macro moves.
    pub empty_plan: MacroPlan,
    stars_at_start: usize,
}

impl<'a> MacroPlanner<'a> {
    pub(super) fn new(
        game: Game,
        progress: &'a SolverProgress,
        seed: u64,
        max_bytes: usize,
    ) -> Self {
        let state = CaveState::new(&game);
        let reachability = Reachability::new(state);
        let mut planner = Self {
            subgoals: Subgoals::new(state),
            rng: GameRng::new(seed),
            progress,
            max_steps: max_plan_steps(max_bytes, state),
            empty_plan: MacroPlan { steps: Vec::new() },
            stars_at_start: state.progress.stars_left,
            game,
        };
        let first_step = planner.record_step(None, &reachability);
        planner.empty_plan.steps.push(first_step);
        planner
    }

    /// Returns a plan's cost, where lower is better. Any win beats any plan that does not win.
    pub(super) fn cost(&self, plan: &MacroPlan) -> usize {
        let last = plan.last();
        if last.is_won {
            return last.moves();
        }
        let penalty = self.subgoals.penalty(&last.distances);
        NOT_WON_COST + penalty * MOVES_PER_PENALTY_POINT + last.moves()
    }

    /// Plays a macro move from the game's current state, and returns the reachability after it.
    /// Returns `None` if the move fails or leads to a dead end.
    pub(super) async fn try_move(
        &mut self,
        macro_move: MacroMove,
        paths: &QuietPaths,
    ) -> Option<Reachability> {
        yield_now().await;
        self.progress.count_state();
        if !paths.play(macro_move, &mut self.game) {
            return None;
        }
        let reachability = Reachability::new(CaveState::new(&self.game));
        if self.game.status() == Status::Won {
            self.progress.record_win(keys_played(&self.game));
        } else if reachability.is_unwinnable {
            return None;
        }
        Some(reachability)
    }

    /// Makes a plan step from the game's current state, which `macro_move` has led to.
    pub(super) fn record_step(
        &self,
        macro_move: Option<MacroMove>,
        reachability: &Reachability,
    ) -> Arc<PlanStep> {
        let state = CaveState::new(&self.game);
        self.progress
            .record_stars(self.stars_at_start - state.progress.stars_left);
        Arc::new(PlanStep {
            macro_move,
            checkpoint: self.game.checkpoint(),
            distances: self.subgoals.distances(state, reachability),
            is_won: self.game.status() == Status::Won,
        })
    }

    /// Appends to `plan` each of `macro_moves` that still applies and still works, and skips the
    /// rest.
    pub(super) async fn replay_moves(&mut self, plan: &mut MacroPlan, macro_moves: &[MacroMove]) {
        self.game.restore(&plan.last().checkpoint);
        for &macro_move in macro_moves {
            if plan.last().is_won || plan.steps.len() >= self.max_steps {
                return;
            }
            let state = CaveState::new(&self.game);
            if !macro_move.is_applicable(state) {
                continue;
            }
            // If a baby kills the duck, the same move may work once the baby has gone by.
            let has_babies = !state.babies.is_empty();
            let attempts: [&[MacroMove]; 3] = [
                &[macro_move],
                &[MacroMove::Wait(1), macro_move],
                &[MacroMove::Wait(3), macro_move],
            ];
            for attempt in attempts {
                if let Some(steps) = self.play_all(attempt).await {
                    plan.steps.extend(steps);
                    break;
                }
                let was_killed = self.game.status() == Status::Lost;
                self.game.restore(&plan.last().checkpoint);
                if !was_killed || !has_babies {
                    break;
                }
            }
        }
    }

    /// Plays macro moves in order and returns their steps, or `None` if any of them fails.
    async fn play_all(&mut self, macro_moves: &[MacroMove]) -> Option<Vec<Arc<PlanStep>>> {
        let mut steps = Vec::new();
        for &macro_move in macro_moves {
            let paths = QuietPaths::for_move(macro_move, CaveState::new(&self.game));
            let reachability = self.try_move(macro_move, &paths).await?;
            steps.push(self.record_step(Some(macro_move), &reachability));
        }
        Some(steps)
    }
}
