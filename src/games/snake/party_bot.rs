//! The bot for one seat of a party. A stronger bot judges better how much room a move leaves it.

use bevy::prelude::*;

use super::{
    components::{Bread, Snake},
    pond::{Pond, PondCell},
};
use crate::grid::{
    sim::{bot_strength::Strength, seats::Seat, tick::Key, tie_breaker::TieBreaker},
    space::{
        direction::Direction,
        movement::Speed,
        paths::{UNREACHABLE, distance_map},
        position::{TILE, Tile},
    },
};

/// A bot keeps its preference for left or right turns for this many ticks.
const TURN_PREFERENCE_TICKS: usize = 30;

pub(super) fn choose_key(
    In((seat, strength)): In<(Seat, Strength)>,
    snakes: Query<(&Seat, &Snake, &Direction, &Speed)>,
    bread: Option<Single<&Tile, With<Bread>>>,
    pond: Res<Pond>,
    tie_breaker: TieBreaker,
) -> Key {
    let survivors = || snakes.iter().filter(|(_, snake, ..)| !snake.is_out());
    let Some((_, snake, &facing, speed)) = survivors().find(|(other, ..)| **other == seat) else {
        return Key::NONE;
    };
    // Deciding only on the tick of a move keeps the queue of turns empty.
    if snake.progress + speed.0 < TILE {
        return Key::NONE;
    }

    let other_heads = survivors()
        .filter(|(other, ..)| **other != seat)
        .map(|(_, other, ..)| other.body[0]);
    let their_distances = distance_map(&pond.cells, other_heads, PondCell::is_free);
    let is_alert = !strength.is_distracted(&tie_breaker, seat);
    let wanted_room = 3 * snake.body.len() + 8;

    // Without this shuffle, two bots of one strength would mirror each other until they drew.
    let mut directions = [facing, facing.turned_left(), facing.turned_right()];
    tie_breaker
        .rng_for_period(seat, TURN_PREFERENCE_TICKS)
        .shuffle(&mut directions[1..]);

    // In order of importance: avoid a head-on crash, keep enough room, and get near the bread.
    let cost_of_entering = |cell: IVec2| {
        let distances = distance_map(&pond.cells, [cell], PondCell::is_free);
        let room = match strength {
            Strength::Easy => usize::MAX,
            Strength::Fair => distances
                .iter()
                .filter(|&(_, &steps)| steps != UNREACHABLE)
                .count(),
            // The hard bot only counts the cells that it would reach before any other snake.
            Strength::Hard => distances
                .iter()
                .filter(|&(tile, &steps)| steps.saturating_add(1) < their_distances[tile])
                .count(),
        };
        let risks_head_on = is_alert && their_distances[cell] == 1;
        let missing_room = wanted_room.saturating_sub(room);
        let steps_to_bread = bread.as_ref().map(|bread| distances[bread.0]);
        (risks_head_on, missing_room, steps_to_bread)
    };
    let best_move = directions
        .into_iter()
        .map(|direction| (direction, pond.cells.neighbour(snake.body[0], direction)))
        .filter(|&(_, to)| pond.is_free(to))
        .min_by_key(|&(_, to)| cost_of_entering(to));
    match best_move {
        Some((direction, _)) if direction != facing => direction.into(),
        _ => Key::NONE,
    }
}
