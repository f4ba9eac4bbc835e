//! Finding the current entity for each id in a copy of a world.

use bevy::prelude::*;

/// Maps the entity ids in a copy to the current ids. It holds (copied, current) pairs by entity
/// index.
///
/// An id that was already despawned when the copy was taken maps to `Entity::PLACEHOLDER`, so that
/// it can never refer to a live entity of another world.
pub(super) struct EntityIdMap(Vec<(Entity, Entity)>);

impl EntityIdMap {
    /// Creates a map that knows the copied entities, but has no current id for any of them yet.
    pub(super) fn new(copied_ids: impl Iterator<Item = Entity> + Clone) -> Self {
        let length = copied_ids
            .clone()
            .map(|entity| entity.index_u32() as usize + 1)
            .max()
            .unwrap_or(0);
        let mut id_map = Self(vec![(Entity::PLACEHOLDER, Entity::PLACEHOLDER); length]);
        for copied_id in copied_ids {
            id_map.set_mapped(copied_id, Entity::PLACEHOLDER);
        }
        id_map
    }

    /// Maps a live entity to itself if the copy has it, and returns whether the copy does.
    pub(super) fn try_keep(&mut self, entity: Entity) -> bool {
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
