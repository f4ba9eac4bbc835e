//! A plan: errands that have been played in turn, each with the position that it led to.

use std::sync::Arc;

use bevy::tasks::futures_lite::future::yield_now;

use super::{
    errands::{Errand, Walks},
    findings::SolverProgress,
    goals::{Goals, Progress},
    outlook::Outlook,
    position::{CaveState, keys_of},
};
use crate::grid::sim::{
    game::{Checkpoint, Game},
    random::GameRng,
    tick::Status,
};

/// So many moves are as bad as one point of shortfall.
const MOVES_A_POINT: usize = 10;
/// More than the moves of any win.
const NOT_WON: usize = 1 << 24;

pub(super) struct Stage {
    /// What led here. The start has none.
    pub errand: Option<Errand>,
    pub checkpoint: Checkpoint,
    pub progress: Progress,
    pub moves: usize,
    pub is_won: bool,
}

/// It begins with the start, so it is never empty.
#[derive(Clone)]
pub(super) struct Plan(pub Vec<Arc<Stage>>);

impl Plan {
    pub(super) fn end(&self) -> &Arc<Stage> {
        &self.0[self.0.len() - 1]
    }

    /// The plan as far as one of its stages, and the errands after that.
    pub(super) fn cut_at(&self, stage: usize) -> (Self, Vec<Errand>) {
        let (kept, rest) = self.0.split_at(stage + 1);
        (
            Self(kept.to_vec()),
            rest.iter().filter_map(|stage| stage.errand).collect(),
        )
    }
}

/// How long a plan there is room for. A search holds two plans and a sortie, whose stages are several times the size.
pub(super) fn stages_in(room: usize, position: CaveState) -> usize {
    let progress = 2 * position.quest.stars_left * size_of::<Option<u8>>();
    room / 8 / (position.checkpoint_bytes() + progress)
}

/// What one search makes and changes its plans with.
pub(super) struct Planner<'a> {
    pub game: Game,
    pub goals: Goals,
    pub dice: GameRng,
    pub findings: &'a SolverProgress,
    /// How many stages it has the memory for, in a plan and again in a sortie.
    pub most_stages: usize,
    pub start: Plan,
    stars: usize,
}

impl<'a> Planner<'a> {
    pub(super) fn new(game: Game, findings: &'a SolverProgress, seed: u64, room: usize) -> Self {
        let position = CaveState::of(&game);
        let (goals, stars, outlook) = (
            Goals::of(position),
            position.quest.stars_left,
            Outlook::of(position),
        );
        let most_stages = stages_in(room, position);
        let mut planner = Self {
            game,
            goals,
            dice: GameRng::new(seed),
            findings,
            most_stages,
            start: Plan(Vec::new()),
            stars,
        };
        planner.start = Plan(vec![planner.stage(None, &outlook)]);
        planner
    }

    /// Lower is better: first by what is left to do, and then by the moves made.
    pub(super) fn cost_of(&self, plan: &Plan) -> usize {
        let Stage {
            progress,
            moves,
            is_won,
            ..
        } = &**plan.end();
        moves
            + if *is_won {
                0
            } else {
                self.goals.shortfall(progress) * MOVES_A_POINT + NOT_WON
            }
    }

    /// Plays an errand, and gives the outlook after it unless it failed or left no hope.
    pub(super) async fn attempt(&mut self, errand: Errand, walks: &Walks) -> Option<Outlook> {
        yield_now().await;
        self.findings.count_state();
        if !errand.run(&mut self.game, walks) {
            return None;
        }
        let outlook = Outlook::of(CaveState::of(&self.game));
        if self.game.status() == Status::Won {
            self.findings.note_win(keys_of(&self.game));
            return Some(outlook);
        }
        (!outlook.is_hopeless).then_some(outlook)
    }

    /// The stage that the game is at.
    pub(super) fn stage(&self, errand: Option<Errand>, outlook: &Outlook) -> Arc<Stage> {
        let position = CaveState::of(&self.game);
        self.findings
            .note_stars(self.stars - position.quest.stars_left);
        Arc::new(Stage {
            errand,
            checkpoint: self.game.checkpoint(),
            progress: self.goals.progress(position, outlook),
            moves: self.game.keys().len(),
            is_won: self.game.status() == Status::Won,
        })
    }

    /// Adds those of the errands that are still due and still work.
    pub(super) async fn follow(&mut self, plan: &mut Plan, errands: &[Errand]) {
        self.game.restore(&plan.end().checkpoint);
        for &errand in errands {
            if plan.end().is_won || plan.0.len() >= self.most_stages {
                return;
            }
            let position = CaveState::of(&self.game);
            if !errand.is_due(position) {
                continue;
            }
            // A baby who is in the way now will have gone by in a moment.
            let tries = [
                &[errand][..],
                &[Errand::Wait(1), errand],
                &[Errand::Wait(3), errand],
            ];
            for errands in tries
                .into_iter()
                .take(if position.babies.is_empty() { 1 } else { 3 })
            {
                if let Some(stages) = self.stages_of(errands).await {
                    plan.0.extend(stages);
                    break;
                }
                let was_killed = self.game.status() == Status::Lost;
                self.game.restore(&plan.end().checkpoint);
                if !was_killed {
                    break;
                }
            }
        }
    }

    /// Plays errands in turn. None if any of them fails.
    async fn stages_of(&mut self, errands: &[Errand]) -> Option<Vec<Arc<Stage>>> {
        let mut stages = Vec::new();
        for &errand in errands {
            let outlook = self
                .attempt(
                    errand,
                    &Walks::for_errand(errand, CaveState::of(&self.game)),
                )
                .await?;
            stages.push(self.stage(Some(errand), &outlook));
        }
        Some(stages)
    }
}
