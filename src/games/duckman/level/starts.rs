//! Where the ducks start in a maze.

use bevy::prelude::*;

use crate::{
    games::duckman::maze::MazeTerrain,
    grid::space::{
        paths::{UNREACHABLE, distance_map},
        position::Grid,
    },
};

const DIGITS: &str = "123456789";

/// The starts that a map gives, in seat order: `listed` and each 'P', or with none of those, its digits.
pub(crate) fn marked_starts(symbols: &Grid<char>, listed: Option<IVec2>) -> Vec<IVec2> {
    let mut starts: Vec<IVec2> = listed.into_iter().chain(symbols.find("P")).collect();
    if starts.is_empty() {
        starts.extend(symbols.find(DIGITS));
        starts.sort_by_key(|&tile| symbols[tile]);
    }
    starts
}

/// Adds the nearest free tiles to the first start, until there is one for each player or there are no more.
pub(crate) fn add_missing_starts(
    players: usize,
    mut starts: Vec<IVec2>,
    ground: &Grid<MazeTerrain>,
    enemies: &[IVec2],
) -> Vec<IVec2> {
    if starts.len() < players {
        let steps = distance_map(ground, [starts[0]], MazeTerrain::admits_duck);
        let mut near: Vec<IVec2> = steps
            .tiles()
            .filter(|&tile| steps[tile] != UNREACHABLE && !starts.contains(&tile))
            .collect();
        // The second duck sets off to the right, so she starts on that side.
        near.sort_by_cached_key(|tile| (enemies.contains(tile), steps[*tile], -tile.x));
        starts.extend(near);
        starts.truncate(players);
    }
    starts
}
