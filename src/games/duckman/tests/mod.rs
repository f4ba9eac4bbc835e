//! Tests of Duck-Man that need its private types, and the helpers that they share.
//!
//! `tests/rules` has the tests that use only the public API.

mod ai;
mod arcade;
mod arcade_parts;
mod autopilot;
mod coop;
mod generator;
#[path = "../../../../tests/rules/level_texts.rs"]
mod level_texts;
mod levels;
mod maze;
mod properties;

use bevy::prelude::*;
use level_texts::*;

use super::{
    level::file::{ARCADE, CLASSIC},
    resources::{EnemyOrder, Lives},
};
use crate::{Direction::*, Game, Key, Level, Options, Position, Status, games::testing};

/// Starts a game of the level that has this text.
fn start(text: &str) -> Game {
    testing::start(text, Options::default())
}

/// Starts this maze with Classic's rules.
fn classic(rows: &[&str]) -> Game {
    start(&rows.join("\n"))
}

/// Starts this maze with Arcade's rules at unscaled speeds, after `changes` to their text.
fn arcade(changes: &[(&str, &str)], rows: &[&str]) -> Game {
    let changes = [&UNSCALED_SPEEDS, changes].concat();
    start(&level_text(ARCADE, &changes, &[rows]))
}

impl Game {
    /// Plays one tick with this key.
    fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.step(key);
        self
    }

    /// Plays some ticks with no key.
    fn run_ticks(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.step(Key::NONE);
        }
        self
    }

    /// Plays with no key until `is_done` holds, and fails if that takes too long.
    #[track_caller]
    fn run_until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..3000 {
            if is_done(self) {
                return self;
            }
            self.step(Key::NONE);
        }
        panic!("the condition never held: {}", self.to_json());
    }

    fn enemy_entity(&self, index: usize) -> Entity {
        self.world().resource::<EnemyOrder>().0[index]
    }

    /// Returns a component of the enemy that has this index.
    fn enemy<C: Component>(&self, index: usize) -> &C {
        self.world().get(self.enemy_entity(index)).unwrap()
    }

    fn enemy_position(&self, index: usize) -> (i32, i32) {
        self.enemy::<Position>(index).point().into()
    }

    /// Adds components to the enemy that has this index, or replaces those that it has.
    fn set_enemy(&mut self, index: usize, components: impl Bundle) -> &mut Self {
        let enemy = self.enemy_entity(index);
        self.world_mut().entity_mut(enemy).insert(components);
        self
    }

    fn lives(&self) -> u32 {
        self.world().resource::<Lives>().0
    }
}
