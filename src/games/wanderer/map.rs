//! The contents of every cell in a cave.
//!
//! Objects are not entities. A cell is one byte, so that the solver can afford a checkpoint per
//! step.

use bevy::prelude::*;
use serde::Serialize;

use super::objects::{BABY, CaveObject, DUCK, EARTH, OBJECTS, ObjectFlags};
use crate::grid::space::map::Grid;

/// One cell: its object, whether that object is moving, and whether a baby is on top of it.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct CaveCell(pub(super) u8);

impl CaveCell {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const DUCK: Self = Self::from_symbol(DUCK.symbol);
    pub(super) const EARTH: Self = Self::from_symbol(EARTH);

    /// The bits that hold the object's position in [`OBJECTS`], counted from 1. Zero means no
    /// object.
    const OBJECT_BITS: u8 = 0b1_1111;
    /// This bit is set when a boulder or an arrow takes a step, and cleared when it fails to.
    const MOVING_BIT: u8 = 1 << 5;
    const BABY_BIT: u8 = 1 << 6;

    /// Returns the cell for a symbol. A symbol that is not an object gives an empty cell.
    pub(super) const fn from_symbol(symbol: char) -> Self {
        let mut number = OBJECTS.len();
        while number > 0 && OBJECTS[number - 1].symbol != symbol {
            number -= 1;
        }
        Self(number as u8)
    }

    /// Returns the cell's object, ignoring any baby on top.
    pub(crate) fn object(self) -> Option<&'static CaveObject> {
        // For an empty cell the index wraps round, and so is out of range.
        OBJECTS.get(usize::from(self.0 & Self::OBJECT_BITS).wrapping_sub(1))
    }

    /// Returns the baby on top of the cell if there is one, and otherwise the cell's object.
    pub(crate) fn top(self) -> Option<&'static CaveObject> {
        if self.0 & Self::BABY_BIT == 0 {
            self.object()
        } else {
            Some(&BABY)
        }
    }

    /// Returns whether the cell's object has any of `flags`, ignoring any baby on top.
    pub(crate) fn has(self, flags: ObjectFlags) -> bool {
        // The solver calls this for every cell of every state, so it is one look-up with no branch.
        const FLAGS_BY_NUMBER: [ObjectFlags; CaveCell::OBJECT_BITS as usize + 1] = {
            let mut table = [ObjectFlags::empty(); _];
            let mut index = 0;
            while index < OBJECTS.len() {
                table[index + 1] = OBJECTS[index].flags;
                index += 1;
            }
            table
        };
        FLAGS_BY_NUMBER[usize::from(self.0 & Self::OBJECT_BITS)].intersects(flags)
    }

    /// Returns a cell with the same object, at rest and with no baby on top.
    pub(crate) fn object_only(self) -> Self {
        Self(self.0 & Self::OBJECT_BITS)
    }
}

/// The cells of the cave that is being played.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct CaveMap {
    cells: Grid<CaveCell>,
    /// The tile of each baby. A baby is off this list between its step and the `PlaceBaby` job.
    babies: Vec<IVec2>,
}

impl CaveMap {
    pub(super) fn new(symbols: &Grid<char>) -> Self {
        let mut map = Self {
            cells: symbols.map(|&symbol| CaveCell::from_symbol(symbol)),
            babies: Vec::new(),
        };
        // A baby is never a cell's object: it starts on top of an empty cell.
        for tile in symbols.tiles().filter(|&tile| symbols[tile] == BABY.symbol) {
            map.replace(tile, CaveCell::EMPTY);
            map.add_baby(tile);
        }
        map
    }

    pub(crate) fn cells(&self) -> &Grid<CaveCell> {
        &self.cells
    }

    pub(crate) fn babies(&self) -> &[IVec2] {
        &self.babies
    }

    /// Replaces a tile's contents and returns the old ones. Any baby stays on top.
    pub(super) fn replace(&mut self, tile: IVec2, new: CaveCell) -> CaveCell {
        let cell = &mut self.cells[tile];
        let old = CaveCell(cell.0 & !CaveCell::BABY_BIT);
        cell.0 = new.0 | (cell.0 & CaveCell::BABY_BIT);
        old
    }

    /// Sets whether a tile's object is moving, and returns whether it was moving before.
    pub(super) fn set_moving(&mut self, tile: IVec2, is_moving: bool) -> bool {
        self.set_bit(tile, CaveCell::MOVING_BIT, is_moving)
    }

    pub(super) fn add_baby(&mut self, tile: IVec2) {
        self.babies.push(tile);
        self.set_bit(tile, CaveCell::BABY_BIT, true);
    }

    pub(super) fn remove_baby(&mut self, tile: IVec2) {
        if let Some(index) = self.babies.iter().position(|&baby| baby == tile) {
            self.babies.swap_remove(index);
        }
        // Several babies can share a tile.
        self.set_bit(tile, CaveCell::BABY_BIT, self.babies.contains(&tile));
    }

    /// Sets or clears a bit, and returns whether it was set before.
    fn set_bit(&mut self, tile: IVec2, bit: u8, is_set: bool) -> bool {
        let CaveCell(bits) = &mut self.cells[tile];
        let was_set = *bits & bit != 0;
        *bits = if is_set { *bits | bit } else { *bits & !bit };
        was_set
    }
}
