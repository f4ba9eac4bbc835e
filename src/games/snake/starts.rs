//! Where the snakes of a party start: one in each quarter of the pond, all heading anticlockwise.

use bevy::prelude::*;

use crate::grid::{
    sim::seats::MAX_SEATS,
    space::{direction::Direction, map::Grid},
};

/// For each start, whether its quarter is on the right and at the top, and its preferred heading.
/// The first two are opposite each other.
const QUARTERS: [(BVec2, Direction); MAX_SEATS] = [
    (BVec2::new(false, false), Direction::Right),
    (BVec2::new(true, true), Direction::Left),
    (BVec2::new(true, false), Direction::Up),
    (BVec2::new(false, true), Direction::Down),
];
/// A start needs this many open cells straight ahead of it.
const MIN_CLEAR_CELLS: usize = 2;
/// More open cells ahead make a start better, up to this many.
const IDEAL_CLEAR_CELLS: usize = 5;

/// Where a snake starts, and the direction in which it sets off.
#[derive(Clone, Copy)]
pub(super) struct SnakeStart {
    pub tile: IVec2,
    pub heading: Direction,
}

/// Finds as many starts as fit on the `open` cells. No two snakes' first moves cross.
pub(super) fn find_party_starts(mut open: Grid<bool>) -> Vec<SnakeStart> {
    let size = open.size();
    let mut starts = Vec::new();
    for (quarter, preferred) in QUARTERS {
        // The search is mirrored like the quarter, so a symmetrical pond gets symmetrical starts.
        let mirrored = |tile: IVec2| IVec2::select(quarter, size - 1 - tile, tile);
        let quarter_centre = mirrored(size / 4);
        let headings = [
            preferred,
            preferred.turned_left(),
            preferred.turned_right(),
            preferred.opposite(),
        ];
        let best = open
            .tiles()
            .map(mirrored)
            .flat_map(|tile| headings.map(|heading| SnakeStart { tile, heading }))
            .map(|start| (start, clear_path(&open, start).count()))
            .filter(|&(_, path_length)| path_length > MIN_CLEAR_CELLS)
            .min_by_key(|&(start, path_length)| {
                let missing_cells = IDEAL_CLEAR_CELLS + 1 - path_length;
                (missing_cells, start.tile.manhattan_distance(quarter_centre))
            });
        let Some((start, _)) = best else {
            break;
        };
        let reserved: Vec<IVec2> = clear_path(&open, start).take(MIN_CLEAR_CELLS + 1).collect();
        for tile in reserved {
            open[tile] = false;
        }
        starts.push(start);
    }
    starts
}

/// The start's own tile, and then the open cells straight ahead of it.
fn clear_path(open: &Grid<bool>, start: SnakeStart) -> impl Iterator<Item = IVec2> {
    (0..=IDEAL_CLEAR_CELLS as i32)
        .map(move |steps| start.tile + start.heading.step() * steps)
        .take_while(|&tile| open.get(tile) == Some(&true))
}
