//! Pathfinding: breadth-first distance maps in four directions, and Dijkstra's search in eight.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::math::{IRect, IVec2};

use super::{direction::Direction, map::Grid};

/// The distance of a tile that no path reaches.
pub(crate) const UNREACHABLE: u32 = u32::MAX;

/// Returns the number of steps from each tile to the nearest goal, moving in four directions
/// through open cells.
pub(crate) fn distance_map<T>(
    map: &Grid<T>,
    goals: impl IntoIterator<Item = IVec2>,
    is_open: impl Fn(&T) -> bool,
) -> Grid<u32> {
    let mut distances = map.filled(UNREACHABLE);
    let mut queue: Vec<IVec2> = goals.into_iter().collect();
    for &goal in &queue {
        distances[goal] = 0;
    }
    // Each tile is queued at most once, so a read index serves in place of removing from the front.
    let mut next_index = 0;
    while let Some(&tile) = queue.get(next_index) {
        next_index += 1;
        for direction in Direction::ALL {
            let neighbour = map.neighbour(tile, direction);
            if map.get(neighbour).is_some_and(&is_open) && distances[neighbour] == UNREACHABLE {
                distances[neighbour] = distances[tile] + 1;
                queue.push(neighbour);
            }
        }
    }
    distances
}

/// The offsets of a tile's eight neighbours: the four straight ones, and then the four diagonals.
pub(crate) const EIGHT_DIRECTIONS: [IVec2; 8] = [
    IVec2::Y,
    IVec2::NEG_Y,
    IVec2::NEG_X,
    IVec2::X,
    IVec2::new(-1, 1),
    IVec2::new(1, 1),
    IVec2::new(-1, -1),
    IVec2::new(1, -1),
];

/// The cost of a straight step. A diagonal step costs one more, so that paths do not zigzag.
pub(crate) const STEP_COST: u32 = 10;

/// Returns the first step of the cheapest path, in eight directions, to any goal other than `from`.
///
/// `extra_cost` gives the added cost of entering a tile, or `None` if the tile is blocked.
/// The search stays within `area`, edges included, so the size of the map does not slow it.
pub(crate) fn first_step_of_path(
    from: IVec2,
    area: IRect,
    extra_cost: impl Fn(IVec2) -> Option<u32>,
    is_goal: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    let width = area.width() + 1;
    let height = area.height() + 1;
    let index_of = |tile: IVec2| ((tile.y - area.min.y) * width + tile.x - area.min.x) as usize;
    let mut best_costs = vec![UNREACHABLE; (width * height) as usize];
    // Each entry carries its path's first direction, so the path never has to be traced back.
    let mut frontier = BinaryHeap::from([Reverse((0, 0, from.x, from.y))]);
    while let Some(Reverse((cost, first_direction, x, y))) = frontier.pop() {
        let tile = IVec2::new(x, y);
        if tile != from && is_goal(tile) {
            return Some(EIGHT_DIRECTIONS[first_direction]);
        }
        for (direction, step) in EIGHT_DIRECTIONS.into_iter().enumerate() {
            let next = tile + step;
            let is_diagonal = direction >= 4;
            let base_cost = cost + STEP_COST + u32::from(is_diagonal);
            if next == from || !area.contains(next) || best_costs[index_of(next)] <= base_cost {
                continue;
            }
            let best_cost = &mut best_costs[index_of(next)];
            let Some(extra) = extra_cost(next) else {
                // No path can beat a cost of zero, so the blocked tile is not asked about again.
                *best_cost = 0;
                continue;
            };
            let total_cost = base_cost + extra;
            if total_cost < *best_cost {
                *best_cost = total_cost;
                let first = if tile == from {
                    direction
                } else {
                    first_direction
                };
                frontier.push(Reverse((total_cost, first, next.x, next.y)));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_avoids_a_tile_that_costs_more_than_the_detour() {
        let first_step = |middle_cost: Option<u32>, height| {
            let extra_cost = |tile| {
                if tile == IVec2::X {
                    middle_cost
                } else {
                    Some(0)
                }
            };
            let is_goal = |tile| tile == IVec2::new(2, 0);
            first_step_of_path(
                IVec2::ZERO,
                IRect::new(0, 0, 2, height),
                extra_cost,
                is_goal,
            )
        };
        assert_eq!(first_step(Some(1), 1), Some(IVec2::X));
        assert_eq!(first_step(Some(5), 1), Some(IVec2::ONE));
        // An area of one row has no room for a detour.
        assert_eq!(first_step(Some(5), 0), Some(IVec2::X));
        assert_eq!(first_step(None, 0), None);
    }
}
