//! Lists the tiles of the shapes that the tools draw: lines, rectangles and filled areas.

use bevy::prelude::*;

use crate::grid::space::{direction::Direction, map::Grid};

/// Returns the tiles of a line, including both ends. Each tile shares a side with the next, so a
/// diagonal wall has no gaps and a diagonal corridor can be walked.
pub(super) fn line(from: IVec2, to: IVec2) -> Vec<IVec2> {
    let distance = (to - from).abs();
    let direction = (to - from).signum();
    let mut covered = IVec2::ZERO;
    let mut tiles = vec![from];
    while covered != distance {
        // Step along the axis whose next tile edge the ideal line crosses first.
        let is_horizontal = (2 * covered.x + 1) * distance.y < (2 * covered.y + 1) * distance.x;
        covered += if is_horizontal { IVec2::X } else { IVec2::Y };
        tiles.push(from + covered * direction);
    }
    tiles
}

/// Iterates over the tiles of a filled rectangle, including both corners.
pub(super) fn rectangle(area: IRect) -> impl Iterator<Item = IVec2> {
    (area.min.y..=area.max.y)
        .flat_map(move |y| (area.min.x..=area.max.x).map(move |x| IVec2::new(x, y)))
}

/// Returns the tiles that are connected to `start` and have the same symbol.
pub(super) fn flood_fill(cells: &Grid<char>, start: IVec2) -> Vec<IVec2> {
    let mut is_found = cells.filled(false);
    is_found[start] = true;
    // The result doubles as the search's queue.
    let mut found = vec![start];
    let mut next_index = 0;
    while let Some(&tile) = found.get(next_index) {
        next_index += 1;
        for direction in Direction::ALL {
            let neighbour = tile + direction.step();
            if cells.get(neighbour) == Some(&cells[start]) && !is_found[neighbour] {
                is_found[neighbour] = true;
                found.push(neighbour);
            }
        }
    }
    found
}
