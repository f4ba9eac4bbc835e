//! The queue of writes that run in the background, or when the program exits.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// What a queued write stores. A new write replaces a waiting one of the same kind.
#[derive(Clone, Copy)]
pub(crate) enum WriteKind {
    Settings,
    /// The save of the game in play.
    Autosave,
    /// Anything that failed to be written earlier.
    Retry,
    /// The name that the player is typing for a high score.
    PlayerName,
    /// The level that is open in the editor.
    Draft,
}

impl WriteKind {
    /// Every kind, in the order in which they are written at exit.
    pub(super) const ALL: [Self; 5] = [
        Self::Settings,
        Self::Autosave,
        Self::Retry,
        Self::PlayerName,
        Self::Draft,
    ];
}

/// A write that has not run yet. `S` is the store that it writes to.
type WriteJob<S> = Box<dyn FnOnce(&S) + Send>;

/// The waiting writes of one [`WriteKind`].
pub(super) struct WriteSlot<S> {
    background: Mutex<Option<WriteJob<S>>>,
    at_exit: Mutex<Option<WriteJob<S>>>,
    /// Locked while a job runs, so that an older write cannot finish after a newer one.
    running: Mutex<()>,
}

impl<S> WriteSlot<S> {
    /// Sets the background job, and returns whether another one was still waiting.
    pub(super) fn replace_background_job(&self, job: WriteJob<S>) -> bool {
        lock_ignoring_poison(&self.background)
            .replace(job)
            .is_some()
    }

    pub(super) fn set_exit_job(&self, job: Option<WriteJob<S>>) {
        *lock_ignoring_poison(&self.at_exit) = job;
    }

    pub(super) fn run_background_job(&self, store: &S) {
        self.run(&self.background, store);
    }

    pub(super) fn run_exit_job(&self, store: &S) {
        self.run(&self.at_exit, store);
    }

    fn run(&self, waiting: &Mutex<Option<WriteJob<S>>>, store: &S) {
        let _running = lock_ignoring_poison(&self.running);
        // The job is taken out first, so that a frame can queue the next one while this one runs.
        let job = lock_ignoring_poison(waiting).take();
        if let Some(job) = job {
            job(store);
        }
    }
}

/// Holds one [`WriteSlot`] for each [`WriteKind`].
pub(super) struct WriteQueue<S>([WriteSlot<S>; WriteKind::ALL.len()]);

impl<S> WriteQueue<S> {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|_| WriteSlot {
            background: Mutex::new(None),
            at_exit: Mutex::new(None),
            running: Mutex::new(()),
        }))
    }

    pub(super) fn slot(&self, kind: WriteKind) -> &WriteSlot<S> {
        &self.0[kind as usize]
    }
}

/// Locks a mutex even if it is poisoned. A write that panics leaves nothing half done in memory.
pub(crate) fn lock_ignoring_poison<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
