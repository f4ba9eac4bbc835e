//! Pecking Order's rules, each shown in a small arena.

mod arenas;
mod bots;
mod contact;
mod rounds;

use bevy::prelude::*;
use serde_json::json;

use super::{
    KIND,
    rivals::{Rival, RivalForm},
};
use crate::{
    games::{
        duckman::{components::Egg, resources::Food},
        testing::{start, state},
    },
    grid::{
        level::loaded::{Level, Options},
        sim::{
            game::Game,
            seats::Seat,
            tick::{Key, Status},
        },
        space::{
            movement::Desired,
            position::{
                Direction::{self, *},
                Position,
            },
        },
    },
};

/// A corridor with no food, and a nest out of the way in its far corner.
const LANE: &[&str] = &[
    "%%%%%%%%%%%%%%%%%%%%%%",
    "%1234                %",
    "%%%%%%%%%%%%%%%%%%%% %",
    "%o                   %",
    "%%%%%%%%%%%%%%%%%%%%%%",
];
const LANE_ROW: i32 = 3;

/// The built-in level's text with one arena of these rows, and these changes to its rules.
fn text_of(rows: &[&str], changes: &[(&str, &str)]) -> String {
    let head = KIND.levels[0].1.split("arenas:").next().unwrap();
    let text = changes
        .iter()
        .fold(head.to_owned(), |text, (field, value)| {
            let line = text
                .lines()
                .find(|line| line.trim_start().starts_with(field))
                .unwrap();
            text.replace(line, &format!("{field}: {value},"))
        });
    format!("{text} arenas: [(map: {rows:?})])")
}

fn arena(rows: &[&str], changes: &[(&str, &str)], players: usize, seed: u64) -> Game {
    start(
        &text_of(rows, changes),
        Options::default().with_players(players).with_seed(seed),
    )
}

/// Seats in the lane, each at that column, facing that way, in that form.
fn lane(seed: u64, seats: &[(i32, Direction, RivalForm)]) -> Game {
    let mut game = arena(LANE, &[], seats.len(), seed);
    for (seat, &(x, facing, form)) in seats.iter().enumerate() {
        game.put(seat, (x, LANE_ROW), facing).rival(seat).form = form;
    }
    game
}

impl Game {
    fn seat(&mut self, seat: usize) -> EntityWorldMut<'_> {
        let world = self.world_mut();
        let (entity, _) = world
            .query::<(Entity, &Seat)>()
            .iter(world)
            .find(|(_, it)| it.0 == seat)
            .unwrap();
        world.entity_mut(entity)
    }

    fn put(&mut self, seat: usize, tile: (i32, i32), facing: Direction) -> &mut Self {
        self.seat(seat)
            .insert((Position::centre_of(tile.into()), facing, Desired(facing)));
        self
    }

    fn lay_egg(&mut self, tile: (i32, i32)) -> &mut Self {
        let egg = self
            .world_mut()
            .spawn((Egg, Position::centre_of(tile.into())))
            .id();
        let mut food = self.world_mut().resource_mut::<Food>();
        (food.by_tile[IVec2::from(tile)], food.left) = (Some(egg), food.left + 1);
        self
    }

    fn rival(&mut self, seat: usize) -> &mut Rival {
        self.seat(seat).into_mut::<Rival>().unwrap().into_inner()
    }

    fn spot(&mut self, seat: usize) -> Position {
        *self.seat(seat).get().unwrap()
    }

    fn idle(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.step(Key::NONE));
        self
    }

    /// One field of every player in the JSON state.
    fn each(&mut self, field: &str) -> serde_json::Value {
        state(self)["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|player| player[field].clone())
            .collect()
    }
}
