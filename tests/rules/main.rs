//! The rules through the public API alone. Duck-Man's systems are each shown on a small maze in a headless `App`.

mod any_app;
mod checkpoints;
mod collisions;
mod enemies;
mod input;
mod level_texts;
mod movement;
mod options;
mod scoring;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use duckman::{Direction::*, *};
use level_texts::*;

/// The fastest that a level may make anyone.
const MAX_SPEED: i32 = 49;

const CLASSIC: &str = include_str!("../../levels/duckman/classic.ron");
const ARCADE: &str = include_str!("../../levels/duckman/arcade.ron");

#[rustfmt::skip]
const CORNER: &[&str] = &["%%%%%%",
                          "%%.%%%",
                          "%.. P%",
                          "%%%%%%"];

/// The duck stands still against the wall, and the enemy is shut in a cell of its own.
#[rustfmt::skip]
const APART: &[&str] = &["%%%%%%%",
                         "%P  .%G",
                         "%%%%%%%"];

fn arcade(changes: &[(&str, &str)], rows: &[&str]) -> App {
    start(&level_text(
        ARCADE,
        &[&PLAIN_SPEED, changes].concat(),
        &[rows],
    ))
}

fn cast_as(kind: &str) -> App {
    arcade(
        &[ALWAYS_HUNTING, ("(chase, 0)", &format!("({kind}, 0)"))],
        LOOPS,
    )
}

/// A maze under Classic's rules.
fn maze(rows: &[&str]) -> App {
    start(&rows.join("\n"))
}

fn start(text: &str) -> App {
    with_level(
        &Level::parse("test", text.as_bytes()).unwrap(),
        Options::default(),
    )
}

/// How many ticks the rules have run.
#[derive(Resource, Default)]
struct Ticks(usize);

/// An app in which every frame is one tick.
fn with_level(level: &Level, options: Options) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, level.plugin(options)))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1))
        .init_resource::<Ticks>()
        .add_systems(
            FixedUpdate,
            (|mut ticks: ResMut<Ticks>| ticks.0 += 1).in_set(RulesSystems),
        );
    // The first frame only starts the clock.
    app.update();
    app
}

/// Playing an app's game and looking at it, in calls that chain.
trait Playing {
    /// Plays one tick with this key.
    fn press(&mut self, key: impl Into<Key>) -> &mut Self;
    fn run_ticks(&mut self, ticks: usize) -> &mut Self;
    fn run_until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self;
    fn duck(&mut self) -> Entity;
    fn of_duck<C: Component + Copy>(&mut self) -> C;
    fn duck_at(&mut self) -> (i32, i32);
    fn enemy<C: Component>(&self, index: usize) -> &C;
    fn enemy_at(&self, index: usize) -> (i32, i32);
    fn set_enemy(&mut self, index: usize, components: impl Bundle) -> &mut Self;
    fn food_left(&mut self) -> usize;
    fn lives(&self) -> u32;
    fn score(&self) -> u64;
    fn status(&self) -> Status;
    fn tick(&self) -> usize;
}

impl Playing for App {
    fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.insert_resource(key.into())
            .run_ticks(1)
            .insert_resource(Key::NONE)
    }

    fn run_ticks(&mut self, ticks: usize) -> &mut Self {
        (0..ticks).for_each(|_| self.update());
        self
    }

    #[track_caller]
    fn run_until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        assert!(
            (0..3000).any(|tick| done(self.run_ticks(tick.min(1)))),
            "it never happened"
        );
        self
    }

    fn duck(&mut self) -> Entity {
        self.world_mut()
            .query_filtered::<Entity, With<Player>>()
            .single(self.world())
            .unwrap()
    }

    fn of_duck<C: Component + Copy>(&mut self) -> C {
        let duck = self.duck();
        *self.world().get(duck).unwrap()
    }

    fn duck_at(&mut self) -> (i32, i32) {
        let Position { x, y } = self.of_duck();
        (x, y)
    }

    fn enemy<C: Component>(&self, index: usize) -> &C {
        self.world()
            .get(enemy_numbered(self.world(), index))
            .unwrap()
    }

    fn enemy_at(&self, index: usize) -> (i32, i32) {
        let &Position { x, y } = self.enemy(index);
        (x, y)
    }

    fn set_enemy(&mut self, index: usize, components: impl Bundle) -> &mut Self {
        let enemy = enemy_numbered(self.world(), index);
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
        self.world().resource::<Ticks>().0
    }
}

fn enemy_numbered(world: &World, index: usize) -> Entity {
    let mut enemies = world.try_query::<(Entity, &Enemy)>().unwrap();
    enemies
        .iter(world)
        .find(|(_, enemy)| enemy.index() == index)
        .unwrap()
        .0
}
