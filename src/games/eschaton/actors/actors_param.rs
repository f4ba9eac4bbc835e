//! The system parameter through which the rules read and change actors.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actor::{Actor, PlayerControl},
    ai_state::AiState,
    body::ActorBody,
};
use crate::{
    games::eschaton::{
        content::{CellFlags, SharedContent},
        items::inventory::Inventory,
        zone::{map::ZoneMap, object::GameObject},
    },
    grid::space::position::Tile,
};

const MUST_BE_ALIVE: &str = "actors are despawned only between actions";

/// Access to every actor, and to the map that the actors stand on.
#[derive(SystemParam)]
pub(crate) struct Actors<'w, 's> {
    pub map: ZoneMap<'w, 's>,
    pub control: ResMut<'w, PlayerControl>,
    query: Query<
        'w,
        's,
        (
            &'static mut Tile,
            &'static GameObject,
            &'static mut ActorBody,
            &'static mut Inventory,
            &'static mut AiState,
        ),
    >,
}

impl Actors<'_, '_> {
    /// Returns a handle to the content that does not borrow `self`.
    pub(crate) fn content(&self) -> SharedContent {
        self.map.content.clone()
    }

    pub(crate) fn count(&self) -> usize {
        self.query.count()
    }

    /// Returns an actor, or `None` if it has died.
    pub(crate) fn find(&self, entity: Entity) -> Option<Actor<'_>> {
        let (tile, object, body, inventory, ai) = self.query.get(entity).ok()?;
        Actor::from_components(
            entity,
            tile,
            object,
            body,
            inventory,
            ai,
            &self.control,
            &self.map.content,
        )
    }

    /// Returns an actor that is known to be alive.
    pub(crate) fn get(&self, entity: Entity) -> Actor<'_> {
        self.find(entity).expect(MUST_BE_ALIVE)
    }

    /// Returns the actor in a cell, if there is one.
    pub(crate) fn at(&self, tile: IVec2) -> Option<Actor<'_>> {
        let top = self.map.piles.top(tile)?;
        if !top.flags.contains(CellFlags::ACTOR) {
            return None;
        }
        self.find(top.entity)
    }

    pub(crate) fn body_mut(&mut self, entity: Entity) -> Mut<'_, ActorBody> {
        let (_, _, body, ..) = self.query.get_mut(entity).expect(MUST_BE_ALIVE);
        body
    }

    pub(crate) fn inventory_mut(&mut self, entity: Entity) -> Mut<'_, Inventory> {
        let (.., inventory, _) = self.query.get_mut(entity).expect(MUST_BE_ALIVE);
        inventory
    }

    pub(crate) fn ai_mut(&mut self, entity: Entity) -> Mut<'_, AiState> {
        let (.., ai) = self.query.get_mut(entity).expect(MUST_BE_ALIVE);
        ai
    }

    /// Moves an actor to a cell, keeping its `Tile` and the piles in step.
    pub(crate) fn move_to(&mut self, entity: Entity, to: IVec2) {
        let (mut tile, ..) = self.query.get_mut(entity).expect(MUST_BE_ALIVE);
        let from = std::mem::replace(&mut tile.0, to);
        self.map.piles.move_entity(entity, from, to);
    }
}
