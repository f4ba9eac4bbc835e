//! Choosing the tile where each seat's duck starts.

use bevy::prelude::*;

use super::{part_tiles, tiles};
use crate::{
    games::duckman::maze::{Maze, MoverKind},
    grid::space::paths::UNREACHABLE,
};

/// Returns the starts that a level marks, in seat order.
///
/// These are `listed` and then the map's duck tiles. If there are none, they are the map's digits.
pub(crate) fn marked_starts(maze: &Maze, listed: Option<IVec2>) -> Vec<IVec2> {
    let mut starts = Vec::from_iter(listed);
    starts.extend(maze.tiles_with(tiles::DUCK));
    if starts.is_empty() {
        starts.extend(maze.symbols.find(tiles::DIGITS));
        starts.sort_by_key(|&tile| maze.symbols[tile]);
    }
    starts
}

/// Adds the free tiles nearest to the first start, until each of the `players` has a start.
///
/// The result is shorter than that if the maze has no room. Enemies' homes are used last.
pub(crate) fn add_missing_starts(
    players: usize,
    mut starts: Vec<IVec2>,
    maze: &Maze,
    enemy_homes: &[IVec2],
) -> Vec<IVec2> {
    if starts.len() >= players {
        return starts;
    }
    let distances = maze.distances_from([starts[0]], MoverKind::Duck);
    let mut free_tiles: Vec<IVec2> = distances
        .tiles()
        .filter(|&tile| distances[tile] != UNREACHABLE && !starts.contains(&tile))
        .filter(|&tile| !maze.has_parts || part_tiles::find_part(maze.symbols[tile]).is_none())
        .collect();
    // The second duck sets off to the right, so of two equally near tiles it gets the right one.
    free_tiles.sort_by_cached_key(|tile| (enemy_homes.contains(tile), distances[*tile], -tile.x));
    starts.extend(free_tiles);
    starts.truncate(players);
    starts
}
