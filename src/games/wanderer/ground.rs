//! What lies in each cell of a cave. It is one byte a cell, so that the solver can afford a checkpoint at every step.

use bevy::prelude::*;

use super::legend::{BABY, CaveObject, DUCK, LEGEND, ObjectFlags};
use crate::grid::space::position::Grid;

/// A thing or none, whether it is moving, and whether a baby is on top of it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CaveCell(pub(super) u8);

impl CaveCell {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const DUCK: Self = Self::of(DUCK.symbol);
    pub(super) const EARTH: Self = Self::of(':');
    /// These bits count along the legend from 1.
    const THING: u8 = 0b1_1111;
    /// Set by the step of a boulder or an arrow, and cleared by an attempt that leaves it where it is.
    const MOVING: u8 = 1 << 5;
    const COVERED: u8 = 1 << 6;

    pub(super) const fn of(symbol: char) -> Self {
        let mut number = LEGEND.len();
        while number > 0 && LEGEND[number - 1].symbol != symbol {
            number -= 1;
        }
        Self(number as u8)
    }

    /// What lies here, under any babies.
    pub(crate) fn thing(self) -> Option<&'static CaveObject> {
        LEGEND.get(usize::from(self.0 & Self::THING).wrapping_sub(1))
    }

    pub(crate) fn top(self) -> Option<&'static CaveObject> {
        if self.0 & Self::COVERED == 0 {
            self.thing()
        } else {
            Some(&BABY)
        }
    }

    /// Whether what lies here, under any babies, has one of these properties.
    pub(crate) fn is(self, any: ObjectFlags) -> bool {
        const PROPERTIES: [ObjectFlags; CaveCell::THING as usize + 1] = {
            let (mut all, mut number) = ([ObjectFlags::empty(); _], LEGEND.len());
            while number > 0 {
                all[number] = LEGEND[number - 1].is;
                number -= 1;
            }
            all
        };
        PROPERTIES[usize::from(self.0 & Self::THING)].intersects(any)
    }

    /// The thing alone, at rest and with no baby.
    pub(crate) fn bare(self) -> Self {
        Self(self.0 & Self::THING)
    }
}

#[derive(Resource, Clone)]
pub(crate) struct CaveMap {
    cells: Grid<CaveCell>,
    /// Where each baby is, but for those that are absent in the middle of a turn.
    babies: Vec<IVec2>,
}

impl CaveMap {
    pub(super) fn new(map: &Grid<char>) -> Self {
        let mut ground = Self {
            cells: map.map(|&symbol| CaveCell::of(symbol)),
            babies: Vec::new(),
        };
        for tile in map.tiles().filter(|&tile| map[tile] == BABY.symbol) {
            ground.put(tile, CaveCell::EMPTY);
            ground.cover(tile);
        }
        ground
    }

    pub(crate) fn cells(&self) -> &Grid<CaveCell> {
        &self.cells
    }

    pub(crate) fn babies(&self) -> &[IVec2] {
        &self.babies
    }

    /// Replaces what lies under any babies, and gives what was there.
    pub(super) fn put(&mut self, tile: IVec2, new: CaveCell) -> CaveCell {
        let cell = &mut self.cells[tile];
        let old = CaveCell(cell.0 & !CaveCell::COVERED);
        cell.0 = new.0 | (cell.0 & CaveCell::COVERED);
        old
    }

    /// Gives what the flag was.
    pub(super) fn set_moving(&mut self, tile: IVec2, is_moving: bool) -> bool {
        self.set(tile, CaveCell::MOVING, is_moving)
    }

    pub(super) fn cover(&mut self, tile: IVec2) {
        self.babies.push(tile);
        self.set(tile, CaveCell::COVERED, true);
    }

    pub(super) fn uncover(&mut self, tile: IVec2) {
        if let Some(index) = self.babies.iter().position(|&baby| baby == tile) {
            self.babies.swap_remove(index);
        }
        self.set(tile, CaveCell::COVERED, self.babies.contains(&tile));
    }

    fn set(&mut self, tile: IVec2, flag: u8, is_set: bool) -> bool {
        let CaveCell(bits) = &mut self.cells[tile];
        let was_set = *bits & flag != 0;
        *bits = if is_set { *bits | flag } else { *bits & !flag };
        was_set
    }
}
