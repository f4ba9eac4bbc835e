//! All the actors and the map that they stand on, for a system that changes them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actor::{Actor, Control},
    body::Body,
    mind::Mind,
};
use crate::games::eschaton::{
    content::{Is, Rulebook},
    items::pack::Pack,
    zone::{map::Map, thing::Thing},
};
use crate::grid::piles::Tile;

const ALIVE: &str = "actors die only between actions";

type Parts = (
    &'static mut Tile,
    &'static Thing,
    &'static mut Body,
    &'static mut Pack,
    &'static mut Mind,
);

#[derive(SystemParam)]
pub(crate) struct Cast<'w, 's> {
    pub map: Map<'w, 's>,
    pub control: ResMut<'w, Control>,
    parts: Query<'w, 's, Parts>,
}

impl Cast<'_, '_> {
    /// A handle that leaves the cast free to be changed.
    pub(crate) fn content(&self) -> Rulebook {
        self.map.content.clone()
    }

    pub(crate) fn count(&self) -> usize {
        self.parts.count()
    }

    /// None if it has died.
    pub(crate) fn find(&self, entity: Entity) -> Option<Actor<'_>> {
        Actor::from_parts(
            entity,
            self.parts.get(entity).ok()?,
            &self.control,
            &self.map.content,
        )
    }

    pub(crate) fn of(&self, entity: Entity) -> Actor<'_> {
        self.find(entity).expect(ALIVE)
    }

    pub(crate) fn at(&self, tile: IVec2) -> Option<Actor<'_>> {
        self.find(
            self.map
                .piles
                .top(tile)
                .filter(|top| top.flags.contains(Is::ACTOR))?
                .entity,
        )
    }

    pub(crate) fn body(&mut self, entity: Entity) -> Mut<'_, Body> {
        self.parts.get_mut(entity).expect(ALIVE).2
    }

    pub(crate) fn pack(&mut self, entity: Entity) -> Mut<'_, Pack> {
        self.parts.get_mut(entity).expect(ALIVE).3
    }

    pub(crate) fn mind(&mut self, entity: Entity) -> Mut<'_, Mind> {
        self.parts.get_mut(entity).expect(ALIVE).4
    }

    pub(crate) fn shift(&mut self, entity: Entity, to: IVec2) {
        let from = std::mem::replace(&mut self.parts.get_mut(entity).expect(ALIVE).0.0, to);
        self.map.piles.shift(entity, from, to);
    }
}
