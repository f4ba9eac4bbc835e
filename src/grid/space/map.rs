//! `Grid`, a rectangular map with one value for each tile.

use std::ops::{Index, IndexMut};

use bevy::math::IVec2;
use serde::Serialize;

use super::{
    direction::Direction,
    position::{Position, TILE},
};

/// A rectangular map with one value for each tile. Its edges may wrap around.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Grid<T> {
    size: IVec2,
    wraps: bool,
    /// The values in reading order: top row first, and each row from the left.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Creates a grid that does not wrap, by calling `value` for each tile in reading order.
    pub(crate) fn from_fn(size: IVec2, value: impl FnMut(IVec2) -> T) -> Self {
        Self {
            size,
            wraps: false,
            cells: tiles_in_reading_order(size).map(value).collect(),
        }
    }

    pub(crate) fn with_wrapping(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    /// Creates a grid of the same size and wrapping, with `value` on every tile.
    pub(crate) fn filled<U: Clone>(&self, value: U) -> Grid<U> {
        Grid {
            size: self.size,
            wraps: self.wraps,
            cells: vec![value; self.cells.len()],
        }
    }

    pub(crate) fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            wraps: self.wraps,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.size
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wraps
    }

    pub(crate) fn contains(&self, tile: IVec2) -> bool {
        (0..self.size.x).contains(&tile.x) && (0..self.size.y).contains(&tile.y)
    }

    pub(crate) fn get(&self, tile: IVec2) -> Option<&T> {
        self.contains(tile).then(|| &self[tile])
    }

    /// Returns the next tile in a direction. At an edge, that tile is on the far side if the map
    /// wraps, and outside the map if it does not.
    pub(crate) fn neighbour(&self, tile: IVec2, direction: Direction) -> IVec2 {
        let next = tile + direction.step();
        if self.wraps && !self.contains(next) {
            next.rem_euclid(self.size)
        } else {
            next
        }
    }

    /// Brings a position that has left a wrapping map back in on the far side.
    pub(crate) fn wrap(&self, position: Position) -> Position {
        if self.wraps {
            Position::from_point(position.point().rem_euclid(self.size * TILE))
        } else {
            position
        }
    }

    /// Returns the shortest offset from one position to another, which may cross a wrapping edge.
    pub(crate) fn offset(&self, from: Position, to: Position) -> IVec2 {
        let direct = to.point() - from.point();
        if !self.wraps {
            return direct;
        }
        // Beyond half of the map, going round the other way is shorter.
        let span = self.size * TILE;
        (direct + span / 2).rem_euclid(span) - span / 2
    }

    /// Returns every tile in reading order: top row first, and each row from the left.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> + use<T> {
        tiles_in_reading_order(self.size)
    }

    /// Returns every tile with its value, in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (IVec2, &T)> {
        self.tiles().zip(&self.cells)
    }

    /// Returns every value in reading order, for searches that refer to tiles by index.
    pub(crate) fn values(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.cells.iter_mut()
    }

    /// Writes the map as text, top row first.
    pub(crate) fn to_rows(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        self.cells
            .chunks(self.size.x as usize)
            .map(|row| row.iter().map(&symbol).collect())
            .collect()
    }

    /// Returns the tile at an index into [`Self::values`].
    pub(crate) fn tile_at(&self, index: usize) -> IVec2 {
        let column = index as i32 % self.size.x;
        let row_from_top = index as i32 / self.size.x;
        IVec2::new(column, self.size.y - 1 - row_from_top)
    }

    /// Returns a tile's index into [`Self::values`].
    pub(crate) fn index_of(&self, tile: IVec2) -> usize {
        debug_assert!(self.contains(tile), "{tile} is off the map");
        let row_from_top = self.size.y - 1 - tile.y;
        (row_from_top * self.size.x + tile.x) as usize
    }
}

impl Grid<char> {
    /// Returns the tiles that hold any of `symbols`, in reading order.
    pub(crate) fn find(&self, symbols: &str) -> impl Iterator<Item = IVec2> {
        self.iter()
            .filter(|&(_, &symbol)| symbols.contains(symbol))
            .map(|(tile, _)| tile)
    }
}

fn tiles_in_reading_order(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y)
        .rev()
        .flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

impl<T> Index<IVec2> for Grid<T> {
    type Output = T;

    fn index(&self, tile: IVec2) -> &T {
        &self.cells[self.index_of(tile)]
    }
}

impl<T> IndexMut<IVec2> for Grid<T> {
    fn index_mut(&mut self, tile: IVec2) -> &mut T {
        let index = self.index_of(tile);
        &mut self.cells[index]
    }
}
