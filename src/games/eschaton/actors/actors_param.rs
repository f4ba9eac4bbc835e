//! All the actors and the map that they stand on, for a system that changes them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actor::{Actor, PlayerControl},
    ai_state::AiState,
    body::ActorBody,
};
use crate::{
    games::eschaton::{
        content::{Is, SharedContent},
        items::inventory::Inventory,
        zone::{map::ZoneMap, object::GameObject},
    },
    grid::space::piles::Tile,
};

const ALIVE: &str = "actors die only between actions";

type Parts = (
    &'static mut Tile,
    &'static GameObject,
    &'static mut ActorBody,
    &'static mut Inventory,
    &'static mut AiState,
);

#[derive(SystemParam)]
pub(crate) struct Actors<'w, 's> {
    pub map: ZoneMap<'w, 's>,
    pub control: ResMut<'w, PlayerControl>,
    parts: Query<'w, 's, Parts>,
}

impl Actors<'_, '_> {
    /// A handle that leaves the cast free to be changed.
    pub(crate) fn content(&self) -> SharedContent {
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

    pub(crate) fn body(&mut self, entity: Entity) -> Mut<'_, ActorBody> {
        self.parts.get_mut(entity).expect(ALIVE).2
    }

    pub(crate) fn inventory(&mut self, entity: Entity) -> Mut<'_, Inventory> {
        self.parts.get_mut(entity).expect(ALIVE).3
    }

    pub(crate) fn ai(&mut self, entity: Entity) -> Mut<'_, AiState> {
        self.parts.get_mut(entity).expect(ALIVE).4
    }

    pub(crate) fn move_to(&mut self, entity: Entity, to: IVec2) {
        let from = std::mem::replace(&mut self.parts.get_mut(entity).expect(ALIVE).0.0, to);
        self.map.piles.move_entity(entity, from, to);
    }
}
