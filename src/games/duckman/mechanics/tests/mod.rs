//! Tests of the parts, each on a small maze.

mod autopilot;
mod bosses;
mod devices;
mod enemies;
mod goals;
mod mistakes;
mod properties;

use bevy::prelude::*;

use super::events::{PartEvent, PartEventKind};
use crate::{
    games::{
        duckman::{
            components::{Enemy, Player},
            maze::{Maze, MazeTerrain},
            objective::ObjectiveProgress,
        },
        testing::start,
    },
    grid::{
        sim::{
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
        space::{direction::Direction, position::Position},
    },
};

/// Returns the text of a level of `game` whose one maze has these `fields` and `rows`.
fn level_text(game: &str, fields: &str, rows: &[&str]) -> String {
    format!(
        "(game: {game:?}, version: 1, mazes: [(\n{fields}\nmap: [\n{}\n])])",
        {
            let quoted: Vec<String> = rows.iter().map(|row| format!("{row:?},")).collect();
            quoted.join("\n")
        }
    )
}

/// Lets the autopilot play every seat until the game ends or reaches `last_tick`.
fn run_autopilot(game: &mut Game, last_tick: usize) {
    while game.status() == Status::Playing && game.tick() < last_tick {
        let keys = game.autopilot_keys();
        game.step_all(&keys);
    }
}

/// A story room, with a record of what has happened in it.
struct TestRoom {
    game: Game,
    events: Vec<PartEventKind>,
}

impl TestRoom {
    #[track_caller]
    fn new(fields: &str, rows: &[&str]) -> Self {
        Self::from_text(&level_text("story", fields, rows), 1)
    }

    #[track_caller]
    fn from_text(text: &str, players: usize) -> Self {
        Self {
            game: start(text, Options::default().with_players(players)),
            events: Vec::new(),
        }
    }

    fn step(&mut self, keys: &[Key]) {
        // A game that has ended keeps its last messages, which must not be counted again.
        if self.game.status() != Status::Playing {
            return;
        }
        self.game.step_all(keys);
        self.events
            .extend(self.game.messages::<PartEvent>().map(|event| event.kind));
    }

    /// Presses `direction` once, and then lets the room run until `ticks` have passed in all.
    fn go(&mut self, direction: Direction, ticks: usize) -> &mut Self {
        self.step(&[direction.into()]);
        self.wait(ticks - 1)
    }

    fn wait(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.step(&[Key::NONE]);
        }
        self
    }

    /// Waits for an event of this kind, and returns the ticks that it took.
    #[track_caller]
    fn wait_for(&mut self, kind: PartEventKind) -> usize {
        let before = self.count(kind);
        let ticks = (1..=900).find(|_| self.wait(1).count(kind) > before);
        ticks.unwrap_or_else(|| panic!("no {kind:?} in {:?}", self.events))
    }

    fn count(&self, kind: PartEventKind) -> usize {
        self.events.iter().filter(|&&other| other == kind).count()
    }

    /// Returns the columns of the entities that have `C`, from left to right.
    fn columns<C: Component>(&mut self) -> Vec<i32> {
        let world = self.game.world_mut();
        let mut query = world.query_filtered::<&Position, With<C>>();
        let mut columns: Vec<i32> = query
            .iter(world)
            .map(|position| position.tile().x)
            .collect();
        columns.sort_unstable();
        columns
    }

    fn duck(&mut self) -> (i32, i32) {
        let world = self.game.world_mut();
        let mut query = world.query_filtered::<&Position, With<Player>>();
        query.single(world).unwrap().tile().into()
    }

    fn enemy_columns(&mut self) -> Vec<i32> {
        self.columns::<Enemy>()
    }

    fn terrain(&self, x: i32, y: i32) -> MazeTerrain {
        self.game.world().resource::<Maze>().terrain[IVec2::new(x, y)]
    }

    fn progress(&self) -> (usize, usize) {
        let progress = self.game.world().resource::<ObjectiveProgress>();
        (progress.done(), progress.total)
    }

    fn times_caught(&self) -> u32 {
        self.game.mark_progress().unwrap().failures
    }
}
