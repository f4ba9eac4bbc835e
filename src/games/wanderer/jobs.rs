//! The jobs that make up a turn, and the queue that orders them.

use std::collections::VecDeque;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use crate::grid::{sim::physics::Physics, space::direction::Direction};

/// One step of a turn. Running a job may queue more jobs.
#[derive(Clone, Copy, PartialEq, MapEntities, Serialize)]
pub(crate) enum TurnJob {
    /// Moves the duck, or lets it wait if there is no direction.
    MoveDuck(Option<Direction>),
    MoveMonster(#[entities] Entity),
    MoveBaby(#[entities] Entity),
    /// Puts a baby back on the map at this tile. A baby is off the map while its step is in
    /// progress.
    PlaceBaby(IVec2),
    /// Lets the movers that are heading for this tile try to move.
    Trigger(IVec2),
    /// Lets the mover on this tile try to move.
    Nudge(IVec2),
}

impl TurnJob {
    /// Returns the monster or baby that this job moves.
    pub(super) fn creature(self) -> Option<Entity> {
        match self {
            Self::MoveMonster(creature) | Self::MoveBaby(creature) => Some(creature),
            _ => None,
        }
    }
}

/// The job of each living monster and baby, in the order that they move in every turn.
#[derive(Resource, Clone, MapEntities, Serialize)]
#[component(map_entities)]
pub(super) struct CreatureJobs(#[entities] pub Vec<TurnJob>);

/// The jobs that are waiting in the current turn.
///
/// The jobs that one job adds form a batch. Depth-first physics puts the batch at the front of the
/// queue, and breadth-first physics puts it at the back. The queue is empty between ticks, so
/// checkpoints need not copy it.
#[derive(Resource)]
pub(crate) struct JobQueue<J = TurnJob> {
    pub physics: Physics,
    waiting: VecDeque<J>,
    batch: Vec<J>,
}

impl<J: PartialEq> JobQueue<J> {
    pub(super) fn new(physics: Physics) -> Self {
        Self {
            physics,
            waiting: VecDeque::new(),
            batch: Vec::new(),
        }
    }

    /// Adds jobs to the batch of the job that is running.
    pub(super) fn add(&mut self, jobs: impl IntoIterator<Item = J>) {
        self.batch.extend(jobs);
    }

    /// Queues the last job's batch, keeping its order, and returns the next job to run.
    pub(super) fn pop(&mut self) -> Option<J> {
        match self.physics {
            Physics::Depth => {
                for job in self.batch.drain(..).rev() {
                    self.waiting.push_front(job);
                }
            }
            Physics::Breadth => self.waiting.extend(self.batch.drain(..)),
        }
        self.waiting.pop_front()
    }

    pub(super) fn cancel(&mut self, job: &J) {
        self.waiting.retain(|other| other != job);
    }

    pub(super) fn clear(&mut self) {
        self.waiting.clear();
        self.batch.clear();
    }
}

/// Returns the tiles to trigger, in order, when something leaves `vacated` in `direction`:
/// that tile itself, and the five tiles beside and behind it.
pub(super) fn tiles_disturbed(vacated: IVec2, direction: Direction) -> [IVec2; 6] {
    // The order of the two sides decides which mover goes first, so stored solutions depend on it.
    let side = if direction.is_vertical() {
        direction.turned_right().step()
    } else {
        direction.turned_left().step()
    };
    let behind = vacated - direction.step();
    [
        vacated,
        behind,
        vacated + side,
        vacated - side,
        behind + side,
        behind - side,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_goes_on_the_front_or_the_back_and_keeps_its_order() {
        for (physics, expected_order) in [(Physics::Depth, "AabB"), (Physics::Breadth, "ABab")] {
            let mut jobs = JobQueue::new(physics);
            let mut order = String::new();
            jobs.add("AB".chars());
            while let Some(job) = jobs.pop() {
                order.push(job);
                if job == 'A' {
                    jobs.add("ab".chars());
                }
            }
            assert_eq!(order, expected_order);
        }
    }
}
