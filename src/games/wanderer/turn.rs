//! A turn: the jobs that it starts with, and working through them until none is left.

use bevy::{ecs::entity::MapEntities, prelude::*};

use super::{cave::Cave, creatures, movers, player};
use crate::grid::{
    sim::{
        physics::JobQueue,
        tick::{Key, Status},
    },
    space::position::Direction,
};

#[derive(Clone, Copy, PartialEq, MapEntities)]
pub(crate) enum TurnJob {
    Player(Option<Direction>),
    Stalk(#[entities] Entity),
    Crawl(#[entities] Entity),
    /// Puts an absent baby back on top of this cell.
    Reappear(IVec2),
    /// Gives an attempt to the movers that head for this cell.
    Trigger(IVec2),
    /// Gives an attempt to the mover in this cell.
    Nudge(IVec2),
}

impl TurnJob {
    /// The monster or baby whose move this is.
    pub(super) fn creature(self) -> Option<Entity> {
        match self {
            Self::Stalk(creature) | Self::Crawl(creature) => Some(creature),
            _ => None,
        }
    }
}

/// The jobs of the monsters and babies, in their order.
#[derive(Resource, Clone, MapEntities)]
#[component(map_entities)]
pub(super) struct Creatures(#[entities] pub Vec<TurnJob>);

pub(super) fn line_up(
    key: Res<Key>,
    creatures: Res<Creatures>,
    mut jobs: ResMut<JobQueue<TurnJob>>,
) {
    jobs.add([TurnJob::Player(key.direction())]);
    jobs.add(creatures.0.iter().copied());
}

pub(super) fn work(mut cave: Cave) {
    while let Some(job) = cave.jobs.take() {
        match job {
            TurnJob::Player(way) => player::act(&mut cave, way),
            TurnJob::Stalk(monster) => creatures::stalk(&mut cave, monster),
            TurnJob::Crawl(baby) => creatures::crawl(&mut cave, baby),
            TurnJob::Reappear(tile) => cave.ground.cover(tile),
            TurnJob::Trigger(tile) => movers::trigger(&mut cave, tile),
            TurnJob::Nudge(tile) => movers::nudge(&mut cave, tile),
        }
        if *cave.status != Status::Playing {
            cave.jobs.clear();
        }
    }
}
