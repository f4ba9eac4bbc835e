//! Where several lines start: one in each quarter of the pond, all setting off the same way round it.

use bevy::prelude::*;

use crate::grid::{
    sim::seats::MAX_SEATS,
    space::position::{Direction, Grid},
};

/// Each start's quarter and heading. The first two are opposite each other.
const QUARTERS: [(BVec2, Direction); MAX_SEATS] = [
    (BVec2::new(false, false), Direction::Right),
    (BVec2::new(true, true), Direction::Left),
    (BVec2::new(true, false), Direction::Up),
    (BVec2::new(false, true), Direction::Down),
];
/// The cells of clear water that a line must have before it, and that it should have.
const RUN: (usize, usize) = (2, 5);

#[derive(Clone, Copy)]
pub(super) struct SnakeStart {
    pub tile: IVec2,
    pub heading: Direction,
}

/// As many starts as there is room for on the cells that are `open`. No line's first cells cross another's.
pub(super) fn for_party(mut open: Grid<bool>) -> Vec<SnakeStart> {
    let (size, mut starts) = (open.size(), Vec::new());
    for (quarter, usual) in QUARTERS {
        // Mirrored like the quarter, so that a pond which is the same all round gives each the same start.
        let mirrored = |tile: IVec2| IVec2::select(quarter, size - 1 - tile, tile);
        let ideal = mirrored(size / 4);
        let ways = [
            usual,
            usual.turned_left(),
            usual.turned_right(),
            usual.opposite(),
        ];
        let choices = open
            .tiles()
            .map(mirrored)
            .flat_map(|tile| ways.map(|heading| SnakeStart { tile, heading }));
        let runs = choices
            .map(|start| (start, run_from(&open, start).count()))
            .filter(|&(_, cells)| cells > RUN.0);
        let cost = |&(start, cells): &(SnakeStart, usize)| {
            (RUN.1 + 1 - cells, start.tile.manhattan_distance(ideal))
        };
        let Some((start, _)) = runs.min_by_key(cost) else {
            break;
        };
        Vec::from_iter(run_from(&open, start).take(RUN.0 + 1))
            .into_iter()
            .for_each(|tile| open[tile] = false);
        starts.push(start);
    }
    starts
}

/// The start, and the open cells straight ahead of it.
fn run_from(
    open: &Grid<bool>,
    SnakeStart { tile, heading }: SnakeStart,
) -> impl Iterator<Item = IVec2> {
    let ahead = (0..=RUN.1 as i32).map(move |cells| tile + heading.step() * cells);
    ahead.take_while(|&tile| open.get(tile) == Some(&true))
}
