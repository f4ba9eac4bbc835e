//! Where things are: positions, directions and maps. The origin is bottom left and y points up.

use std::ops::{Index, IndexMut};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Position units in one tile.
pub(crate) const TILE: i32 = 100;
pub(crate) const HALF_TILE: i32 = TILE / 2;

/// A point on the map, in hundredths of a tile from its bottom-left corner.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct Position {
    /// Grows rightwards.
    pub x: i32,
    /// Grows upwards.
    pub y: i32,
}

impl Position {
    pub(crate) fn centre_of(tile: IVec2) -> Self {
        Self::from_point(tile * TILE + HALF_TILE)
    }

    pub(crate) fn from_point(point: IVec2) -> Self {
        Self {
            x: point.x,
            y: point.y,
        }
    }

    pub(crate) fn point(self) -> IVec2 {
        IVec2::new(self.x, self.y)
    }

    pub(crate) fn tile(self) -> IVec2 {
        self.point().div_euclid(IVec2::splat(TILE))
    }

    pub(crate) fn offset_from_centre(self) -> IVec2 {
        self.point().rem_euclid(IVec2::splat(TILE)) - HALF_TILE
    }

    /// How far beyond its tile's centre this is, looking along `facing`; negative before it.
    pub(crate) fn past_centre(self, facing: Direction) -> i32 {
        self.offset_from_centre().dot(facing.step())
    }

    pub(crate) fn snapped(self) -> Self {
        Self::centre_of(self.tile())
    }

    pub(crate) fn moved(self, direction: Direction, distance: i32) -> Self {
        Self::from_point(self.point() + direction.step() * distance)
    }
}

/// The way that something faces.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(Component)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

impl Direction {
    /// Counter-clockwise, in the order of the variants.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub(crate) fn step(self) -> IVec2 {
        match self {
            Self::Up => IVec2::Y,
            Self::Left => IVec2::NEG_X,
            Self::Down => IVec2::NEG_Y,
            Self::Right => IVec2::X,
        }
    }

    pub(crate) fn turned_left(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn turned_right(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The same with x and y swapped.
    pub(crate) fn transposed(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub(crate) fn is_perpendicular_to(self, other: Self) -> bool {
        self.is_vertical() != other.is_vertical()
    }
}

/// One value for each tile of a rectangular map, whose edges may join up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid<T> {
    size: IVec2,
    wraps: bool,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_fn(size: IVec2, value: impl FnMut(IVec2) -> T) -> Self {
        Self {
            size,
            wraps: false,
            cells: tiles_within(size).map(value).collect(),
        }
    }

    pub(crate) fn with_wrapping(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    /// A grid of the same shape, with `value` everywhere.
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

    /// The next tile that way: across the edge if the map wraps, and otherwise perhaps outside it.
    pub(crate) fn neighbour(&self, tile: IVec2, direction: Direction) -> IVec2 {
        let next = tile + direction.step();
        if self.wraps && !self.contains(next) {
            next.rem_euclid(self.size)
        } else {
            next
        }
    }

    pub(crate) fn wrap(&self, position: Position) -> Position {
        if self.wraps {
            Position::from_point(position.point().rem_euclid(self.size * TILE))
        } else {
            position
        }
    }

    /// The shortest way from one position to another, which may cross an edge.
    pub(crate) fn offset(&self, from: Position, to: Position) -> IVec2 {
        let (direct, span) = (to.point() - from.point(), self.size * TILE);
        if self.wraps {
            (direct + span / 2).rem_euclid(span) - span / 2
        } else {
            direct
        }
    }

    /// Every tile in reading order: top row first, left to right.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> + use<T> {
        tiles_within(self.size)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (IVec2, &T)> {
        self.tiles().zip(&self.cells)
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.cells.iter_mut()
    }

    /// The map as text, top row first.
    pub(crate) fn to_rows(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        self.cells
            .chunks(self.size.x as usize)
            .map(|row| row.iter().map(&symbol).collect())
            .collect()
    }

    /// Every value in reading order, for searches that number the tiles.
    pub(crate) fn values(&self) -> &[T] {
        &self.cells
    }

    /// The tile that has this number in reading order.
    pub(crate) fn tile_at(&self, slot: usize) -> IVec2 {
        IVec2::new(
            slot as i32 % self.size.x,
            self.size.y - 1 - slot as i32 / self.size.x,
        )
    }

    /// A tile's number in reading order.
    pub(crate) fn index_of(&self, tile: IVec2) -> usize {
        debug_assert!(self.contains(tile), "{tile} is off the map");
        ((self.size.y - 1 - tile.y) * self.size.x + tile.x) as usize
    }
}

fn tiles_within(size: IVec2) -> impl Iterator<Item = IVec2> {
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
        let slot = self.index_of(tile);
        &mut self.cells[slot]
    }
}
