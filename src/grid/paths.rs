//! Distance maps: how many steps every tile is from a goal.

use bevy::math::IVec2;

use super::space::{Direction, Grid};

pub(crate) const UNREACHABLE: u32 = u32::MAX;

/// Steps from the nearest of `goals` to each tile, in four directions through `open` cells.
pub(crate) fn distances<T>(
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
