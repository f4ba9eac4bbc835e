//! The piles that things lie in: terrain lowest, then items, fire and an actor.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::object::{Flames, GameObject};
use crate::{
    games::eschaton::content::{Is, KindId, SharedContent},
    grid::space::piles::{PileEntry, Piles, Tile},
};

/// The properties of a cell. Beyond the map is wall.
pub(crate) fn flags_at(piles: &Piles<Is>, tile: IVec2) -> Is {
    piles
        .flags()
        .get(tile)
        .copied()
        .unwrap_or(Is::SOLID | Is::OPAQUE)
}

pub(crate) fn piles(world: &World) -> &Piles<Is> {
    world.resource()
}

/// What is in a cell and has all of these properties, from the top down.
pub(crate) fn entities_at(piles: &Piles<Is>, tile: IVec2, all: Is) -> impl Iterator<Item = Entity> {
    piles
        .at(tile)
        .iter()
        .rev()
        .filter(move |piled| piled.flags.contains(all))
        .map(|piled| piled.entity)
}

/// The same, as things.
pub(crate) fn objects_at(world: &World, tile: IVec2, all: Is) -> impl Iterator<Item = GameObject> {
    entities_at(piles(world), tile, all).filter_map(|entity| world.get(entity).copied())
}

/// The terrain at the bottom of a cell's pile.
pub(crate) fn terrain_at(world: &World, tile: IVec2) -> KindId {
    world
        .get::<GameObject>(piles(world).at(tile)[0].entity)
        .expect("everything piled is a thing")
        .kind
}

/// The map, for a system that changes it. A new thing's properties count at once, but it can be read only by
/// the next system.
#[derive(SystemParam)]
pub(crate) struct ZoneMap<'w, 's> {
    pub content: Res<'w, SharedContent>,
    pub piles: ResMut<'w, Piles<Is>>,
    things: Query<'w, 's, &'static GameObject>,
    pub commands: Commands<'w, 's>,
}

impl ZoneMap<'_, '_> {
    pub(crate) fn size(&self) -> IVec2 {
        self.piles.flags().size()
    }

    pub(crate) fn flags_at(&self, tile: IVec2) -> Is {
        flags_at(&self.piles, tile)
    }

    /// What is in a cell and has all of these properties, from the top down.
    pub(crate) fn objects_at(&self, tile: IVec2, all: Is) -> Vec<(Entity, GameObject)> {
        entities_at(&self.piles, tile, all)
            .filter_map(|entity| Some((entity, *self.things.get(entity).ok()?)))
            .collect()
    }

    /// The terrain at the bottom of a cell's pile.
    pub(crate) fn terrain_at(&self, tile: IVec2) -> KindId {
        self.things
            .get(self.piles.at(tile)[0].entity)
            .expect("everything piled is a thing")
            .kind
    }

    pub(crate) fn top_item(&self, tile: IVec2) -> Option<GameObject> {
        self.things
            .get(entities_at(&self.piles, tile, Is::ITEM).next()?)
            .ok()
            .copied()
    }

    pub(crate) fn spawn(&mut self, thing: GameObject, tile: IVec2) -> EntityCommands<'_> {
        let entity = self.commands.spawn(thing).id();
        self.place(entity, thing, tile);
        self.commands.entity(entity)
    }

    /// Puts an entity that is in no pile into one.
    pub(crate) fn place(&mut self, entity: Entity, thing: GameObject, tile: IVec2) {
        let flags = thing.flags(&self.content);
        let rank = [Is::ITEM, Is::FIRE, Is::ACTOR]
            .iter()
            .position(|&is| flags.contains(is));
        self.piles.put(
            tile,
            PileEntry {
                entity,
                height: rank.map_or(0, |rank| rank as u8 + 1),
                flags,
            },
        );
        self.commands
            .entity(entity)
            .insert(Tile(tile))
            .insert_if(Flames, || flags.contains(Is::FIRE));
    }

    /// Water puts a lamp out.
    pub(crate) fn drop_object(&mut self, thing: GameObject, tile: IVec2) {
        self.spawn(
            GameObject {
                is_lit: thing.is_lit && !self.flags_at(tile).contains(Is::WATER),
                ..thing
            },
            tile,
        );
    }

    pub(crate) fn remove(&mut self, entity: Entity, tile: IVec2) {
        self.piles.take(tile, entity);
        self.commands.entity(entity).despawn();
    }

    /// Leaves an empty map of that size. `survivor` is in no pile, but is not despawned.
    pub(crate) fn clear(&mut self, size: IVec2, survivor: Option<Entity>) {
        let old = std::mem::replace(&mut *self.piles, Piles::new(size));
        for entity in old
            .flags()
            .tiles()
            .flat_map(|tile| entities_at(&old, tile, Is::empty()))
        {
            if Some(entity) != survivor {
                self.commands.entity(entity).despawn();
            }
        }
    }
}
