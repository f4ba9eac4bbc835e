//! Finding out whether anyone is in the way of a door, a block or a turnstile.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::devices::ducklings::DucklingTrail;
use crate::{
    games::duckman::maze::Maze,
    grid::space::{
        movement::Speed,
        position::{Position, TILE},
    },
};

/// Everyone that a tile must not close on: ducks, enemies, and the path ahead of any duckling.
#[derive(SystemParam)]
pub(super) struct Occupants<'w, 's> {
    actors: Query<'w, 's, &'static Position, With<Speed>>,
    trails: Query<'w, 's, &'static DucklingTrail>,
}

impl Occupants<'_, '_> {
    /// Returns whether `tile` can become solid without anyone being in it or on the way into it.
    pub(super) fn is_clear(&self, maze: &Maze, tile: IVec2) -> bool {
        let trail_points = self.trails.iter().flat_map(DucklingTrail::points);
        let mut positions = self.actors.iter().copied().chain(trail_points);
        !positions.any(|position| overlaps_tile(maze, position, tile))
    }
}

/// Returns whether an actor at `position` is on `tile`, or between it and a neighbouring tile.
pub(super) fn overlaps_tile(maze: &Maze, position: Position, tile: IVec2) -> bool {
    maze.is_within(position, Position::centre_of(tile), TILE)
}
