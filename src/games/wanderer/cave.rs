//! The cave's state, and the few ways in which any rule changes it.

use bevy::{
    ecs::{entity::MapEntities, system::SystemParam},
    prelude::*,
};

use super::{
    legend::{Is, Thing},
    turn::Job,
};
use crate::grid::{
    jobs::Jobs,
    piles::{Piles, Tile},
    space::Direction,
    tick::{Score, Status},
};

/// A turn tells no more changes than this, which is far more than anyone could watch.
pub(crate) const MOST_CHANGES: usize = 20_000;

/// Set by a mover's step, and cleared by an attempt that leaves it where it is.
#[derive(Component, Clone, Default)]
pub(super) struct Moving(pub bool);

#[derive(Resource, Clone, MapEntities)]
#[component(map_entities)]
pub(crate) struct Quest {
    /// He leaves the piles when he wins or dies, but keeps his [`Tile`].
    #[entities]
    pub player: Entity,
    pub stars: usize,
    pub moves_left: Option<u64>,
    pub arrival: Option<IVec2>,
    /// What killed him, unless it was the move limit.
    pub killer: Option<&'static str>,
}

/// One thing that happened, announced in the order of happening.
#[derive(Message, Clone, Copy)]
pub(crate) struct Change {
    pub deed: Deed,
    pub entity: Entity,
    /// As it was before the change.
    pub thing: Thing,
    pub from: IVec2,
    pub to: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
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
    pub piles: ResMut<'w, Piles<Is>>,
    pub jobs: ResMut<'w, Jobs<Job>>,
    pub quest: ResMut<'w, Quest>,
    pub status: ResMut<'w, Status>,
    pub things: Query<'w, 's, (&'static mut Thing, &'static mut Tile)>,
    pub moving: Query<'w, 's, &'static mut Moving>,
    pub facings: Query<'w, 's, &'static mut Direction>,
    score: ResMut<'w, Score>,
    changes: ResMut<'w, Messages<Change>>,
    commands: Commands<'w, 's>,
}

/// A thing, and where it was found.
#[derive(Clone, Copy, Deref)]
pub(super) struct Found {
    pub entity: Entity,
    pub at: IVec2,
    #[deref]
    pub thing: Thing,
}

impl Cave<'_, '_> {
    pub(super) fn find(&self, entity: Entity) -> Option<Found> {
        self.things.get(entity).ok().map(|(&thing, tile)| Found { entity, at: tile.0, thing })
    }

    /// A rule sees only the topmost thing in a cell.
    pub(super) fn top(&self, tile: IVec2) -> Option<Found> {
        self.find(self.piles.top(tile)?.entity)
    }

    pub(super) fn is_empty(&self, tile: IVec2) -> bool {
        self.piles.at(tile).is_empty()
    }

    pub(super) fn holds(&self, tile: IVec2, any: Is) -> bool {
        self.piles.top(tile).is_some_and(|top| top.flags.intersects(any))
    }

    pub(super) fn player(&self) -> Found {
        self.find(self.quest.player).expect("the player is never despawned")
    }

    pub(super) fn tell(&mut self, deed: Deed, found: Found, to: IVec2) {
        if self.changes.len() < MOST_CHANGES {
            self.changes.write(Change { deed, entity: found.entity, thing: found.thing, from: found.at, to });
        }
    }

    pub(super) fn shift(&mut self, deed: Deed, found: Found, to: IVec2) {
        self.piles.shift(found.entity, found.at, to);
        if let Ok((_, mut tile)) = self.things.get_mut(found.entity) {
            tile.0 = to;
        }
        self.tell(deed, found, to);
    }

    /// Moves `found` to a cell, killing or popping whatever is there.
    pub(super) fn barge(&mut self, deed: Deed, found: Found, to: IVec2) {
        let victim = self.top(to);
        self.shift(deed, found, to);
        if let Some(victim) = victim {
            self.award(victim.thing);
            self.remove(Deed::Destroyed, victim);
        }
    }

    pub(super) fn remove(&mut self, deed: Deed, found: Found) {
        self.piles.take(found.at, found.entity);
        self.commands.entity(found.entity).despawn();
        self.tell(deed, found, found.at);
    }

    pub(super) fn award(&mut self, thing: Thing) {
        self.score.0 += u64::from(thing.points);
    }

    pub(super) fn face(&mut self, entity: Entity, way: Direction) {
        if let Ok(mut facing) = self.facings.get_mut(entity) {
            *facing = way;
        }
    }

    pub(super) fn kill_player(&mut self, killer: Option<&'static str>) {
        let player = self.player();
        self.piles.take(player.at, player.entity);
        self.tell(Deed::Died, player, player.at);
        (self.quest.killer, *self.status) = (killer, Status::Lost);
    }

    /// Triggers the cell that something has left going `way`, and the five beside and behind it.
    pub(super) fn wake(&mut self, left: IVec2, way: Direction) {
        let side = if way.is_vertical() { way.turned_right() } else { way.turned_left() }.step();
        let behind = left - way.step();
        self.jobs.add([left, behind, left + side, left - side, behind + side, behind - side].map(Job::Trigger));
    }
}
