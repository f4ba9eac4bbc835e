//! Copying, restoring, swapping and hashing the registered components and resources of a game's world.
//!
//! Bevy cannot bring back the id of a despawned entity. So a restore keeps the entities that still
//! exist, spawns new ones for the rest, and maps every id in the copy to its current entity.

use bevy::{
    ecs::{
        archetype::{Archetype, ArchetypeId},
        resource::IsResource,
        world::WorldId,
    },
    prelude::*,
};

use super::{
    entity_id_map::EntityIdMap,
    state_hash::WorldHash,
    type_copiers::{ErasedCopy, TypeCopier},
};

/// Everything that a game's world held between two ticks.
pub(crate) struct WorldCopy {
    /// The world that was copied, in which the ids of these entities and archetypes are valid.
    world_id: WorldId,
    pub(super) entities: Vec<(Entity, ArchetypeId)>,
    /// One copy for each registered type, in the order of registration.
    copies: Vec<ErasedCopy>,
}

/// Copies and restores one world. It keeps its queries, since creating them costs more than a copy.
pub(super) struct WorldCopier {
    entities: QueryState<(Entity, &'static Archetype), Without<IsResource>>,
    type_copiers: Vec<Box<dyn TypeCopier>>,
    message_clearers: Vec<fn(&mut World)>,
}

impl WorldCopier {
    pub(super) fn new(
        world: &mut World,
        type_copiers: Vec<Box<dyn TypeCopier>>,
        message_clearers: Vec<fn(&mut World)>,
    ) -> Self {
        Self {
            entities: world.query_filtered(),
            type_copiers,
            message_clearers,
        }
    }

    pub(super) fn copy(&mut self, world: &World) -> WorldCopy {
        let copies = self
            .type_copiers
            .iter_mut()
            .map(|copier| copier.copy(world))
            .collect();
        WorldCopy {
            world_id: world.id(),
            entities: archetype_ids(self.entities.iter(world)).collect(),
            copies,
        }
    }

    /// Returns a hash of everything that [`Self::copy`] copies.
    pub(super) fn hash(&mut self, world: &World) -> u64 {
        WorldHash::compute(|hash| {
            for copier in &mut self.type_copiers {
                copier.hash(world, hash);
                hash.next_type();
            }
        })
    }

    /// Makes `world` equal to `copy`, which may come from another world of the same level and
    /// options.
    pub(super) fn restore(&mut self, world: &mut World, copy: &WorldCopy) {
        let (id_map, not_in_copy) = self.match_entities(world, copy);
        for entity in not_in_copy {
            world.despawn(entity);
        }
        self.restore_values(world, copy, id_map, Vec::new());
    }

    /// Puts `other` in the world, and leaves in `other` what the world held.
    pub(super) fn swap(&mut self, world: &mut World, other: &mut WorldCopy) {
        let has_same_entities = other.world_id == world.id()
            && archetype_ids(self.entities.iter(world)).eq(other.entities.iter().copied());
        // If the same entities have the same components, only the values need to change places.
        if has_same_entities {
            for (copier, values) in self.type_copiers.iter_mut().zip(&mut other.copies) {
                copier.swap(world, values);
            }
            return;
        }
        let incoming = std::mem::replace(other, self.copy(world));
        self.restore_reusing_ids(world, &incoming);
    }

    /// Works like [`Self::restore`], but gives the ids of the entities that must go to those that
    /// must come back. Copies that take turns in a world then agree on ids, and are cheap to swap.
    pub(super) fn restore_reusing_ids(&mut self, world: &mut World, copy: &WorldCopy) {
        let (id_map, spare) = self.match_entities(world, copy);
        self.restore_values(world, copy, id_map, spare);
    }

    /// Maps the entities that the world shares with `copy` to themselves, and lists its others.
    fn match_entities(&mut self, world: &World, copy: &WorldCopy) -> (EntityIdMap, Vec<Entity>) {
        let mut id_map = EntityIdMap::new(copy.entities.iter().map(|&(entity, _)| entity));
        let entities = self.entities.iter(world).map(|(entity, _)| entity);
        let not_in_copy = entities.filter(|&it| !id_map.try_keep(it)).collect();
        (id_map, not_in_copy)
    }

    /// Restores `copy`. An entity that `id_map` lacks takes a `spare` id, or else a new one.
    fn restore_values(
        &mut self,
        world: &mut World,
        copy: &WorldCopy,
        mut id_map: EntityIdMap,
        spare: Vec<Entity>,
    ) {
        // Every entity must exist before any value is restored, since values can refer to entities.
        let mut spare = spare.into_iter();
        for &(copied_id, _) in &copy.entities {
            if id_map.get_mapped(copied_id) == Entity::PLACEHOLDER {
                let entity = spare.next().unwrap_or_else(|| world.spawn_empty().id());
                id_map.set_mapped(copied_id, entity);
            }
        }
        for entity in spare {
            world.despawn(entity);
        }
        for (copier, values) in self.type_copiers.iter_mut().zip(&copy.copies) {
            copier.restore(world, values, &mut id_map);
        }
        // Messages are not copied, and those in the world describe a tick that has been undone.
        for clear in &self.message_clearers {
            clear(world);
        }
    }
}

fn archetype_ids<'a>(
    entities: impl Iterator<Item = (Entity, &'a Archetype)>,
) -> impl Iterator<Item = (Entity, ArchetypeId)> {
    entities.map(|(entity, archetype)| (entity, archetype.id()))
}
