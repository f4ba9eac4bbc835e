//! A pile of entities in every cell, and each cell's properties as one bit field.

use std::ops::BitOr;

use bevy::{ecs::entity::MapEntities, prelude::*};

use super::position::Grid;

/// The cell of something that is only ever in whole cells.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile(pub IVec2);

#[derive(Clone, Copy)]
pub(crate) struct PileEntry<F> {
    pub entity: Entity,
    /// Higher things lie on lower ones; of equals, the later on the earlier.
    pub height: u8,
    pub flags: F,
}

#[derive(Resource, Clone)]
#[component(map_entities)]
pub(crate) struct Piles<F> {
    piles: Grid<Vec<PileEntry<F>>>,
    flags: Grid<F>,
}

impl<F> MapEntities for Piles<F> {
    fn map_entities<M: EntityMapper>(&mut self, ids: &mut M) {
        self.piles
            .values_mut()
            .flatten()
            .for_each(|thing| thing.entity.map_entities(ids));
    }
}

impl<F: Copy + Default + BitOr<Output = F>> Piles<F> {
    pub(crate) fn new(size: IVec2) -> Self {
        Self {
            piles: Grid::from_fn(size, |_| Vec::new()),
            flags: Grid::from_fn(size, |_| F::default()),
        }
    }

    /// For each cell, the flags of everything in it together.
    pub(crate) fn flags(&self) -> &Grid<F> {
        &self.flags
    }

    /// From the bottom up. There is nothing outside the map.
    pub(crate) fn at(&self, tile: IVec2) -> &[PileEntry<F>] {
        self.piles.get(tile).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn top(&self, tile: IVec2) -> Option<PileEntry<F>> {
        self.at(tile).last().copied()
    }

    pub(crate) fn put(&mut self, tile: IVec2, thing: PileEntry<F>) {
        let pile = &mut self.piles[tile];
        pile.insert(
            pile.partition_point(|lower| lower.height <= thing.height),
            thing,
        );
        self.flags[tile] = self.flags[tile] | thing.flags;
    }

    pub(crate) fn take(&mut self, tile: IVec2, entity: Entity) -> Option<PileEntry<F>> {
        let pile = &mut self.piles[tile];
        let taken = pile.remove(pile.iter().position(|thing| thing.entity == entity)?);
        self.flags[tile] = pile
            .iter()
            .fold(F::default(), |flags, thing| flags | thing.flags);
        Some(taken)
    }

    pub(crate) fn move_entity(&mut self, entity: Entity, from: IVec2, to: IVec2) {
        if let Some(thing) = self.take(from, entity) {
            self.put(to, thing);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_is_on_top_and_a_cell_has_the_flags_of_its_whole_pile() {
        let (mut world, mut piles) = (World::new(), Piles::<u8>::new(IVec2::new(2, 1)));
        let [high, early, late] = [(1, 1), (0, 2), (0, 4)].map(|(height, flags)| {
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
        });
        assert_eq!(
            piles
                .at(IVec2::ZERO)
                .iter()
                .map(|thing| thing.entity)
                .collect::<Vec<_>>(),
            [early, late, high]
        );
        piles.move_entity(high, IVec2::ZERO, IVec2::X);
        assert_eq!(
            (piles.flags()[IVec2::ZERO], piles.flags()[IVec2::X]),
            (6, 1)
        );
        assert_eq!(piles.top(IVec2::ZERO).unwrap().entity, late);
    }
}
