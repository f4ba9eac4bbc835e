//! How close a duck must be to eat food, or to touch another actor.

use bevy::prelude::*;

use super::maze::Maze;
use crate::grid::space::position::{HALF_TILE, Position};

/// Returns whether a duck at `duck` is close enough to eat what lies at the centre of `tile`.
pub(super) fn can_eat_at(duck: Position, tile: IVec2) -> bool {
    duck.tile() == tile && duck.offset_from_centre().length_squared() < HALF_TILE * HALF_TILE
}

/// Returns whether two actors are under half a tile apart on both axes, even across a joined edge.
pub(super) fn are_touching(maze: &Maze, duck: Position, other: Position) -> bool {
    maze.is_within(duck, other, HALF_TILE)
}
