//! The four directions on a grid.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The direction that an entity faces or moves in.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[reflect(Component)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards greater y.
    Up,
    /// Towards smaller x.
    Left,
    /// Towards smaller y.
    Down,
    /// Towards greater x.
    Right,
}

impl Direction {
    /// Every direction, counter-clockwise. `direction as usize` is an index into this list.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// Returns the offset of the next tile in this direction.
    pub(crate) fn step(self) -> IVec2 {
        const STEPS: [IVec2; 4] = [IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y, IVec2::X];
        STEPS[self as usize]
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

    /// Returns this direction with x and y swapped: up becomes right, and left becomes down.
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
