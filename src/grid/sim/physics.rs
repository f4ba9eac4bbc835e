//! A double-ended queue of jobs, each of which may set off a batch of further ones.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The order in which a chain reaction happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Physics {
    /// All that one job sets off finishes before the next job starts.
    #[default]
    Depth,
    /// All that has been set off takes its steps in rotation.
    Breadth,
}

/// It is empty between two ticks, so a checkpoint needs no copy of it.
#[derive(Resource)]
pub(crate) struct JobQueue<J> {
    pub physics: Physics,
    waiting: VecDeque<J>,
    batch: Vec<J>,
}

impl<J> JobQueue<J> {
    pub(crate) fn new(physics: Physics) -> Self {
        Self {
            physics,
            waiting: VecDeque::new(),
            batch: Vec::new(),
        }
    }

    /// Adds to the batch of the job in hand.
    pub(crate) fn add(&mut self, jobs: impl IntoIterator<Item = J>) {
        self.batch.extend(jobs);
    }

    /// Queues the last job's batch, in its own order, and takes the next job.
    pub(crate) fn take(&mut self) -> Option<J> {
        match self.physics {
            Physics::Depth => self
                .batch
                .drain(..)
                .rev()
                .for_each(|job| self.waiting.push_front(job)),
            Physics::Breadth => self.waiting.extend(self.batch.drain(..)),
        }
        self.waiting.pop_front()
    }

    pub(crate) fn cancel(&mut self, job: &J)
    where
        J: PartialEq,
    {
        self.waiting.retain(|other| other != job);
    }

    pub(crate) fn clear(&mut self) {
        self.waiting.clear();
        self.batch.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_goes_on_the_front_or_the_back_and_keeps_its_order() {
        for (physics, order) in [(Physics::Depth, "AabB"), (Physics::Breadth, "ABab")] {
            let (mut jobs, mut done) = (JobQueue::new(physics), String::new());
            jobs.add("AB".chars());
            while let Some(job) = jobs.take() {
                done.push(job);
                jobs.add("ab".chars().filter(|_| job == 'A'));
            }
            assert_eq!(done, order);
        }
    }
}
