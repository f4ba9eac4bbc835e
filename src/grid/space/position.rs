//! The components that say where an entity is: `Position` between tiles, or `Tile` on whole tiles.

use bevy::prelude::*;
use serde::Serialize;

use super::direction::Direction;

/// The width of a tile, in the units of a [`Position`].
pub(crate) const TILE: i32 = 100;
pub(crate) const HALF_TILE: i32 = TILE / 2;

/// The tile of an entity that jumps from tile to tile, and is never between two.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Tile(pub IVec2);

/// A point on the map, in hundredths of a tile from its bottom-left corner.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[reflect(Component)]
pub struct Position {
    /// The distance from the left edge.
    pub x: i32,
    /// The distance from the bottom edge.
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

    /// Returns the tile that contains this position. A tile includes its left and bottom edges.
    pub(crate) fn tile(self) -> IVec2 {
        self.point().div_euclid(IVec2::splat(TILE))
    }

    pub(crate) fn offset_from_centre(self) -> IVec2 {
        self.point().rem_euclid(IVec2::splat(TILE)) - HALF_TILE
    }

    /// Returns how far this position is past its tile's centre in the direction `facing`.
    /// The distance is negative before the centre.
    pub(crate) fn past_centre(self, facing: Direction) -> i32 {
        self.offset_from_centre().dot(facing.step())
    }

    /// Returns the centre of this position's tile.
    pub(crate) fn snapped(self) -> Self {
        Self::centre_of(self.tile())
    }

    pub(crate) fn moved(self, direction: Direction, distance: i32) -> Self {
        Self::from_point(self.point() + direction.step() * distance)
    }
}
