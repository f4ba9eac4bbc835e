//! What of Duck-Man only its private parts show. `tests/rules` has the tests of its systems.

mod arcade;
mod autopilot;
mod coop;
mod generator;
#[path = "../../../../tests/rules/level_texts.rs"]
mod level_texts;
mod levels;
mod properties;

use bevy::prelude::*;
use level_texts::*;

use super::{ARCADE, CLASSIC, enemies::EnemyOrder, scoring::Lives};
use crate::grid::{
    level::loaded::{Level, Options},
    sim::{
        game::Game,
        tick::{Key, Status},
    },
    space::position::{Direction::*, Position},
};

fn start(text: &str) -> Game {
    crate::games::testing::start(text, Options::default())
}

/// A maze under Classic's rules.
fn maze(rows: &[&str]) -> Game {
    start(&rows.join("\n"))
}

impl Game {
    fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.step(key);
        self
    }

    fn run(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.step(Key::NONE));
        self
    }

    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..3000 {
            if done(self) {
                return self;
            }
            self.step(Key::NONE);
        }
        panic!("it never happened: {}", self.to_json());
    }

    fn enemy<C: Component>(&self, index: usize) -> &C {
        self.world()
            .get(self.world().resource::<EnemyOrder>().0[index])
            .unwrap()
    }

    fn enemy_at(&self, index: usize) -> (i32, i32) {
        self.enemy::<Position>(index).point().into()
    }

    fn set_enemy(&mut self, index: usize, components: impl Bundle) -> &mut Self {
        let enemy = self.world().resource::<EnemyOrder>().0[index];
        self.world_mut().entity_mut(enemy).insert(components);
        self
    }

    fn lives(&self) -> u32 {
        self.world().resource::<Lives>().0
    }
}
