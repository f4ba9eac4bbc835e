//! A bot for one of several lines. The stronger it is, the further ahead it looks for the others.

use bevy::prelude::*;

use super::{
    movement::Snake,
    pond::{Bread, Pond, PondCell},
};
use crate::grid::{
    sim::{
        bots::Strength,
        seats::{Seat, TieBreaker},
        tick::Key,
    },
    space::{
        movement::Speed,
        paths::{UNREACHABLE, distance_map},
        piles::Tile,
        position::{Direction, TILE},
    },
};

pub(super) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    broods: Query<(&Seat, &Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    (pond, lots): (Res<Pond>, TieBreaker),
) -> Key {
    let swimming = || broods.iter().filter(|(_, brood, ..)| !brood.is_out());
    let me = swimming()
        .find(|(other, brood, _, speed)| **other == seat && brood.progress + speed.0 >= TILE);
    let Some((_, brood, &facing, _)) = me else {
        return Key::NONE;
    };
    let heads: Vec<IVec2> = swimming()
        .filter(|(other, ..)| **other != seat)
        .map(|(_, other, ..)| other.body[0])
        .collect();
    let is_water = |cell: &PondCell| matches!(cell, PondCell::Free(_));
    let theirs = distance_map(&pond.cells, heads, is_water);
    let is_wary = !strength.is_distracted(&lots, seat);

    let mut ways = [facing, facing.turned_left(), facing.turned_right()];
    // Or two bots of one strength would mirror each other all the way to a draw.
    lots.rng_for_period(seat, 30).shuffle(&mut ways[1..]);
    let moves = ways
        .into_iter()
        .map(|way| (way, pond.cells.neighbour(brood.body[0], way)));
    let best = moves
        .filter(|&(_, to)| pond.is_free(to))
        .min_by_key(|&(_, to)| {
            let mine = distance_map(&pond.cells, [to], is_water);
            let room = match strength {
                Strength::Easy => usize::MAX,
                Strength::Fair => mine
                    .iter()
                    .filter(|&(_, &steps)| steps != UNREACHABLE)
                    .count(),
                Strength::Hard => mine
                    .iter()
                    .filter(|&(tile, &steps)| steps.saturating_add(1) < theirs[tile])
                    .count(),
            };
            let wanted = (3 * brood.body.len() + 8).saturating_sub(room);
            (
                is_wary && theirs[to] == 1,
                wanted,
                bread.as_ref().map(|bread| mine[bread.0]),
            )
        });
    best.map(|(way, _)| way)
        .filter(|&way| way != facing)
        .map_or(Key::NONE, Key::from)
}
