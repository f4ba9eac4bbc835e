//! The board, which tracks its free cells so that bread can be placed in constant time.

use bevy::prelude::*;
use serde::Serialize;

use crate::grid::{sim::random::GameRng, space::map::Grid};

/// What is in one cell of the pond. A cell with bread on it is free.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum PondCell {
    Wall,
    /// Water that no duck can reach.
    CutOff,
    Duck,
    /// Open water, with the cell's index in the list of free cells.
    Free(usize),
}

impl PondCell {
    pub(super) fn is_free(&self) -> bool {
        matches!(self, Self::Free(_))
    }
}

/// The board that the snakes swim on.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Pond {
    pub cells: Grid<PondCell>,
    /// Choosing from this list takes one random number, however full the board is.
    free: Vec<IVec2>,
    rng: GameRng,
}

impl Pond {
    pub(super) fn new(walls: &Grid<bool>, seed: u64) -> Self {
        let mut pond = Self {
            cells: walls.filled(PondCell::Wall),
            free: Vec::new(),
            rng: GameRng::new(seed),
        };
        for tile in walls.tiles().filter(|&tile| !walls[tile]) {
            pond.vacate(tile);
        }
        pond
    }

    /// Returns a copy whose bread falls as `seed` decides.
    pub(super) fn with_seed(&self, seed: u64) -> Self {
        Self {
            rng: GameRng::new(seed),
            ..self.clone()
        }
    }

    /// Lists the free cells in reading order, whatever order they became free in.
    pub(super) fn sort_free_cells(&mut self) {
        self.free.clear();
        for tile in self.cells.tiles() {
            if self.cells[tile].is_free() {
                self.vacate(tile);
            }
        }
    }

    /// Whether the tile is open water. A tile outside the board is not.
    pub(super) fn is_free(&self, tile: IVec2) -> bool {
        self.cells.get(tile).is_some_and(PondCell::is_free)
    }

    pub(super) fn free_cell_count(&self) -> usize {
        self.free.len()
    }

    /// Marks an occupied tile as free.
    pub(super) fn vacate(&mut self, tile: IVec2) {
        self.cells[tile] = PondCell::Free(self.free.len());
        self.free.push(tile);
    }

    /// Marks a tile as having a duck on it.
    pub(super) fn occupy(&mut self, tile: IVec2) {
        self.fill(tile, PondCell::Duck);
    }

    /// Marks a tile as water that no duck can reach, so that no bread falls on it.
    pub(super) fn cut_off(&mut self, tile: IVec2) {
        self.fill(tile, PondCell::CutOff);
    }

    fn fill(&mut self, tile: IVec2, contents: PondCell) {
        if let PondCell::Free(index) = std::mem::replace(&mut self.cells[tile], contents) {
            self.free.swap_remove(index);
            // The last free cell has moved into the gap, so its stored index must follow.
            if let Some(&moved) = self.free.get(index) {
                self.cells[moved] = PondCell::Free(index);
            }
        }
    }

    /// Picks a free cell at random, or returns `None` if the pond is full.
    pub(super) fn random_free_cell(&mut self) -> Option<IVec2> {
        let index = self.rng.next_below(self.free.len());
        self.free.get(index).copied()
    }
}
