//! Copying, restoring, swapping and hashing the values of one component or resource type.

use std::{any::Any, marker::PhantomData};

use bevy::{
    ecs::{component::Mutable, entity::EntityHashSet},
    prelude::*,
};
use serde::Serialize;

use super::{entity_id_map::EntityIdMap, state_hash::WorldHash};

/// The copied values of one component or resource type, or `None` if the world had none.
pub(super) type ErasedCopy = Option<Box<dyn Any + Send + Sync>>;

const WRONG_TYPE: &str = "a copy holds its types in the order of registration";

/// Handles all the values of one component or resource type.
pub(super) trait TypeCopier: Send + Sync {
    fn copy(&mut self, world: &World) -> ErasedCopy;
    fn restore(&mut self, world: &mut World, copy: &ErasedCopy, id_map: &mut EntityIdMap);
    /// Exchanges the values. The world must have the same entities and components as the copy.
    fn swap(&mut self, world: &mut World, copy: &mut ErasedCopy);
    fn hash(&mut self, world: &World, hash: &mut WorldHash);
}

fn downcast<T: 'static>(copy: &ErasedCopy) -> Option<&T> {
    Some(copy.as_ref()?.downcast_ref().expect(WRONG_TYPE))
}

fn downcast_mut<T: 'static>(copy: &mut ErasedCopy) -> Option<&mut T> {
    Some(copy.as_mut()?.downcast_mut().expect(WRONG_TYPE))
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
        (!values.is_empty()).then(|| Box::new(values) as _)
    }

    fn restore(&mut self, world: &mut World, copy: &ErasedCopy, id_map: &mut EntityIdMap) {
        let values = downcast::<Vec<(Entity, C)>>(copy).map_or(&[][..], Vec::as_slice);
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

    fn swap(&mut self, world: &mut World, copy: &mut ErasedCopy) {
        let Some(values) = downcast_mut::<Vec<(Entity, C)>>(copy) else {
            return;
        };
        let mut existing = self.0.query_mut(world);
        for (entity, value) in values {
            let (_, mut current) = existing
                .get_mut(*entity)
                .expect("the entities are the same");
            std::mem::swap(&mut *current, value);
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
        Some(Box::new(world.get_resource::<R>()?.clone()))
    }

    fn restore(&mut self, world: &mut World, copy: &ErasedCopy, id_map: &mut EntityIdMap) {
        let value = downcast::<R>(copy).map(|value| clone_with_current_ids(value, id_map));
        match (world.get_resource_mut::<R>(), value) {
            (Some(mut current), Some(value)) => *current = value,
            (None, Some(value)) => world.insert_resource(value),
            (Some(_), None) => {
                world.remove_resource::<R>();
            }
            (None, None) => {}
        }
    }

    fn swap(&mut self, world: &mut World, copy: &mut ErasedCopy) {
        match (world.get_resource_mut::<R>(), downcast_mut::<R>(copy)) {
            (Some(mut current), Some(value)) => std::mem::swap(&mut *current, value),
            (None, Some(value)) => {
                world.insert_resource(value.clone());
                *copy = None;
            }
            (Some(_), None) => *copy = world.remove_resource::<R>().map(|it| Box::new(it) as _),
            (None, None) => {}
        }
    }

    fn hash(&mut self, world: &World, hash: &mut WorldHash) {
        if let Some(resource) = world.get_resource::<R>() {
            hash.add_resource(resource);
        }
    }
}
