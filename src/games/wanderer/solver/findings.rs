//! What the searches of one position have found between them.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::grid::sim::{solver_results::SolverResult, tick::Key};

#[derive(Default)]
pub(crate) struct SolverProgress {
    answer: Mutex<SolverResult>,
    states: AtomicU64,
    most_stars: AtomicU64,
}

impl SolverProgress {
    pub(crate) fn result(&self) -> SolverResult {
        self.locked().clone()
    }

    /// How many positions have been looked at.
    pub(crate) fn states_visited(&self) -> u64 {
        self.states.load(Relaxed)
    }

    /// The most stars that any line of play has collected.
    pub(crate) fn max_stars_collected(&self) -> u64 {
        self.most_stars.load(Relaxed)
    }

    /// The length of the shortest win so far.
    pub(crate) fn best_length(&self) -> Option<usize> {
        if let SolverResult::Solved { keys, .. } = &*self.locked() {
            Some(keys.len())
        } else {
            None
        }
    }

    /// Whether no search could improve on the answer.
    pub(crate) fn is_proved(&self) -> bool {
        matches!(
            *self.locked(),
            SolverResult::Impossible
                | SolverResult::Solved {
                    is_shortest: true,
                    ..
                }
        )
    }

    pub(super) fn count_state(&self) {
        self.states.fetch_add(1, Relaxed);
    }

    pub(super) fn note_stars(&self, collected: usize) {
        self.most_stars.fetch_max(collected as u64, Relaxed);
    }

    pub(super) fn note_win(&self, win: Vec<Key>) {
        let mut answer = self.locked();
        debug_assert!(
            *answer != SolverResult::Impossible,
            "a win was found after a proof that there is none"
        );
        if !matches!(&*answer, SolverResult::Solved { keys, .. } if keys.len() <= win.len()) {
            *answer = SolverResult::Solved {
                keys: win,
                is_shortest: false,
            };
        }
    }

    /// Takes it as proved that there is no shorter win than the best so far, and so none if there is no best.
    pub(super) fn close(&self) {
        match &mut *self.locked() {
            SolverResult::Solved { is_shortest, .. } => *is_shortest = true,
            answer => *answer = SolverResult::Impossible,
        }
    }

    fn locked(&self) -> MutexGuard<'_, SolverResult> {
        self.answer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
