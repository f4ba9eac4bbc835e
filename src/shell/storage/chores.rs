//! Writing that no frame waits for, and writing that must be done even if there is no further frame.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::Store;
use crate::shell::platform;

/// A kind of writing. A newer job of one kind makes an older one that has not begun needless.
#[derive(Clone, Copy)]
pub(crate) enum Chore {
    Settings,
    /// The save of the game in play.
    Game,
    /// Whatever could not be written when it was due.
    Overdue,
    /// A name that is being typed.
    Name,
    /// The level that is in the editor.
    Draft,
}

const CHORES: [Chore; 5] = [
    Chore::Settings,
    Chore::Game,
    Chore::Overdue,
    Chore::Name,
    Chore::Draft,
];

type Job = Box<dyn FnOnce(&Store) + Send>;

/// The jobs that are waiting, for each chore.
#[derive(Default)]
pub(super) struct Chores([Waiting; CHORES.len()]);

#[derive(Default)]
struct Waiting {
    soon: Mutex<Option<Job>>,
    at_exit: Mutex<Option<Job>>,
    /// Held while a job runs, so that the jobs of one chore keep their order.
    turn: Mutex<()>,
}

/// A job that panicked leaves nothing half done in memory, so a poisoned lock is as good as any.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    /// Has a job done outside any frame.
    pub(crate) fn soon(&self, chore: Chore, job: impl FnOnce(&Store) + Send + 'static) {
        if locked(&self.waiting(chore).soon)
            .replace(Box::new(job))
            .is_none()
        {
            let store = self.clone();
            platform::in_background(move || store.wait_for(chore));
        }
    }

    /// Returns when all that [`Self::soon`] was given for this chore is done.
    pub(crate) fn wait_for(&self, chore: Chore) {
        self.run(chore, &self.waiting(chore).soon);
    }

    /// Leaves a job to be done if the program ends now.
    pub(crate) fn at_exit(&self, chore: Chore, job: impl FnOnce(&Store) + Send + 'static) {
        *locked(&self.waiting(chore).at_exit) = Some(Box::new(job));
    }

    pub(crate) fn nothing_at_exit(&self, chore: Chore) {
        *locked(&self.waiting(chore).at_exit) = None;
    }

    /// Does every job at once, since there may be no later chance.
    pub(crate) fn finish_chores(&self) {
        for chore in CHORES {
            self.wait_for(chore);
            self.run(chore, &self.waiting(chore).at_exit);
        }
    }

    fn waiting(&self, chore: Chore) -> &Waiting {
        &self.chores.0[chore as usize]
    }

    fn run(&self, chore: Chore, job: &Mutex<Option<Job>>) {
        let _turn = locked(&self.waiting(chore).turn);
        let job = locked(job).take();
        job.into_iter().for_each(|job| job(self));
    }
}

/// Finishes the chores when the world is cleared. After Cmd-Q or a lost GPU, Bevy does that with no further frame.
#[derive(Resource)]
pub(super) struct FinishOnDrop(pub Store);

impl Drop for FinishOnDrop {
    fn drop(&mut self) {
        self.0.finish_chores();
    }
}
