//! Overflow's rules, each on a small course.

mod bots;
mod daze_and_quack;
mod halves;
mod levels;
mod properties;
mod stack;

use bevy::prelude::*;
use serde_json::Value;

use super::{KIND, quack, stack::Stack};
use crate::{
    games::{
        duckman::{
            components::Player,
            maze::{Maze, MazeTerrain},
        },
        testing,
    },
    grid::{
        level::loaded::{Level, Options},
        sim::{
            game::Game,
            tick::{Key, Status},
        },
        space::position::{
            Direction::{self, *},
            Position,
        },
    },
};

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

/// The first course's values with each of `edits` made, and these maps.
fn text(middle: &[&str], halves: &[&[&str]], edits: &[(&str, &str)]) -> String {
    let (values, _) = KIND.levels[0].1.split_once("    middle:").unwrap();
    let values = edits.iter().fold(values.to_owned(), |values, (from, to)| {
        assert!(values.contains(from), "{from}");
        values.replace(from, to)
    });
    format!("{values}middle: {middle:#?},\nhalves: {halves:#?})")
}

/// A game, with what a test asks of one.
#[derive(Deref, DerefMut)]
struct TestRun(Game);

fn run(middle: &[&str], halves: &[&[&str]], edits: &[(&str, &str)]) -> TestRun {
    TestRun(testing::start(
        &text(middle, halves, edits),
        Options::default(),
    ))
}

impl TestRun {
    fn state(&mut self) -> Value {
        testing::state(self)
    }

    /// A field of the state. The speed is in hundredths, as a level has it.
    fn number(&mut self, field: &str) -> u64 {
        (self.state()[field].as_f64().unwrap() * if field == "speed" { 100.0 } else { 1.0 }).round()
            as u64
    }

    fn duck(&mut self) -> (Position, Direction) {
        let world = self.world_mut();
        let (&at, &facing) = world
            .query_filtered::<(&Position, &Direction), With<Player>>()
            .single(world)
            .unwrap();
        (at, facing)
    }

    fn followers(&self) -> Vec<Position> {
        self.world()
            .resource::<Stack>()
            .followers
            .iter()
            .map(|&entity| *self.world().get(entity).unwrap())
            .collect()
    }

    fn ground(&self, x: i32, y: i32) -> MazeTerrain {
        self.world().resource::<Maze>().terrain[IVec2::new(x, y)]
    }

    fn press(&mut self, key: impl Into<Key>, ticks: usize) -> &mut Self {
        let key = key.into();
        (0..ticks).for_each(|_| self.step(key));
        self
    }

    /// Goes straight on, and turns right wherever that is not possible.
    fn go_round(&mut self) -> &mut Self {
        let (at, facing) = self.duck();
        let maze = self.world().resource::<Maze>();
        let is_open = maze.is_reachable(maze.upcoming_tile(at, facing) + facing.step());
        self.press(
            if is_open {
                facing
            } else {
                facing.turned_right()
            },
            1,
        )
    }

    #[track_caller]
    fn go_round_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        assert!(
            (0..9000).any(|_| done(self.go_round())),
            "it never happened: {}",
            self.to_json()
        );
        self
    }

    #[track_caller]
    fn go_round_to(&mut self, field: &str, value: u64) -> &mut Self {
        self.go_round_until(|run| run.number(field) == value)
    }
}

#[test]
fn a_run_lasts_9000_ticks_however_often_she_is_caught() {
    for name in KIND.level_names() {
        let mut run = TestRun(Game::new(
            &Level::built_in(name).unwrap(),
            Options::default(),
        ));
        assert_eq!(run.number("ticks_left"), 9000);
        assert_eq!(
            (
                run.press(Key::NONE, 8999).status(),
                run.number("ticks_left")
            ),
            (Status::Playing, 1)
        );
        assert_eq!(
            (run.press(Key::NONE, 5).status(), run.tick()),
            (Status::Won, 9000)
        );
        assert!(run.number("caught") > 5, "{name}");
    }
}

#[test]
fn a_streak_raises_her_speed_by_half_and_more_and_the_worth_of_a_dot_fivefold() {
    let mut run = run(NO_HUNTER, &[PLAIN], &[]);
    let worth_of_a_dot = |run: &mut TestRun| {
        let dots = run
            .go_round_until(|run| run.duck().0.tile() == IVec2::new(5, 1))
            .number("streak");
        let before = run.go_round_to("streak", dots + 1).score();
        run.go_round_to("streak", dots + 2).score() - before
    };
    assert_eq!((run.number("speed"), worth_of_a_dot(&mut run)), (16, 10));
    assert_eq!(
        (
            run.go_round_to("streak", 30).number("speed"),
            run.number("multiplier")
        ),
        (17, 1)
    );
    assert_eq!(
        (
            run.go_round_to("streak", 400).number("speed"),
            worth_of_a_dot(&mut run)
        ),
        (26, 50)
    );
    let before = run.duck().0;
    assert_eq!(
        run.go_round()
            .duck()
            .0
            .point()
            .manhattan_distance(before.point()),
        26
    );
}

#[test]
fn at_top_speed_a_turn_can_still_be_pressed_early_or_late() {
    for is_late in [false, true] {
        let mut run = run(
            NO_HUNTER,
            &[PLAIN],
            &[("duck: (speed: 16", "duck: (speed: 26")],
        );
        run.press(Left, if is_late { 9 } else { 1 });
        assert_eq!(run.duck().0.x < 1050, is_late);
        assert_eq!(run.press(Up, 12).duck().0.x, 1050);
    }
}

#[test]
fn the_state_has_the_grid_at_the_start_and_only_when_walls_change() {
    let mut run = run(NO_HUNTER, &[PLAIN], &[]);
    assert_eq!(run.state()["grid"][5], "%........       ........%");
    run.go_round_until(|run| run.state().get("grid").is_some());
    assert_eq!(run.number("refills"), 1);
    assert_eq!(run.state()["grid"][1], "%.........              %");
}
