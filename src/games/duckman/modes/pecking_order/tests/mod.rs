//! Tests of Pecking Order's rules, most of them in a small arena. This file has their helpers.

mod arenas;
mod bots;
mod contact;
mod rounds;
mod teams;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    KIND,
    components::{Rival, RivalForm},
};
use crate::{
    games::{
        duckman::resources::{Food, FoodKind},
        testing,
    },
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            options::Options,
            seats::Seat,
            tick::{Key, Status},
        },
        space::{
            direction::Direction::{self, *},
            movement::Desired,
            position::Position,
        },
    },
};

/// A long corridor with no food in row [`LANE_ROW`], and a nest out of the way at its far end.
const LANE: &[&str] = &[
    "%%%%%%%%%%%%%%%%%%%%%%",
    "%1234                %",
    "%%%%%%%%%%%%%%%%%%%% %",
    "%o                   %",
    "%%%%%%%%%%%%%%%%%%%%%%",
];
const LANE_ROW: i32 = 3;

/// Returns the built-in level's text with one arena, and with new values for some of its rules.
fn level_text(rows: &[&str], changed_rules: &[(&str, &str)]) -> String {
    let mut text = KIND.levels[0].1.split("arenas:").next().unwrap().to_owned();
    for (field, value) in changed_rules {
        let old_line = text
            .lines()
            .find(|line| line.trim_start().starts_with(field))
            .unwrap();
        text = text.replace(old_line, &format!("{field}: {value},"));
    }
    format!("{text} arenas: [(map: {rows:?})])")
}

fn match_in(rows: &[&str], changed_rules: &[(&str, &str)], players: usize, seed: u64) -> TestMatch {
    let options = Options::default().with_players(players).with_seed(seed);
    TestMatch(testing::start(&level_text(rows, changed_rules), options))
}

/// Starts a match in the [`LANE`], with each seat's column, direction and form given.
fn match_in_lane(seed: u64, seats: &[(i32, Direction, RivalForm)]) -> TestMatch {
    let mut game = match_in(LANE, &[], seats.len(), seed);
    for (seat, &(x, facing, form)) in seats.iter().enumerate() {
        game.place(seat, (x, LANE_ROW), facing);
        game.rival(seat).form = form;
    }
    game
}

fn built_in_match(players: usize, seed: u64) -> TestMatch {
    let options = Options::default().with_players(players).with_seed(seed);
    TestMatch(Game::new(
        &Level::built_in("pecking-order").unwrap(),
        options,
    ))
}

/// A game of Pecking Order, with methods that arrange and inspect it.
#[derive(Deref, DerefMut)]
struct TestMatch(Game);

impl TestMatch {
    fn entity_of(&mut self, seat: usize) -> EntityWorldMut<'_> {
        let world = self.world_mut();
        let (entity, _) = world
            .query::<(Entity, &Seat)>()
            .iter(world)
            .find(|(_, other)| other.0 == seat)
            .unwrap();
        world.entity_mut(entity)
    }

    fn place(&mut self, seat: usize, tile: (i32, i32), facing: Direction) -> &mut Self {
        let position = Position::centre_of(tile.into());
        self.entity_of(seat)
            .insert((position, facing, Desired(facing)));
        self
    }

    fn lay_egg(&mut self, tile: (i32, i32)) -> &mut Self {
        let world = self.world_mut();
        world.resource_scope(|world, mut food: Mut<Food>| {
            food.insert(&mut world.commands(), tile.into(), FoodKind::Egg);
        });
        world.flush();
        self
    }

    fn rival(&mut self, seat: usize) -> &mut Rival {
        self.entity_of(seat)
            .into_mut::<Rival>()
            .unwrap()
            .into_inner()
    }

    fn position(&mut self, seat: usize) -> Position {
        *self.entity_of(seat).get().unwrap()
    }

    /// Plays some ticks in which nobody presses anything.
    fn idle(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.step(Key::NONE);
        }
        self
    }

    fn state(&mut self) -> Value {
        testing::state(self)
    }

    /// Returns one field of every player in the JSON state, as a JSON array.
    fn player_fields(&mut self, field: &str) -> Value {
        let state = self.state();
        let players = state["players"].as_array().unwrap();
        players.iter().map(|player| player[field].clone()).collect()
    }

    fn egg_count(&mut self) -> usize {
        self.state()["eggs"].as_array().unwrap().len()
    }
}
