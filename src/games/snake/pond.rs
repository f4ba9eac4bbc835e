//! The board: which cells are free, and where the bread falls.

use bevy::prelude::*;

use crate::grid::{
    level::loaded::Options,
    sim::{random::GameRng, tick::Status},
    space::{piles::Tile, position::Grid},
};

#[derive(Component, Clone)]
pub(crate) struct Bread;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PondCell {
    Wall,
    Duck,
    /// With its place in the list of free cells.
    Free(usize),
}

#[derive(Resource, Clone)]
pub(crate) struct Pond {
    pub cells: Grid<PondCell>,
    /// Kept as a list, so that choosing among them takes one roll however full the board is.
    free: Vec<IVec2>,
    dice: GameRng,
}

impl Pond {
    pub(super) fn new(walls: &Grid<bool>, seed: u64) -> Self {
        let mut pond = Self {
            cells: walls.filled(PondCell::Wall),
            free: Vec::new(),
            dice: GameRng::new(seed),
        };
        walls
            .tiles()
            .filter(|&tile| !walls[tile])
            .for_each(|tile| pond.vacate(tile));
        pond
    }

    pub(super) fn is_free(&self, tile: IVec2) -> bool {
        matches!(self.cells.get(tile), Some(PondCell::Free(_)))
    }

    pub(super) fn free_cell_count(&self) -> usize {
        self.free.len()
    }

    pub(super) fn vacate(&mut self, tile: IVec2) {
        self.cells[tile] = PondCell::Free(self.free.len());
        self.free.push(tile);
    }

    pub(super) fn occupy(&mut self, tile: IVec2) {
        if let PondCell::Free(index) = std::mem::replace(&mut self.cells[tile], PondCell::Duck) {
            self.free.swap_remove(index);
            if let Some(&moved) = self.free.get(index) {
                self.cells[moved] = PondCell::Free(index);
            }
        }
    }

    pub(super) fn random_free_cell(&mut self) -> Option<IVec2> {
        self.free
            .get(self.dice.next_below(self.free.len()))
            .copied()
    }
}

/// Replaces bread that has been eaten. With nowhere left to put it, a lone player has won.
pub(super) fn scatter_bread(
    mut commands: Commands,
    (mut pond, mut status, options): (ResMut<Pond>, ResMut<Status>, Res<Options>),
    bread: Single<(Entity, &mut Tile), With<Bread>>,
) {
    let (entity, mut tile) = bread.into_inner();
    if pond.is_free(tile.0) {
        return;
    }
    match pond.random_free_cell() {
        Some(free) => tile.0 = free,
        None => {
            commands.entity(entity).despawn();
            if !options.is_party() {
                *status = Status::Won;
            }
        }
    }
}
