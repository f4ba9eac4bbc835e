//! The two systems of a turn: one queues the first jobs, and the other runs jobs until none is
//! left.

use bevy::prelude::*;

use super::{
    cave::Cave,
    creatures,
    jobs::{CreatureJobs, JobQueue, TurnJob},
    movers, player,
};
use crate::grid::sim::tick::{Key, Status, TickSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            queue_actor_jobs.in_set(TickSystems::Input),
            run_jobs.in_set(TickSystems::Move),
        ),
    );
}

/// Queues the duck's move, and then the move of each creature.
fn queue_actor_jobs(key: Res<Key>, creature_jobs: Res<CreatureJobs>, mut jobs: ResMut<JobQueue>) {
    jobs.add([TurnJob::MoveDuck(key.direction())]);
    jobs.add(creature_jobs.0.iter().copied());
}

/// Runs jobs until the cave is at rest. Each job must see the cave as the last one left it, which
/// is why the rules are functions here and not systems of their own.
fn run_jobs(mut cave: Cave) {
    while let Some(job) = cave.jobs.pop() {
        match job {
            TurnJob::MoveDuck(direction) => player::move_duck(&mut cave, direction),
            TurnJob::MoveMonster(monster) => creatures::move_monster(&mut cave, monster),
            TurnJob::MoveBaby(baby) => creatures::move_baby(&mut cave, baby),
            TurnJob::PlaceBaby(tile) => cave.map.add_baby(tile),
            TurnJob::Trigger(tile) => movers::trigger(&mut cave, tile),
            TurnJob::Nudge(tile) => movers::nudge(&mut cave, tile),
        }
        // The cave freezes at the moment of a win or a death.
        if *cave.status != Status::Playing {
            cave.jobs.clear();
        }
    }
}
