//! Tests of the rules that use only the public API, and the helpers that they share.
//!
//! Most tests play a small maze in a headless `App`. Positions are in hundredths of a tile from the
//! bottom left, so `(150, 50)` is the centre of the second tile in the bottom row.

mod any_app;
mod checkpoints;
mod collisions;
mod enemies;
mod input;
mod level_texts;
mod movement;
mod options;
mod readme;
mod scoring;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use duckman::{Direction::*, *};
use level_texts::*;

/// The highest speed that a level can set.
const MAX_SPEED: i32 = 49;

const CLASSIC: &str = include_str!("../../levels/duckman/classic.ron");
const ARCADE: &str = include_str!("../../levels/duckman/arcade.ron");

/// The text in [`ARCADE`] that says how the duck moves.
const ARCADE_DUCK_MOVEMENT: &str = "speed: 15, turning: Crossing(late: 30), top_speed: 26";

/// A maze where the duck sets off to the left and passes one opening, which leads up.
#[rustfmt::skip]
const ONE_JUNCTION: &[&str] = &["%%%%%%",
                                "%%.%%%",
                                "%.. P%",
                                "%%%%%%"];

/// A maze where the duck stands still against a wall, and the enemy is walled in.
#[rustfmt::skip]
const WALLED_IN_ENEMY: &[&str] = &["%%%%%%%",
                                   "%P  .%G",
                                   "%%%%%%%"];

/// Starts this maze with Classic's rules.
fn classic(rows: &[&str]) -> App {
    start(&rows.join("\n"))
}

/// Starts this maze with Arcade's rules at unscaled speeds, after `changes` to their text.
fn arcade(changes: &[(&str, &str)], rows: &[&str]) -> App {
    let changes = [&UNSCALED_SPEEDS, changes].concat();
    start(&level_text(ARCADE, &changes, &[rows]))
}

/// Starts the level that has this text.
fn start(text: &str) -> App {
    let level = Level::parse("test", text.as_bytes()).unwrap();
    headless_app(&level, Options::default())
}

/// The number of ticks that the rules have run.
#[derive(Resource, Default)]
struct TicksRun(usize);

fn count_ticks(mut ticks: ResMut<TicksRun>) {
    ticks.0 += 1;
}

/// Builds an app with no window, in which every update is one tick of the level.
fn headless_app(level: &Level, options: Options) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, level.plugin(options)))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
        .init_resource::<TicksRun>()
        .add_systems(FixedUpdate, count_ticks.in_set(RulesSystems));
    // The first update only starts the clock.
    app.update();
    app
}

/// Methods to play an app's game and to read its state.
trait TestApp {
    /// Plays one tick with this key.
    fn press(&mut self, key: impl Into<Key>) -> &mut Self;
    fn run_ticks(&mut self, ticks: usize) -> &mut Self;
    /// Plays until `is_done` holds, and fails if that takes too long.
    fn run_until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self;
    /// Returns a component of the duck.
    fn duck<C: Component + Copy>(&mut self) -> C;
    fn duck_position(&mut self) -> (i32, i32);
    /// Adds components to the duck, or replaces those that it has.
    fn set_duck(&mut self, components: impl Bundle) -> &mut Self;
    /// Returns a component of the enemy that has this index.
    fn enemy<C: Component>(&self, index: usize) -> &C;
    fn enemy_position(&self, index: usize) -> (i32, i32);
    /// Adds components to the enemy that has this index, or replaces those that it has.
    fn set_enemy(&mut self, index: usize, components: impl Bundle) -> &mut Self;
    fn food_left(&mut self) -> usize;
    fn lives(&self) -> u32;
    fn score(&self) -> u64;
    fn status(&self) -> Status;
    fn tick(&self) -> usize;
}

impl TestApp for App {
    fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.insert_resource(key.into())
            .run_ticks(1)
            .insert_resource(Key::NONE)
    }

    fn run_ticks(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.update();
        }
        self
    }

    #[track_caller]
    fn run_until(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..3000 {
            if is_done(self) {
                return self;
            }
            self.update();
        }
        panic!("the condition never held");
    }

    fn duck<C: Component + Copy>(&mut self) -> C {
        let duck = duck_entity(self.world_mut());
        *self.world().get(duck).unwrap()
    }

    fn duck_position(&mut self) -> (i32, i32) {
        let Position { x, y } = self.duck();
        (x, y)
    }

    fn set_duck(&mut self, components: impl Bundle) -> &mut Self {
        let duck = duck_entity(self.world_mut());
        self.world_mut().entity_mut(duck).insert(components);
        self
    }

    fn enemy<C: Component>(&self, index: usize) -> &C {
        self.world().get(enemy_entity(self.world(), index)).unwrap()
    }

    fn enemy_position(&self, index: usize) -> (i32, i32) {
        let &Position { x, y } = self.enemy(index);
        (x, y)
    }

    fn set_enemy(&mut self, index: usize, components: impl Bundle) -> &mut Self {
        let enemy = enemy_entity(self.world(), index);
        self.world_mut().entity_mut(enemy).insert(components);
        self
    }

    fn food_left(&mut self) -> usize {
        self.world_mut()
            .query_filtered::<(), Or<(With<Dot>, With<Egg>)>>()
            .iter(self.world())
            .count()
    }

    fn lives(&self) -> u32 {
        self.world().resource::<Lives>().0
    }

    fn score(&self) -> u64 {
        self.world().resource::<Score>().0
    }

    fn status(&self) -> Status {
        *self.world().resource()
    }

    fn tick(&self) -> usize {
        self.world().resource::<TicksRun>().0
    }
}

fn duck_entity(world: &mut World) -> Entity {
    let mut ducks = world.query_filtered::<Entity, With<Player>>();
    ducks.single(world).unwrap()
}

fn enemy_entity(world: &World, index: usize) -> Entity {
    let mut enemies = world.try_query::<(Entity, &Enemy)>().unwrap();
    let (entity, _) = enemies
        .iter(world)
        .find(|(_, enemy)| enemy.index() == index)
        .unwrap();
    entity
}

#[test]
fn the_readme_shows_a_test_that_runs() {
    // The first two lines of the file are its comment and a blank line.
    let tested: Vec<&str> = include_str!("readme.rs").lines().skip(2).collect();
    let readme: Vec<&str> = include_str!("../../README.md").lines().collect();
    assert!(readme.windows(tested.len()).any(|lines| lines == tested));
}
