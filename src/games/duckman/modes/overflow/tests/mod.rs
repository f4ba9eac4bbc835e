//! Tests of Overflow's rules, most of them on a small course, and the helpers that they share.

mod bots;
mod daze_and_quack;
mod halves;
mod levels;
mod properties;
mod stack;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{KIND, level::DEFAULT_COURSE_TEXT, quack, resources::Stack};
use crate::{
    games::{
        duckman::{
            components::Player,
            maze::{Maze, MazeTerrain},
            resources::EnemyOrder,
        },
        testing,
    },
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
        space::{
            direction::Direction::{self, *},
            position::Position,
        },
    },
};

// Two middles. With any of the halves below, the duck can go clockwise round the whole maze.
#[rustfmt::skip]
const NO_HUNTER: &[&str] = &[
    "%%%%%",
    "     ",
    " %%% ",
    " %%% ",
    " %%% ",
    "  P  ",
    "%%%%%",
];
#[rustfmt::skip]
const ONE_HUNTER: &[&str] = &[
    "%%%%%",
    "     ",
    " %-% ",
    " %G% ",
    " %%% ",
    "  P  ",
    "%%%%%",
];
/// The tile where [`ONE_HUNTER`]'s hunter starts.
const PEN: IVec2 = IVec2::new(12, 3);

// Two halves.
#[rustfmt::skip]
const PLAIN: &[&str] = &[
    "%%%%%%%%%%",
    "%.........",
    "%.%%%%%%%%",
    "%.%%%%%%%%",
    "%.%%%%%%%%",
    "%........$",
    "%%%%%%%%%%",
];
#[rustfmt::skip]
const FOUR_SLEEPERS: &[&str] = &[
    "%%%%%%%%%%",
    "%.........",
    "%.%% %% %%",
    "%.%%z%%z%%",
    "%.%%z%%z%%",
    "%........$",
    "%%%%%%%%%%",
];

/// An edit to a course's text that keeps its first hunter waiting for the whole run.
const HUNTER_NEVER_STARTS: (&str, &str) = ("(chase, 450)", "(chase, 9000)");

/// Returns Warm Boot's text with these maps, and with each (old, new) pair of `edits`
/// applied.
fn course_text(middle: &[&str], halves: &[&[&str]], edits: &[(&str, &str)]) -> String {
    let (values, _) = DEFAULT_COURSE_TEXT.split_once("    middle:").unwrap();
    let mut values = values.to_owned();
    for (old, new) in edits {
        assert!(values.contains(old), "{old}");
        values = values.replace(old, new);
    }
    format!("{values}middle: {middle:#?},\nhalves: {halves:#?})")
}

/// Returns `map` with one row replaced. Rows count from the top.
fn with_row<'a>(map: &[&'a str], index: usize, row: &'a str) -> Vec<&'a str> {
    let mut map = map.to_vec();
    map[index] = row;
    map
}

fn start_run(middle: &[&str], halves: &[&[&str]], edits: &[(&str, &str)]) -> TestRun {
    let text = course_text(middle, halves, edits);
    TestRun(testing::start(&text, Options::default()))
}

fn start_built_in(name: &str) -> TestRun {
    TestRun(Game::new(
        &Level::built_in(name).unwrap(),
        Options::default(),
    ))
}

/// A game of Overflow, with methods that steer and inspect it.
#[derive(Deref, DerefMut)]
struct TestRun(Game);

impl TestRun {
    fn state(&mut self) -> Value {
        testing::state(self)
    }

    /// Returns a number from the JSON state. `speed` is converted to hundredths, as in a level
    /// file.
    fn number(&mut self, field: &str) -> u64 {
        let scale = if field == "speed" { 100.0 } else { 1.0 };
        (self.state()[field].as_f64().unwrap() * scale).round() as u64
    }

    /// Returns the length of a list in the JSON state.
    fn length_of(&mut self, field: &str) -> usize {
        self.state()[field].as_array().unwrap().len()
    }

    fn duck_component<C: Component + Copy>(&mut self) -> C {
        let world = self.world_mut();
        let mut query = world.query_filtered::<&C, With<Player>>();
        *query.single(world).unwrap()
    }

    /// Returns the duck's position.
    fn position(&mut self) -> Position {
        self.duck_component()
    }

    /// Returns the duck's direction.
    fn facing(&mut self) -> Direction {
        self.duck_component()
    }

