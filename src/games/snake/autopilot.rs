//! On an open board, follows a tour of every cell, which cannot fail; among walls, heads for the bread with care.

use bevy::prelude::*;

use super::{
    movement::Snake,
    pond::{Bread, Pond, PondCell},
};
use crate::grid::{
    sim::tick::Key,
    space::{
        movement::Speed,
        paths::{UNREACHABLE, distance_map},
        piles::Tile,
        position::{Direction, TILE},
    },
};

pub(super) fn choose_key(
    brood: Single<(&Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    pond: Res<Pond>,
) -> Key {
    let (brood, &facing, speed) = *brood;
    let Some(bread) = bread
        .map(|tile| tile.0)
        .filter(|_| brood.progress + speed.0 >= TILE)
    else {
        return Key::NONE;
    };
    let (head, tail, size) = (
        brood.body[0],
        brood.body[brood.body.len() - 1],
        pond.cells.size(),
    );
    let ways = [facing, facing.turned_left(), facing.turned_right()].into_iter();
    let moves = ways
        .map(|way| (way, pond.cells.neighbour(head, way)))
        .filter(|&(_, to)| pond.is_free(to) || to == tail);

    let cells = size.element_product();
    let is_open = (pond.free_cell_count() + brood.body.len()) as i32 == cells;
    let best = if is_open && cells % 2 == 0 && size.min_element() > 1 {
        // The body stays in tour order so long as a short cut passes neither the tail nor the bread.
        let ahead = |tile: IVec2| {
            (place_on_tour(size, tile) - place_on_tour(size, head) - 1).rem_euclid(cells)
        };
        let furthest = ahead(tail).min(ahead(bread)).min(cells - 3);
        moves.min_by_key(|&(_, to)| {
            if ahead(to) <= furthest {
                -ahead(to)
            } else {
                ahead(to)
            }
        })
    } else {
        let steps_from = |tile: IVec2| {
            distance_map(&pond.cells, [tile], |cell| {
                matches!(cell, PondCell::Free(_))
            })
        };
        moves.min_by_key(|&(_, to)| {
            let steps = steps_from(to);
            let room = steps
                .iter()
                .filter(|&(_, &steps)| steps != UNREACHABLE)
                .count();
            (brood.body.len().saturating_sub(room), steps[bread])
        })
    };
    best.map(|(way, _)| way)
        .filter(|&way| way != facing)
        .map_or(Key::NONE, Key::from)
}

/// The tour goes to and fro along the rows, leaving the first column to come back by.
fn place_on_tour(size: IVec2, tile: IVec2) -> i32 {
    match tile {
        _ if size.y % 2 == 1 => place_on_tour(size.yx(), tile.yx()),
        IVec2 { x: 0, y } => size.element_product() - 1 - y,
        IVec2 { x, y } => y * (size.x - 1) + if y % 2 == 0 { x - 1 } else { size.x - 1 - x },
    }
}
