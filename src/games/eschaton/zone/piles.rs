//! A spatial index: the pile of entities on each tile, and their combined flags.

use std::ops::BitOr;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use crate::grid::space::map::Grid;

/// One entity in a pile.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct PileEntry<F> {
    pub entity: Entity,
    /// Entries with a greater height lie on top. Among equals, the one added last is on top.
    pub height: u8,
    pub flags: F,
}

/// The entities on each tile. `F` is a set of bit flags.
#[derive(Resource, Clone, Serialize)]
#[component(map_entities)]
pub(crate) struct Piles<F> {
    piles: Grid<Vec<PileEntry<F>>>,
    /// The union of the flags in each pile, so that most questions about a tile take one look-up.
    flags: Grid<F>,
}

impl<F> MapEntities for Piles<F> {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        for entry in self.piles.values_mut().flatten() {
            entry.entity.map_entities(mapper);
        }
    }
}

impl<F: Copy + Default + BitOr<Output = F>> Piles<F> {
    pub(crate) fn new(size: IVec2) -> Self {
        Self {
            piles: Grid::from_fn(size, |_| Vec::new()),
            flags: Grid::from_fn(size, |_| F::default()),
        }
    }

    /// Returns the combined flags of all the entities on each tile.
    pub(crate) fn flags(&self) -> &Grid<F> {
        &self.flags
    }

    /// Returns a tile's pile from the bottom up. A tile outside the map has an empty pile.
    pub(crate) fn at(&self, tile: IVec2) -> &[PileEntry<F>] {
        self.piles.get(tile).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn top(&self, tile: IVec2) -> Option<PileEntry<F>> {
        self.at(tile).last().copied()
    }

    /// Adds an entry to a tile's pile, above all entries of the same height or less.
    pub(crate) fn put(&mut self, tile: IVec2, entry: PileEntry<F>) {
        let pile = &mut self.piles[tile];
        let index = pile.partition_point(|lower| lower.height <= entry.height);
        pile.insert(index, entry);
        self.flags[tile] = self.flags[tile] | entry.flags;
    }

    /// Removes an entity from a tile's pile, and returns its entry if it was there.
    pub(crate) fn take(&mut self, tile: IVec2, entity: Entity) -> Option<PileEntry<F>> {
        let pile = &mut self.piles[tile];
        let index = pile.iter().position(|entry| entry.entity == entity)?;
        let taken = pile.remove(index);
        // Another entry may have the same flags, so they cannot simply be cleared.
        self.flags[tile] = pile
            .iter()
            .fold(F::default(), |flags, entry| flags | entry.flags);
        Some(taken)
    }

    pub(crate) fn move_entity(&mut self, entity: Entity, from: IVec2, to: IVec2) {
        if let Some(entry) = self.take(from, entity) {
            self.put(to, entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_entry_is_on_top_and_a_tile_has_the_flags_of_its_whole_pile() {
        let mut world = World::new();
        let mut piles = Piles::<u8>::new(IVec2::new(2, 1));
        let mut add = |height, flags| {
            let entity = world.spawn_empty().id();
            piles.put(
                IVec2::ZERO,
                PileEntry {
                    entity,
                    height,
                    flags,
                },
            );
            entity
        };
        let high = add(1, 1);
        let early = add(0, 2);
        let late = add(0, 4);
        let order: Vec<_> = piles
            .at(IVec2::ZERO)
            .iter()
            .map(|entry| entry.entity)
            .collect();
        assert_eq!(order, [early, late, high]);

        piles.move_entity(high, IVec2::ZERO, IVec2::X);
        assert_eq!(piles.flags()[IVec2::ZERO], 6);
        assert_eq!(piles.flags()[IVec2::X], 1);
        assert_eq!(piles.top(IVec2::ZERO).unwrap().entity, late);
    }
}
