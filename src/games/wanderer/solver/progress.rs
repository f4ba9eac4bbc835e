//! `SolverProgress`, where all the searches of one state share what they have found.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::grid::sim::{solver_results::SolverResult, tick::Key};

/// The best result so far, with counters for a progress display. Threads can share it.
#[derive(Default)]
pub(crate) struct SolverProgress {
    result: Mutex<SolverResult>,
    states_visited: AtomicU64,
    max_stars_collected: AtomicU64,
}

impl SolverProgress {
    pub(crate) fn result(&self) -> SolverResult {
        self.lock_result().clone()
    }

    pub(crate) fn states_visited(&self) -> u64 {
        self.states_visited.load(Relaxed)
    }

    /// Returns the most stars that any plan has collected.
    pub(crate) fn max_stars_collected(&self) -> u64 {
        self.max_stars_collected.load(Relaxed)
    }

    /// Returns the number of moves in the shortest win so far.
    pub(crate) fn best_length(&self) -> Option<usize> {
        match &*self.lock_result() {
            SolverResult::Solved { keys, .. } => Some(keys.len()),
            _ => None,
        }
    }

    /// Returns whether the result is proved, so that no more searching could improve it.
    pub(crate) fn is_proved(&self) -> bool {
        match *self.lock_result() {
            SolverResult::Unknown => false,
            SolverResult::Impossible => true,
            SolverResult::Solved { is_shortest, .. } => is_shortest,
        }
    }

    pub(super) fn count_state(&self) {
        self.states_visited.fetch_add(1, Relaxed);
    }

    pub(super) fn record_stars(&self, collected: usize) {
        self.max_stars_collected
            .fetch_max(collected as u64, Relaxed);
    }

    /// Keeps a win if it is shorter than the best so far.
    pub(super) fn record_win(&self, win: Vec<Key>) {
        let mut result = self.lock_result();
        debug_assert!(
            *result != SolverResult::Impossible,
            "a win was found after a proof that there is none"
        );
        if let SolverResult::Solved { keys, .. } = &*result
            && keys.len() <= win.len()
        {
            return;
        }
        *result = SolverResult::Solved {
            keys: win,
            is_shortest: false,
        };
    }

    /// Records a proof that no win is shorter than the best so far. If no win has been found, that
    /// means that there is none.
    pub(super) fn mark_proved(&self) {
        match &mut *self.lock_result() {
            SolverResult::Solved { is_shortest, .. } => *is_shortest = true,
            result => *result = SolverResult::Impossible,
        }
    }

    fn lock_result(&self) -> MutexGuard<'_, SolverResult> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
