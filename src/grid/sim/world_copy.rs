//! Copying the listed parts of a game's world, and putting a copy back.
//!
//! A despawned entity's id cannot come back. So a restore keeps the entities that are still there,
//! spawns new ones for the rest, and maps every id in the copy to the one that now stands for it.

use std::{any::Any, marker::PhantomData};

use bevy::{
    ecs::{component::Mutable, entity::EntityHashSet, resource::IsResource},
    prelude::*,
};

use super::state_registry::StateRegistry;

type PartCopy = Box<dyn Any + Send + Sync>;

/// All that a game's world held between two ticks.
pub(crate) struct WorldCopy {
    pub entities: Vec<Entity>,
    /// In the order of the game's list.
    parts: Vec<PartCopy>,
}

/// Copies and restores one world. It keeps its queries, since making them costs more than a copy.
pub(crate) struct Copier {
    entities: QueryState<Entity, Without<IsResource>>,
    parts: Vec<Box<dyn Part>>,
    forgetters: Vec<fn(&mut World)>,
}

impl Copier {
    pub(crate) fn new(list: &StateRegistry, world: &mut World) -> Self {
        Self {
            entities: world.query_filtered(),
            parts: list.parts.iter().map(|part| part(world)).collect(),
            forgetters: list.messages.iter().map(|message| message.forget).collect(),
        }
    }

    pub(crate) fn copy(&mut self, world: &World) -> WorldCopy {
        let parts = self.parts.iter_mut().map(|part| part.copy(world)).collect();
        WorldCopy {
            entities: self.entities.iter(world).collect(),
            parts,
        }
    }

    /// `copy` may come from another world of the same level and options.
    pub(crate) fn restore(&mut self, world: &mut World, copy: &WorldCopy) {
        let mut ids = NewIds::for_copy_of(&copy.entities);
        let newcomers: Vec<Entity> = self
            .entities
            .iter(world)
            .filter(|&entity| !ids.keep(entity))
            .collect();
        for entity in newcomers {
            world.despawn(entity);
        }
        for &old in &copy.entities {
            if ids.get_mapped(old) == Entity::PLACEHOLDER {
                ids.set_mapped(old, world.spawn_empty().id());
            }
        }
        for (part, copy) in self.parts.iter_mut().zip(&copy.parts) {
            part.restore(world, copy, &mut ids);
        }
        self.forgetters.iter().for_each(|forget| forget(world));
    }
}

/// By entity index, an id in a copy and the one that stands for it now.
/// An id that was already dead in the copy maps to the placeholder, so that it stays dead in any world.
pub(crate) struct NewIds(Vec<(Entity, Entity)>);

impl NewIds {
    fn for_copy_of(entities: &[Entity]) -> Self {
        let slots = entities
            .iter()
            .map(|entity| entity.index_u32() as usize + 1)
            .max()
            .unwrap_or(0);
        let mut ids = Self(vec![(Entity::PLACEHOLDER, Entity::PLACEHOLDER); slots]);
        entities
            .iter()
            .for_each(|&old| ids.set_mapped(old, Entity::PLACEHOLDER));
        ids
    }

    /// Lets a living entity stand for itself, and says whether the copy has it.
    fn keep(&mut self, entity: Entity) -> bool {
        self.slot(entity).map(|new| *new = entity).is_some()
    }

    fn slot(&mut self, entity: Entity) -> Option<&mut Entity> {
        self.0
            .get_mut(entity.index_u32() as usize)
            .filter(|(old, _)| *old == entity)
            .map(|(_, new)| new)
    }
}

impl EntityMapper for NewIds {
    fn get_mapped(&mut self, old: Entity) -> Entity {
        self.slot(old).map_or(Entity::PLACEHOLDER, |new| *new)
    }

    fn set_mapped(&mut self, old: Entity, new: Entity) {
        self.0[old.index_u32() as usize] = (old, new);
    }
}

/// One listed type, with its name erased.
pub(crate) trait Part: Send + Sync {
    fn copy(&mut self, world: &World) -> PartCopy;
    fn restore(&mut self, world: &mut World, copy: &PartCopy, ids: &mut NewIds);
}

fn unpack<T: 'static>(copy: &PartCopy) -> &T {
    copy.downcast_ref()
        .expect("a copy has its parts in the order of the list")
}

fn with_new_ids<C: Component + Clone>(value: &C, ids: &mut NewIds) -> C {
    let mut value = value.clone();
    C::map_entities(&mut value, ids);
    value
}

pub(crate) struct ComponentPart<C: Component<Mutability = Mutable>>(
    QueryState<(Entity, &'static mut C)>,
);

impl<C: Component<Mutability = Mutable>> ComponentPart<C> {
    pub(crate) fn new(world: &mut World) -> Self {
        Self(world.query())
    }
}

impl<C: Component<Mutability = Mutable> + Clone> Part for ComponentPart<C> {
    fn copy(&mut self, world: &World) -> PartCopy {
        Box::new(
            self.0
                .iter(world)
                .map(|(entity, value)| (entity, value.clone()))
                .collect::<Vec<_>>(),
        )
    }

    fn restore(&mut self, world: &mut World, copy: &PartCopy, ids: &mut NewIds) {
        let (values, mut missing) = (unpack::<Vec<(Entity, C)>>(copy), Vec::new());
        let mut present = self.0.query_mut(world);
        for (old, value) in values {
            let (entity, value) = (ids.get_mapped(*old), with_new_ids(value, ids));
            match present.get_mut(entity) {
                Ok((_, mut stale)) => *stale = value,
                Err(_) => missing.push((entity, value)),
            }
        }
        if present.iter().len() + missing.len() > values.len() {
            let owners: EntityHashSet =
                values.iter().map(|&(old, _)| ids.get_mapped(old)).collect();
            let others = present
                .iter()
                .map(|(entity, _)| entity)
                .filter(|entity| !owners.contains(entity));
            for entity in others.collect::<Vec<_>>() {
                world.entity_mut(entity).remove::<C>();
            }
        }
        if !missing.is_empty() {
            world.insert_batch(missing);
        }
    }
}

pub(crate) struct ResourcePart<R>(PhantomData<R>);

impl<R> Default for ResourcePart<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R: Resource<Mutability = Mutable> + Clone> Part for ResourcePart<R> {
    fn copy(&mut self, world: &World) -> PartCopy {
        Box::new(world.get_resource::<R>().cloned())
    }

    fn restore(&mut self, world: &mut World, copy: &PartCopy, ids: &mut NewIds) {
        let value = unpack::<Option<R>>(copy)
            .as_ref()
            .map(|value| with_new_ids(value, ids));
        match (world.get_resource_mut::<R>(), value) {
            (Some(mut stale), Some(value)) => *stale = value,
            (None, Some(value)) => world.insert_resource(value),
            (Some(_), None) => _ = world.remove_resource::<R>(),
            (None, None) => {}
        }
    }
}
