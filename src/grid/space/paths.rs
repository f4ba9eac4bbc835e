//! Distance maps, which say how many steps every tile is from a goal, and cheapest routes.

use std::{cmp::Reverse, collections::BinaryHeap};

use bevy::math::{IRect, IVec2};

use super::position::{Direction, Grid};

pub(crate) const UNREACHABLE: u32 = u32::MAX;

/// Steps from the nearest of `goals` to each tile, in four directions through `open` cells.
pub(crate) fn distance_map<T>(
    map: &Grid<T>,
    goals: impl IntoIterator<Item = IVec2>,
    open: impl Fn(&T) -> bool,
) -> Grid<u32> {
    let mut steps = map.filled(UNREACHABLE);
    let mut frontier: Vec<IVec2> = goals.into_iter().collect();
    for &goal in &frontier {
        steps[goal] = 0;
    }
    let mut done = 0;
    while let Some(&tile) = frontier.get(done) {
        done += 1;
        for direction in Direction::ALL {
            let next = map.neighbour(tile, direction);
            if map.get(next).is_some_and(&open) && steps[next] == UNREACHABLE {
                steps[next] = steps[tile] + 1;
                frontier.push(next);
            }
        }
    }
    steps
}

/// A step in each of eight directions, the straight ones first.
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

/// What a straight step costs a route. A diagonal one costs a little more, so that routes look direct.
pub(crate) const STEP_COST: u32 = 10;

/// The first step of the cheapest route in eight directions to any goal other than `from`.
/// `toll` is the extra cost of entering a tile, or none if it is closed. The search stays within
/// `area`, edges included, and takes no longer on a large map than on a small one.
pub(crate) fn first_step_of_path(
    from: IVec2,
    area: IRect,
    toll: impl Fn(IVec2) -> Option<u32>,
    is_goal: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    let width = area.width() + 1;
    let slot = |tile: IVec2| ((tile.y - area.min.y) * width + tile.x - area.min.x) as usize;
    let mut cheapest = vec![UNREACHABLE; (width * (area.height() + 1)) as usize];
    let mut frontier = BinaryHeap::from([Reverse((0, 0, from.x, from.y))]);
    while let Some(Reverse((cost, first, x, y))) = frontier.pop() {
        let tile = IVec2::new(x, y);
        if tile != from && is_goal(tile) {
            return Some(EIGHT_DIRECTIONS[first]);
        }
        for (way, step) in EIGHT_DIRECTIONS.into_iter().enumerate() {
            let (next, cost) = (tile + step, cost + STEP_COST + u32::from(way >= 4));
            if next == from || !area.contains(next) || cheapest[slot(next)] <= cost {
                continue;
            }
            match toll(next) {
                Some(toll) if cost + toll < cheapest[slot(next)] => {
                    cheapest[slot(next)] = cost + toll;
                    frontier.push(Reverse((
                        cost + toll,
                        if tile == from { way } else { first },
                        next.x,
                        next.y,
                    )));
                }
                Some(_) => {}
                None => cheapest[slot(next)] = 0,
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_goes_round_a_toll_that_costs_more_than_the_detour() {
        let step = |middle: Option<u32>, height| {
            let toll = |tile| if tile == IVec2::X { middle } else { Some(0) };
            first_step_of_path(IVec2::ZERO, IRect::new(0, 0, 2, height), toll, |tile| {
                tile == IVec2::new(2, 0)
            })
        };
        assert_eq!(step(Some(1), 1), Some(IVec2::X));
        assert_eq!(step(Some(5), 1), Some(IVec2::ONE));
        assert_eq!(step(Some(5), 0), Some(IVec2::X));
        assert_eq!(step(None, 0), None);
    }
}