    /// Returns the first hunter.
    fn hunter(&mut self) -> EntityWorldMut<'_> {
        let entity = self.world().resource::<EnemyOrder>().0[0];
        self.world_mut().entity_mut(entity)
    }

    fn hunter_tile(&mut self) -> IVec2 {
        self.hunter().get::<Position>().unwrap().tile()
    }

    /// Returns the position of each follower, starting with the one nearest to the duck.
    fn followers(&self) -> Vec<Position> {
        let world = self.world();
        let entities = world.resource::<Stack>().followers.iter();
        entities
            .map(|&entity| *world.get(entity).unwrap())
            .collect()
    }

    fn terrain(&self, x: i32, y: i32) -> MazeTerrain {
        self.world().resource::<Maze>().terrain[IVec2::new(x, y)]
    }

    /// Holds a key down for some ticks.
    fn press(&mut self, key: impl Into<Key>, ticks: usize) -> &mut Self {
        let key = key.into();
        for _ in 0..ticks {
            self.step(key);
        }
        self
    }

    /// Plays one tick going straight on, or turning by `turn` if a wall is ahead.
    fn follow_corridor(&mut self, turn: fn(Direction) -> Direction) -> &mut Self {
        let position = self.position();
        let facing = self.facing();
        let maze = self.world().resource::<Maze>();
        let is_open = maze.is_reachable(maze.upcoming_tile(position, facing) + facing.step());
        self.press(if is_open { facing } else { turn(facing) }, 1)
    }

    /// Plays one tick of a clockwise lap of the maze.
    fn go_round(&mut self) -> &mut Self {
        self.follow_corridor(Direction::turned_right)
    }

    /// Goes round the maze until `is_done`, which is checked after each tick.
    #[track_caller]
    fn go_round_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let has_happened = (0..9000).any(|_| is_done(self.go_round()));
        assert!(has_happened, "it never happened: {}", self.to_json());
        self
    }

    /// Goes round the maze until a number in the JSON state has this value.
    #[track_caller]
    fn go_round_to(&mut self, field: &str, value: u64) -> &mut Self {
        self.go_round_until(|run| run.number(field) == value)
    }
}

#[test]
fn a_run_lasts_its_full_time_however_often_the_duck_is_caught() {
    for name in KIND.level_names() {
        let mut run = start_built_in(name);
        let ticks = if name == "overflow-sprint" {
            2700
        } else {
            9000
        };
        assert_eq!(run.number("ticks_left"), ticks as u64);
        run.press(Key::NONE, ticks - 1);
        assert_eq!(run.status(), Status::Playing);
        assert_eq!(run.number("ticks_left"), 1);
        run.press(Key::NONE, 5);
        assert_eq!(run.status(), Status::Won);
        assert_eq!(run.tick(), ticks);
        let min_times_caught = if name == "overflow-sprint" { 2 } else { 6 };
        assert!(run.number("caught") >= min_times_caught, "{name}");
    }
}

#[test]
fn a_streak_raises_the_speed_from_16_to_26_and_the_points_for_a_dot_fivefold() {
    // This is measured in the middle of a row of dots, where no bonus can add to the score.
    let points_for_a_dot = |run: &mut TestRun| {
        run.go_round_until(|run| run.position().tile() == IVec2::new(5, 1));
        let dots = run.number("streak");
        let score_before = run.go_round_to("streak", dots + 1).score();
        run.go_round_to("streak", dots + 2).score() - score_before
    };
    let mut run = start_run(NO_HUNTER, &[PLAIN], &[]);
    assert_eq!(run.number("speed"), 16);
    assert_eq!(points_for_a_dot(&mut run), 10);

    run.go_round_to("streak", 30);
    assert_eq!(run.number("speed"), 17);
    assert_eq!(run.number("multiplier"), 1);

    run.go_round_to("streak", 400);
    assert_eq!(run.number("speed"), 26);
    assert_eq!(points_for_a_dot(&mut run), 50);
    let before = run.position().point();
    let after = run.go_round().position().point();
    assert_eq!(after.manhattan_distance(before), 26);
}

#[test]
fn at_top_speed_a_turn_can_still_be_pressed_early_or_late() {
    let edits = [("duck: (speed: 16", "duck: (speed: 26")];
    for is_late in [false, true] {
        let mut run = start_run(NO_HUNTER, &[PLAIN], &edits);
        // The junction's centre is at x = 1050.
        run.press(Left, if is_late { 9 } else { 1 });
        assert_eq!(run.position().x < 1050, is_late);
        assert_eq!(run.press(Up, 12).position().x, 1050);
    }
}

#[test]
fn the_state_has_the_grid_only_at_the_start_and_when_walls_change() {
    let mut run = start_run(NO_HUNTER, &[PLAIN], &[]);
    assert_eq!(run.state()["grid"][5], "%........       ........%");
    run.go_round_until(|run| run.state().get("grid").is_some());
    assert_eq!(run.number("refills"), 1);
    assert_eq!(run.state()["grid"][1], "%.........              %");
}
