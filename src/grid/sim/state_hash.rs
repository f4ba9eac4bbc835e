//! A hash of a game's whole state, with which two machines check that they have the same game,
//! and an agent's search recognises a situation that it has already seen.
//!
//! Values are hashed in their serialised form, because Rust's `Hash` differs between 32-bit and
//! 64-bit platforms. Entity ids and query order differ even between two copies of one game, so
//! neither may affect the hash.

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The hash of a world, as it is being worked out.
#[derive(Default)]
pub(super) struct WorldHash {
    /// The position of the current type in the registry. It tells apart types with equal values.
    type_index: u64,
    entities: EntityHashMap<u64>,
    resources: u64,
    content_ids: ContentIds,
    is_last_pass: bool,
    /// The serialised form of the latest value. It is kept so that its memory is used again.
    bytes: Vec<u8>,
}

/// Replaces each entity id with one that is derived from the entity's components.
#[derive(Default)]
struct ContentIds(EntityHashMap<u64>);

impl EntityMapper for ContentIds {
    fn get_mapped(&mut self, entity: Entity) -> Entity {
        let content_hash = self.0.get(&entity);
        content_hash
            .and_then(|&hash| Entity::from_raw_u32(hash as u32))
            .unwrap_or(Entity::PLACEHOLDER)
    }

    fn set_mapped(&mut self, _: Entity, _: Entity) {}
}

impl WorldHash {
    /// Returns the hash of the values that `add_all` adds. That function is called twice.
    pub(super) fn compute(mut add_all: impl FnMut(&mut Self)) -> u64 {
        // The first pass ignores references to entities. The second then knows each entity's
        // contents, and hashes those in place of a reference to it.
        let mut first_pass = Self::default();
        add_all(&mut first_pass);
        let mut last_pass = Self {
            entities: EntityHashMap::with_capacity(first_pass.entities.len()),
            content_ids: ContentIds(first_pass.entities),
            is_last_pass: true,
            ..default()
        };
        add_all(&mut last_pass);
        // A sum does not depend on the order of the entities.
        let entity_hashes = last_pass.entities.values().copied();
        entity_hashes.fold(last_pass.resources, u64::wrapping_add)
    }

    /// Says that the values that follow are of the next type in the registry.
    pub(super) fn next_type(&mut self) {
        self.type_index += 1;
    }

    pub(super) fn add_component<C>(&mut self, entity: Entity, component: &C)
    where
        C: Component + Clone + Serialize,
    {
        self.serialise(component);
        let so_far = self.entities.entry(entity).or_default();
        *so_far = xxh3_64_with_seed(&self.bytes, *so_far);
    }

    pub(super) fn add_resource<R: Resource + Clone + Serialize>(&mut self, resource: &R) {
        // Nothing refers to a resource, so the first pass has no use for it.
        if self.is_last_pass {
            self.serialise(resource);
            self.resources = xxh3_64_with_seed(&self.bytes, self.resources);
        }
    }

    fn serialise<C: Component + Clone + Serialize>(&mut self, value: &C) {
        let mut value = value.clone();
        C::map_entities(&mut value, &mut self.content_ids);
        self.bytes.clear();
        postcard::to_io(&(self.type_index, value), &mut self.bytes)
            .expect("game state is plain data");
    }
}
