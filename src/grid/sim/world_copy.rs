//! Copying, restoring and hashing the registered components and resources of a game's world.
//!
//! Bevy cannot bring back the id of a despawned entity. So a restore keeps the entities that still
//! exist, spawns new ones for the rest, and maps every id in the copy to its current entity.

use std::{any::Any, marker::PhantomData};

use bevy::{
    ecs::{component::Mutable, entity::EntityHashSet, resource::IsResource},
    prelude::*,
};
use serde::Serialize;

use super::state_hash::WorldHash;

/// The copied values of one component or resource type.
type ErasedCopy = Box<dyn Any + Send + Sync>;

/// Everything that a game's world held between two ticks.
pub(crate) struct WorldCopy {
    pub(super) entities: Vec<Entity>,
    /// One copy for each registered type, in the order of registration.
    copies: Vec<ErasedCopy>,
}

/// Copies and restores one world. It keeps its queries, since creating them costs more than a copy.
pub(super) struct WorldCopier {
    entities: QueryState<Entity, Without<IsResource>>,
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
            entities: self.entities.iter(world).collect(),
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
        let mut id_map = EntityIdMap::new(&copy.entities);
        let mut not_in_copy = Vec::new();
        for entity in self.entities.iter(world) {
            if !id_map.try_keep(entity) {
                not_in_copy.push(entity);
            }
        }
        for entity in not_in_copy {
            world.despawn(entity);
        }
        // Every entity must exist before any value is restored, since values can refer to entities.
        for &copied_id in &copy.entities {
            if id_map.get_mapped(copied_id) == Entity::PLACEHOLDER {
                id_map.set_mapped(copied_id, world.spawn_empty().id());
            }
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

/// Maps the entity ids in a copy to the current ids. It holds (copied, current) pairs by entity
/// index.
///
/// An id that was already despawned when the copy was taken maps to `Entity::PLACEHOLDER`, so that
/// it can never refer to a live entity of another world.
pub(super) struct EntityIdMap(Vec<(Entity, Entity)>);

impl EntityIdMap {
    /// Creates a map that knows the copied entities, but has no current id for any of them yet.
    fn new(copied_ids: &[Entity]) -> Self {
        let length = copied_ids
            .iter()
            .map(|entity| entity.index_u32() as usize + 1)
            .max()
            .unwrap_or(0);
        let mut id_map = Self(vec![(Entity::PLACEHOLDER, Entity::PLACEHOLDER); length]);
        for &copied_id in copied_ids {
            id_map.set_mapped(copied_id, Entity::PLACEHOLDER);
        }
        id_map
    }

    /// Maps a live entity to itself if the copy has it, and returns whether the copy does.
    fn try_keep(&mut self, entity: Entity) -> bool {
        let Some(current_id) = self.current_id_mut(entity) else {
            return false;
        };
        *current_id = entity;
        true
    }

    fn current_id_mut(&mut self, copied_id: Entity) -> Option<&mut Entity> {
        let (known_id, current_id) = self.0.get_mut(copied_id.index_u32() as usize)?;
        // The same index with another generation is a different entity.
        (*known_id == copied_id).then_some(current_id)
    }
}

impl EntityMapper for EntityIdMap {
    fn get_mapped(&mut self, copied_id: Entity) -> Entity {
        self.current_id_mut(copied_id)
            .map_or(Entity::PLACEHOLDER, |current_id| *current_id)
    }

    fn set_mapped(&mut self, copied_id: Entity, current_id: Entity) {
        self.0[copied_id.index_u32() as usize] = (copied_id, current_id);
    }
}

/// Copies, restores and hashes all the values of one component or resource type.
pub(super) trait TypeCopier: Send + Sync {
    fn copy(&mut self, world: &World) -> ErasedCopy;
    fn restore(&mut self, world: &mut World, copy: &ErasedCopy, id_map: &mut EntityIdMap);
    fn hash(&mut self, world: &World, hash: &mut WorldHash);
}

fn downcast<T: 'static>(copy: &ErasedCopy) -> &T {
    copy.downcast_ref()
        .expect("a copy holds its types in the order of registration")
}

fn clone_with_current_ids<C: Component + Clone>(value: &C, id_map: &mut EntityIdMap) -> C {
    let mut value = value.clone();
    C::map_entities(&mut value, id_map);
    value
}

/// The [`TypeCopier`] for a component.
pub(super) struct ComponentCopier<C: Component<Mutability = Mutable>>(
    QueryState<(Entity, &'static mut C)>,
);

impl<C: Component<Mutability = Mutable>> ComponentCopier<C> {
    pub(super) fn new(world: &mut World) -> Self {
        Self(world.query())
    }
}

impl<C: Component<Mutability = Mutable> + Clone + Serialize> TypeCopier for ComponentCopier<C> {
    fn copy(&mut self, world: &World) -> ErasedCopy {
        let values: Vec<(Entity, C)> = self
            .0
            .iter(world)
            .map(|(entity, value)| (entity, value.clone()))
            .collect();
        Box::new(values)
    }

    fn restore(&mut self, world: &mut World, copy: &ErasedCopy, id_map: &mut EntityIdMap) {
        let values = downcast::<Vec<(Entity, C)>>(copy);
        let mut existing = self.0.query_mut(world);
        let mut to_insert = Vec::new();
        // Overwriting in place is much cheaper than inserting, which changes an entity's archetype.
        for (copied_id, value) in values {
            let entity = id_map.get_mapped(*copied_id);
            let value = clone_with_current_ids(value, id_map);
            match existing.get_mut(entity) {
                Ok((_, mut current)) => *current = value,
                Err(_) => to_insert.push((entity, value)),
            }
        }
        // Counting shows whether any entity has gained the component, without building a set.
        if existing.iter().len() + to_insert.len() > values.len() {
            let owners: EntityHashSet = values
                .iter()
                .map(|&(copied_id, _)| id_map.get_mapped(copied_id))
                .collect();
            let to_remove: Vec<Entity> = existing
                .iter()
                .map(|(entity, _)| entity)
                .filter(|entity| !owners.contains(entity))
                .collect();
            for entity in to_remove {
                world.entity_mut(entity).remove::<C>();
            }
        }
        if !to_insert.is_empty() {
            world.insert_batch(to_insert);
        }
    }

    fn hash(&mut self, world: &World, hash: &mut WorldHash) {
        for (entity, component) in self.0.iter(world) {
            hash.add_component(entity, component);
        }
    }
}

/// The [`TypeCopier`] for a resource, which a world may have or lack.
pub(super) struct ResourceCopier<R>(PhantomData<R>);

impl<R> Default for ResourceCopier<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R: Resource<Mutability = Mutable> + Clone + Serialize> TypeCopier for ResourceCopier<R> {
    fn copy(&mut self, world: &World) -> ErasedCopy {
        Box::new(world.get_resource::<R>().cloned())
    }

    fn restore(&mut self, world: &mut World, copy: &ErasedCopy, id_map: &mut EntityIdMap) {
        let value = downcast::<Option<R>>(copy)
            .as_ref()
            .map(|value| clone_with_current_ids(value, id_map));
        match (world.get_resource_mut::<R>(), value) {
            (Some(mut current), Some(value)) => *current = value,
            (None, Some(value)) => world.insert_resource(value),
            (Some(_), None) => {
                world.remove_resource::<R>();
            }
            (None, None) => {}
        }
    }

    fn hash(&mut self, world: &World, hash: &mut WorldHash) {
        if let Some(resource) = world.get_resource::<R>() {
            hash.add_resource(resource);
        }
    }
}
