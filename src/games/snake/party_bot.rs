//! The bot for one seat of a party. A stronger bot judges better how much room a move leaves it.

use bevy::prelude::*;

use super::{
    components::{Bread, Snake},
    head_on::survives_head_on,
    pond::{Pond, PondCell},
};
use crate::grid::{
    sim::{
        bot_strength::Strength, options::Options, seats::Seat, tick::Key, tie_breaker::TieBreaker,
    },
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
    options: Res<Options>,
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

    let others = || {
        survivors()
            .filter(|(other, ..)| **other != seat)
            .map(|(_, other, ..)| other)
    };
    let other_heads = others().map(|other| other.body[0]);
    let their_distances = distance_map(&pond.cells, other_heads, PondCell::is_free);
    let is_alert = !strength.is_distracted(&tie_breaker, seat);
    // Every bot heads for the same bread, so heads often come close. A distracted bot overlooks a
    // longer snake, which is a mistake that someone wins by, but it does not steer into a draw.
    let avoids = |other: &Snake| {
        let lengths = (snake.body.len(), other.body.len());
        let would_win = survives_head_on(lengths.0, lengths.1, *options);
        let would_lose = survives_head_on(lengths.1, lengths.0, *options);
        !would_win && (is_alert || !would_lose)
    };
    let can_enter = |other: &Snake, cell: IVec2| {
        let leads_there = |direction| pond.cells.neighbour(other.body[0], direction) == cell;
        Direction::ALL.into_iter().any(leads_there)
    };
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
        let risks_head_on = others().any(|other| avoids(other) && can_enter(other, cell));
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
