//! Reads and changes the pile of objects in each cell: terrain at the bottom, then items, fire and
//! at most one actor.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    object::{Flames, GameObject, HarmOrigin},
    piles::{PileEntry, Piles},
};
use crate::{
    games::eschaton::content::{CellFlags, KindId, SharedContent},
    grid::space::position::Tile,
};

const ONLY_OBJECTS: &str = "every entity in a pile has a `GameObject`";

/// Returns the flags of a cell. Cells beyond the map count as walls.
pub(crate) fn flags_at(piles: &Piles<CellFlags>, tile: IVec2) -> CellFlags {
    piles
        .flags()
        .get(tile)
        .copied()
        .unwrap_or(CellFlags::SOLID | CellFlags::OPAQUE)
}

pub(crate) fn piles_of(world: &World) -> &Piles<CellFlags> {
    world.resource()
}

/// Returns the entities in a cell that have all of the `required` flags, from the top down.
pub(crate) fn entities_at(
    piles: &Piles<CellFlags>,
    tile: IVec2,
    required: CellFlags,
) -> impl Iterator<Item = Entity> {
    piles
        .at(tile)
        .iter()
        .rev()
        .filter(move |entry| entry.flags.contains(required))
        .map(|entry| entry.entity)
}

/// Returns the objects in a cell that have all of the `required` flags, from the top down.
pub(crate) fn objects_at(
    world: &World,
    tile: IVec2,
    required: CellFlags,
) -> impl Iterator<Item = GameObject> {
    entities_at(piles_of(world), tile, required).filter_map(|entity| world.get(entity).copied())
}

/// Returns the kind of terrain at the bottom of a cell's pile.
pub(crate) fn terrain_at(world: &World, tile: IVec2) -> KindId {
    let bottom = piles_of(world).at(tile)[0].entity;
    world.get::<GameObject>(bottom).expect(ONLY_OBJECTS).kind
}

/// Access to the map for a system that changes it.
///
/// A spawned object's flags count at once, but only the next system can read the object itself.
#[derive(SystemParam)]
pub(crate) struct ZoneMap<'w, 's> {
    pub content: Res<'w, SharedContent>,
    pub piles: ResMut<'w, Piles<CellFlags>>,
    objects: Query<'w, 's, &'static GameObject>,
    fires: Query<'w, 's, &'static Flames>,
    pub commands: Commands<'w, 's>,
}

impl ZoneMap<'_, '_> {
    pub(crate) fn size(&self) -> IVec2 {
        self.piles.flags().size()
    }

    pub(crate) fn flags_at(&self, tile: IVec2) -> CellFlags {
        flags_at(&self.piles, tile)
    }

    /// Returns the objects in a cell that have all of the `required` flags, from the top down.
    pub(crate) fn objects_at(&self, tile: IVec2, required: CellFlags) -> Vec<(Entity, GameObject)> {
        entities_at(&self.piles, tile, required)
            .filter_map(|entity| Some((entity, *self.objects.get(entity).ok()?)))
            .collect()
    }

    /// Returns the kind of terrain at the bottom of a cell's pile.
    pub(crate) fn terrain_at(&self, tile: IVec2) -> KindId {
        let bottom = self.piles.at(tile)[0].entity;
        self.objects.get(bottom).expect(ONLY_OBJECTS).kind
    }

    pub(crate) fn top_item(&self, tile: IVec2) -> Option<GameObject> {
        let entity = entities_at(&self.piles, tile, CellFlags::ITEM).next()?;
        self.objects.get(entity).ok().copied()
    }

    /// Returns where the fire in a cell came from, or `None` if the cell is not on fire.
    pub(crate) fn fire_origin(&self, tile: IVec2) -> Option<HarmOrigin> {
        let entity = entities_at(&self.piles, tile, CellFlags::FIRE).next()?;
        Some(self.fires.get(entity).ok()?.0)
    }

    pub(crate) fn spawn(&mut self, object: GameObject, tile: IVec2) -> EntityCommands<'_> {
        let entity = self.commands.spawn(object).id();
        self.place(entity, object, tile);
        self.commands.entity(entity)
    }

    /// Spawns a new object of this kind.
    pub(crate) fn spawn_kind(&mut self, kind: KindId, tile: IVec2) -> EntityCommands<'_> {
        self.spawn(GameObject::new(&self.content, kind), tile)
    }

    /// Puts an existing entity, which must not be in any pile, into a cell.
    pub(crate) fn place(&mut self, entity: Entity, object: GameObject, tile: IVec2) {
        let flags = object.flags(&self.content);
        let layer = [CellFlags::ITEM, CellFlags::FIRE, CellFlags::ACTOR]
            .iter()
            .position(|&flag| flags.contains(flag));
        // Terrain has none of those flags, and lies at height 0.
        let height = layer.map_or(0, |layer| layer as u8 + 1);
        self.piles.put(
            tile,
            PileEntry {
                entity,
                height,
                flags,
            },
        );
        self.commands
            .entity(entity)
            .insert(Tile(tile))
            .insert_if(Flames::default(), || flags.contains(CellFlags::FIRE));
    }

    /// Puts an item on the floor. A lit lamp goes out if it lands in water.
    pub(crate) fn drop_object(&mut self, mut object: GameObject, tile: IVec2) {
        if self.flags_at(tile).contains(CellFlags::WATER) {
            object.is_lit = false;
        }
        self.spawn(object, tile);
    }

    pub(crate) fn remove(&mut self, entity: Entity, tile: IVec2) {
        self.piles.take(tile, entity);
        self.commands.entity(entity).despawn();
    }

    /// Replaces the map with an empty one. It despawns every object except `survivor`, which the
    /// caller must place again.
    pub(crate) fn clear(&mut self, size: IVec2, survivor: Option<Entity>) {
        let old = std::mem::replace(&mut *self.piles, Piles::new(size));
        for tile in old.flags().tiles() {
            for entity in entities_at(&old, tile, CellFlags::empty()) {
                if Some(entity) != survivor {
                    self.commands.entity(entity).despawn();
                }
            }
        }
    }
}
