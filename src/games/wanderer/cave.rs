//! The cave's state, and the few ways in which any rule changes it.

use bevy::{
    ecs::{entity::MapEntities, system::SystemParam},
    prelude::*,
};

use super::{
    ground::{CaveCell, CaveMap},
    legend::{CaveObject, DUCK, ObjectFlags},
    turn::{Creatures, TurnJob},
};
use crate::grid::{
    sim::{
        physics::JobQueue,
        tick::{Score, Status},
    },
    space::{piles::Tile, position::Direction},
};

/// A turn tells no more changes than this, which is far more than anyone could watch.
pub(crate) const MOST_CHANGES: usize = 20_000;

#[derive(Resource, Clone, MapEntities)]
#[component(map_entities)]
pub(crate) struct CaveProgress {
    /// He leaves the ground when he wins or dies, but keeps his [`Tile`].
    #[entities]
    pub player: Entity,
    pub stars_left: usize,
    pub exits: usize,
    pub moves_left: Option<u64>,
    pub arrival: Option<IVec2>,
    /// What killed him, unless it was the move limit.
    pub killer: Option<&'static str>,
    /// A star, a cage or the last exit that has been destroyed, and without which he cannot win.
    pub loss: Option<Found>,
}

impl CaveProgress {
    /// Where the player is, or where he was last.
    pub(crate) fn duck(&self, world: &World) -> IVec2 {
        world
            .get::<Tile>(self.player)
            .map_or(IVec2::ZERO, |tile| tile.0)
    }
}

/// One thing that happened, announced in the order of happening.
#[derive(Message, Clone, Copy)]
pub(crate) struct CaveChange {
    pub deed: CaveChangeKind,
    /// As it was before the change.
    pub thing: &'static CaveObject,
    pub from: IVec2,
    pub to: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CaveChangeKind {
    Walked,
    Warped,
    WasPushed,
    Flew,
    Collected,
    Destroyed,
    Exploded,
    Caught,
    Died,
}

#[derive(SystemParam)]
pub(super) struct Cave<'w, 's> {
    pub ground: ResMut<'w, CaveMap>,
    pub jobs: ResMut<'w, JobQueue<TurnJob>>,
    pub quest: ResMut<'w, CaveProgress>,
    pub status: ResMut<'w, Status>,
    /// The player, the monsters and the babies. A monster faces no way.
    actors: Query<'w, 's, (&'static mut Tile, Option<&'static mut Direction>)>,
    creatures: ResMut<'w, Creatures>,
    score: ResMut<'w, Score>,
    changes: ResMut<'w, Messages<CaveChange>>,
    commands: Commands<'w, 's>,
}

/// A thing, and where it was found.
#[derive(Clone, Copy, Deref)]
pub(crate) struct Found {
    pub at: IVec2,
    #[deref]
    pub thing: &'static CaveObject,
}

impl Cave<'_, '_> {
    /// A rule sees only the topmost thing in a cell.
    pub(super) fn top(&self, tile: IVec2) -> Option<Found> {
        self.ground
            .cells()
            .get(tile)?
            .top()
            .map(|thing| Found { at: tile, thing })
    }

    pub(super) fn is_empty(&self, tile: IVec2) -> bool {
        self.top(tile).is_none()
    }

    pub(super) fn holds(&self, tile: IVec2, any: ObjectFlags) -> bool {
        self.top(tile).is_some_and(|top| top.is.intersects(any))
    }

    pub(super) fn player(&self) -> Found {
        Found {
            at: self.tile_of(self.quest.player),
            thing: &DUCK,
        }
    }

    pub(super) fn tile_of(&self, actor: Entity) -> IVec2 {
        self.actors
            .get(actor)
            .expect("the job of one that is gone is dropped")
            .0
            .0
    }

    pub(super) fn facing_of(&self, actor: Entity) -> Option<Direction> {
        self.actors.get(actor).ok()?.1.copied()
    }

    pub(super) fn place(&mut self, actor: Entity, to: IVec2) {
        if let Ok((mut tile, _)) = self.actors.get_mut(actor) {
            tile.0 = to;
        }
    }

    pub(super) fn face(&mut self, actor: Entity, way: Direction) {
        if let Ok((_, Some(mut facing))) = self.actors.get_mut(actor) {
            *facing = way;
        }
    }

    pub(super) fn tell(&mut self, deed: CaveChangeKind, found: Found, to: IVec2) {
        if self.changes.len() < MOST_CHANGES {
            self.changes.write(CaveChange {
                deed,
                thing: found.thing,
                from: found.at,
                to,
            });
        }
    }

    /// Moves what lies in one cell to another, in place of whatever lay there.
    pub(super) fn carry(&mut self, from: IVec2, to: IVec2) {
        let cell = self.ground.put(from, CaveCell::EMPTY);
        self.ground.put(to, cell);
    }

    /// Moves `found` to a cell, killing or popping whatever is there.
    pub(super) fn barge(&mut self, deed: CaveChangeKind, found: Found, to: IVec2) {
        self.tell(deed, found, to);
        if let Some(victim) = self.top(to) {
            self.award(victim.thing);
            self.remove(CaveChangeKind::Destroyed, victim);
        }
        self.carry(found.at, to);
    }

    pub(super) fn remove(&mut self, deed: CaveChangeKind, found: Found) {
        self.ground.put(found.at, CaveCell::EMPTY);
        self.tell(deed, found, found.at);
        let is_here = |&job: &TurnJob| matches!(job, TurnJob::Stalk(monster) if self.tile_of(monster) == found.at);
        if found.is.contains(ObjectFlags::STALKER)
            && let Some(job) = self.creatures.0.iter().copied().find(is_here)
        {
            self.dismiss(job);
        }
        let is_exit = found.is.contains(ObjectFlags::WAY_OUT);
        self.quest.exits -= usize::from(is_exit);
        if deed == CaveChangeKind::Destroyed
            && (found.is.contains(ObjectFlags::WANTED) || (is_exit && self.quest.exits == 0))
        {
            self.quest.loss.get_or_insert(found);
        }
    }

    /// Despawns the creature whose job this is, and drops the job.
    pub(super) fn dismiss(&mut self, job: TurnJob) {
        self.creatures.0.retain(|&other| other != job);
        self.jobs.cancel(&job);
        if let Some(creature) = job.creature() {
            self.commands.entity(creature).despawn();
        }
    }

    pub(super) fn award(&mut self, thing: &CaveObject) {
        self.score.0 += u64::from(thing.points);
    }

    pub(super) fn kill_player(&mut self, killer: Option<&'static str>) {
        let player = self.player();
        if self.ground.cells()[player.at].is(ObjectFlags::HERO) {
            self.ground.put(player.at, CaveCell::EMPTY);
        }
        self.tell(CaveChangeKind::Died, player, player.at);
        (self.quest.killer, *self.status) = (killer, Status::Lost);
    }

    pub(super) fn wake(&mut self, left: IVec2, way: Direction) {
        self.jobs.add(wake_of(left, way).map(TurnJob::Trigger));
    }
}

/// The cell that something has left going `way`, and the five beside and behind it.
pub(super) fn wake_of(left: IVec2, way: Direction) -> [IVec2; 6] {
    let side = if way.is_vertical() {
        way.turned_right()
    } else {
        way.turned_left()
    }
    .step();
    let behind = left - way.step();
    [
        left,
        behind,
        left + side,
        left - side,
        behind + side,
        behind - side,
    ]
}
