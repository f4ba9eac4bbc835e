//! The sequence of mazes in a game: the level's own, and then generated ones if it is endless.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    build::build_valid_maze,
    file::{LevelFile, MazeFile},
    generator,
    marks::MarkRules,
};
use crate::{
    games::duckman::{maze::Maze, objective::Objective, rules::MazeRules},
    grid::sim::{checksum::Checksum, options::Options},
};

/// Adds parts to a generated maze, given its seed, the level's own mazes and the rules.
type AddParts = fn(MazeFile, u64, &[Maze], &MazeRules) -> MazeFile;

/// Supplies the maze for each round.
// Only `generated` changes during a game, so the state hash skips the other fields.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Campaign {
    #[serde(skip)]
    file: Arc<LevelFile>,
    /// The level's own mazes, built for one player.
    #[serde(skip)]
    solo_mazes: Arc<[Maze]>,
    /// The mazes generated so far, which a replay stores.
    generated: Vec<Arc<MazeFile>>,
    /// This function is passed in because it depends on the mechanics, which depend on this type.
    #[serde(skip)]
    add_parts: AddParts,
}

impl Campaign {
    pub(super) fn new(file: LevelFile, solo_mazes: Arc<[Maze]>, add_parts: AddParts) -> Self {
        Self {
            file: Arc::new(file),
            solo_mazes,
            generated: Vec::new(),
            add_parts,
        }
    }

    pub(crate) fn rules(&self) -> &MazeRules {
        &self.file.rules
    }

    pub(crate) fn marks(&self) -> Option<MarkRules> {
        self.file.marks
    }

    /// Returns the level's own mazes, as they are built for one player.
    pub(crate) fn own_mazes(&self) -> &[Maze] {
        &self.solo_mazes
    }

    /// Returns whether there is a maze for `round`, counted from 1.
    pub(crate) fn has_round(&self, round: u32) -> bool {
        round as usize <= self.solo_mazes.len() || self.rules().endless.is_some()
    }

    /// Returns whether any maze is a hunt. A generated maze never is.
    pub(crate) fn has_hunt(&self) -> bool {
        self.solo_mazes
            .iter()
            .any(|maze| Objective::for_maze(maze) == Objective::EatAllEnemies)
    }

    /// Returns the maze for `round`, counted from 1, and generates it if need be.
    pub(crate) fn maze_for_round(&mut self, round: u32, options: Options) -> Maze {
        let index = round as usize - 1;
        let own_mazes = self.solo_mazes.len();
        let rules = &self.file.rules;
        if let Some(size) = rules.endless
            && index >= own_mazes
        {
            let seed = Checksum::default().add(options.seed).add(round).finish();
            let mut file = generator::arcade_maze(seed, size);
            if rules.endless_parts {
                file = (self.add_parts)(file, seed, &self.solo_mazes, rules);
            }
            let maze = build_valid_maze(&file, rules, options.players());
            // A game of one later round has skipped mazes, and a level file cannot list a gap.
            if index == own_mazes + self.generated.len() {
                self.generated.push(Arc::new(file));
            }
            return maze;
        }
        let index = index.min(own_mazes - 1);
        match options.players() {
            1 => self.solo_mazes[index].clone(),
            players => build_valid_maze(&self.file.mazes[index], rules, players),
        }
    }

    /// Returns the level's text with `replace` applied to every symbol of its maps.
    #[cfg(any(test, feature = "bench"))]
    pub(crate) fn text_with_symbols(&self, replace: impl Fn(char) -> char) -> String {
        let mut file = LevelFile::clone(&self.file);
        for row in file.mazes.iter_mut().flat_map(|maze| &mut maze.map) {
            *row = row.chars().map(&replace).collect();
        }
        crate::grid::level::ron_text::to_ron(&file)
    }

    /// Returns the level's file with the generated mazes added to it, if there are any.
    ///
    /// A replay stores this file, so that it still plays if the generator changes.
    pub(super) fn file_with_generated_mazes(&self) -> Option<LevelFile> {
        if self.generated.is_empty() {
            return None;
        }
        let mut file = LevelFile::clone(&self.file);
        for maze in &self.generated {
            file.mazes.push(MazeFile::clone(maze));
        }
        Some(file)
    }
}
