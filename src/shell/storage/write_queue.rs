//! Writing that no frame waits for, and writing that must be done even if there is no further frame.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::Store;
use crate::shell::platform;

/// A kind of writing. A newer job of one kind makes an older one that has not begun needless.
#[derive(Clone, Copy)]
pub(crate) enum WriteKind {
    Settings,
    /// The save of the game in play.
    Autosave,
    /// Whatever could not be written when it was due.
    Retry,
    /// A name that is being typed.
    PlayerName,
    /// The level that is in the editor.
    Draft,
}

const CHORES: [WriteKind; 5] = [
    WriteKind::Settings,
    WriteKind::Autosave,
    WriteKind::Retry,
    WriteKind::PlayerName,
    WriteKind::Draft,
];

type WriteJob = Box<dyn FnOnce(&Store) + Send>;

/// The jobs that are waiting, for each chore.
#[derive(Default)]
pub(super) struct WriteQueue([Waiting; CHORES.len()]);

#[derive(Default)]
struct Waiting {
    soon: Mutex<Option<WriteJob>>,
    at_exit: Mutex<Option<WriteJob>>,
    /// Held while a job runs, so that the jobs of one chore keep their order.
    turn: Mutex<()>,
}

/// A job that panicked leaves nothing half done in memory, so a poisoned lock is as good as any.
pub(super) fn lock_ignoring_poison<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    /// Has a job done outside any frame.
    pub(crate) fn queue_write(&self, chore: WriteKind, job: impl FnOnce(&Store) + Send + 'static) {
        if lock_ignoring_poison(&self.waiting(chore).soon)
            .replace(Box::new(job))
            .is_none()
        {
            let store = self.clone();
            platform::run_in_background(move || store.flush_write(chore));
        }
    }

    /// Returns when all that [`Self::soon`] was given for this chore is done.
    pub(crate) fn flush_write(&self, chore: WriteKind) {
        self.run(chore, &self.waiting(chore).soon);
    }

    /// Leaves a job to be done if the program ends now.
    pub(crate) fn set_exit_write(
        &self,
        chore: WriteKind,
        job: impl FnOnce(&Store) + Send + 'static,
    ) {
        *lock_ignoring_poison(&self.waiting(chore).at_exit) = Some(Box::new(job));
    }

    pub(crate) fn clear_exit_write(&self, chore: WriteKind) {
        *lock_ignoring_poison(&self.waiting(chore).at_exit) = None;
    }

    /// Does every job at once, since there may be no later chance.
    pub(crate) fn flush_all_writes(&self) {
        for chore in CHORES {
            self.flush_write(chore);
            self.run(chore, &self.waiting(chore).at_exit);
        }
    }

    fn waiting(&self, chore: WriteKind) -> &Waiting {
        &self.write_queue.0[chore as usize]
    }

    fn run(&self, chore: WriteKind, job: &Mutex<Option<WriteJob>>) {
        let _turn = lock_ignoring_poison(&self.waiting(chore).turn);
        let job = lock_ignoring_poison(job).take();
        job.into_iter().for_each(|job| job(self));
    }
}

/// Finishes the chores when the world is cleared. After Cmd-Q or a lost GPU, Bevy does that with no further frame.
#[derive(Resource)]
pub(super) struct FlushOnDrop(pub Store);

impl Drop for FlushOnDrop {
    fn drop(&mut self) {
        self.0.flush_all_writes();
    }
}
