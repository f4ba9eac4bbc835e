//! The single-player autopilot.
//!
//! On a board without walls it follows a tour of every cell (a Hamiltonian cycle), which cannot
//! fail. Otherwise it heads for the bread, and avoids spaces that are too small for its body.

use bevy::prelude::*;

use super::{
    components::{Bread, Snake},
    pond::{Pond, PondCell},
};
use crate::grid::{
    sim::tick::Key,
    space::{
        direction::Direction,
        movement::Speed,
        paths::{UNREACHABLE, distance_map},
        position::{TILE, Tile},
    },
};

pub(super) fn choose_key(
    snake: Single<(&Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    pond: Res<Pond>,
) -> Key {
    let (snake, &facing, speed) = *snake;
    let Some(bread) = bread.map(|tile| tile.0) else {
        return Key::NONE;
    };
    // Deciding only on the tick of a move keeps the queue of turns empty.
    if snake.progress + speed.0 < TILE {
        return Key::NONE;
    }

    let head = snake.body[0];
    let tail = snake.body[snake.body.len() - 1];
    let safe_moves = [facing, facing.turned_left(), facing.turned_right()]
        .into_iter()
        .map(|direction| (direction, pond.cells.neighbour(head, direction)))
        .filter(|&(_, to)| pond.is_free(to) || to == tail);

    let size = pond.cells.size();
    let cell_count = size.element_product();
    let has_no_walls = (pond.free_cell_count() + snake.body.len()) as i32 == cell_count;
    // A rectangle has a tour only if it has an even number of cells and is not a single line.
    let has_tour = has_no_walls && cell_count % 2 == 0 && size.min_element() > 1;
    let best_move = if has_tour {
        let cells_skipped = |tile: IVec2| {
            (tour_index(size, tile) - tour_index(size, head) - 1).rem_euclid(cell_count)
        };
        // The body stays in tour order as long as a short cut skips neither the tail nor the bread.
        let longest_short_cut = cells_skipped(tail)
            .min(cells_skipped(bread))
            .min(cell_count - 3);
        safe_moves.min_by_key(|&(_, to)| match cells_skipped(to) {
            skipped if skipped <= longest_short_cut => -skipped,
            skipped => skipped,
        })
    } else {
        safe_moves.min_by_key(|&(_, to)| {
            let distances = distance_map(&pond.cells, [to], PondCell::is_free);
            let room = distances
                .iter()
                .filter(|&(_, &steps)| steps != UNREACHABLE)
                .count();
            let missing_room = snake.body.len().saturating_sub(room);
            (missing_room, distances[bread])
        })
    };
    match best_move {
        Some((direction, _)) if direction != facing => direction.into(),
        _ => Key::NONE,
    }
}

/// A tile's place in the tour, which zigzags along the rows and returns by the first column.
fn tour_index(size: IVec2, tile: IVec2) -> i32 {
    // The zigzag needs an even number of rows, so a board with an odd number is transposed.
    if size.y % 2 == 1 {
        return tour_index(size.yx(), tile.yx());
    }
    if tile.x == 0 {
        return size.element_product() - 1 - tile.y;
    }
    let row_length = size.x - 1;
    let index_in_row = if tile.y % 2 == 0 {
        tile.x - 1
    } else {
        row_length - tile.x
    };
    tile.y * row_length + index_in_row
}
