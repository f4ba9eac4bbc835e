//! A hash of a game's whole state, with which two machines check that they have the same game.
//!
//! Values are hashed in their serialised form, because Rust's `Hash` differs between 32-bit and
//! 64-bit platforms. Entity ids and query order differ even between two copies of one game, so
//! neither may affect the hash.

use bevy::{ecs::entity::EntityHashMap, prelude::*};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Adds every value of one component or resource type to a hash.
pub(super) type HashType = fn(&mut World, &mut WorldHash);

/// The hash of a world, as it is being worked out.
#[derive(Default)]
pub(super) struct WorldHash {
    /// The position of the current type in the registry. It tells apart types with equal values.
    type_index: u64,
    entities: EntityHashMap<u64>,
    resources: u64,
    content_ids: ContentIds,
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
    fn hash_value<C: Component + Clone + Serialize>(&mut self, value: &C, seed: u64) -> u64 {
        let mut value = value.clone();
        C::map_entities(&mut value, &mut self.content_ids);
        let bytes = postcard::to_stdvec(&(self.type_index, value));
        xxh3_64_with_seed(&bytes.expect("game state is plain data"), seed)
    }

    fn add_all(mut self, world: &mut World, hashers: &[HashType]) -> Self {
        for hash_type in hashers {
            hash_type(world, &mut self);
            self.type_index += 1;
        }
        self
    }
}

pub(super) fn hash_components<C>(world: &mut World, hash: &mut WorldHash)
where
    C: Component + Clone + Serialize,
{
    for (entity, component) in world.query::<(Entity, &C)>().iter(world) {
        let so_far = hash.entities.get(&entity).copied().unwrap_or(0);
        let with_component = hash.hash_value(component, so_far);
        hash.entities.insert(entity, with_component);
    }
}

pub(super) fn hash_resource<R>(world: &mut World, hash: &mut WorldHash)
where
    R: Resource + Clone + Serialize,
{
    if let Some(resource) = world.get_resource::<R>() {
        hash.resources = hash.hash_value(resource, hash.resources);
    }
}

pub(super) fn hash_world(world: &mut World, hashers: &[HashType]) -> u64 {
    // The first pass ignores references to entities. The second then knows each entity's contents,
    // and hashes those in place of a reference to it.
    let first_pass = WorldHash::default().add_all(world, hashers);
    let second_pass = WorldHash {
        content_ids: ContentIds(first_pass.entities),
        ..default()
    }
    .add_all(world, hashers);
    // A sum does not depend on the order of the entities.
    let entity_hashes = second_pass.entities.values().copied();
    entity_hashes.fold(second_pass.resources, u64::wrapping_add)
}
