//! A course: a middle that never changes, and the halves that take turns on either side of it.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{components::EnemyKind, level::look::MazeLook, maze::Maze, rules::MazeRules},
    grid::space::map::Grid,
};

/// One side of the middle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum CourseSide {
    Left,
    Right,
}

impl CourseSide {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// The maps of a course, from which the maze is built after each rebuild.
#[derive(Resource, Clone)]
pub(crate) struct Course {
    middle: Arc<Grid<char>>,
    /// Each half as it appears on the left. On the right it is mirrored.
    halves: Arc<[Grid<char>]>,
    look: MazeLook,
    /// The duck's start, as a tile of the whole maze.
    pub start: IVec2,
    /// The kind and the home tile of each hunter.
    pub hunters: Arc<[(EnemyKind, IVec2)]>,
}

impl Course {
    /// Creates a course from maps that have passed the checks in `course_checks.rs`.
    pub(super) fn new(
        middle: Grid<char>,
        start_in_middle: IVec2,
        halves: Vec<Grid<char>>,
        look: MazeLook,
        rules: &MazeRules,
    ) -> Self {
        let middle_origin = IVec2::X * halves[0].size().x;
        let homes = middle.find("G").map(|home| middle_origin + home);
        let hunters = rules.enemy_kinds().zip(homes).collect();
        Self {
            middle: middle.into(),
            halves: halves.into(),
            look,
            start: middle_origin + start_in_middle,
            hunters,
        }
    }

    pub(crate) fn half_width(&self) -> i32 {
        self.halves[0].size().x
    }

    /// Returns the size of the whole maze, in tiles.
    pub(crate) fn size(&self) -> IVec2 {
        self.middle.size() + IVec2::X * 2 * self.half_width()
    }

    /// Returns the side that a tile of the maze is on, or `None` if it is in the middle.
    pub(crate) fn side_of(&self, tile: IVec2) -> Option<CourseSide> {
        CourseSide::BOTH
            .into_iter()
            .find(|&side| self.mirror(side, tile).x < self.half_width())
    }

    /// Converts a tile of a half's map to a tile of the maze, or the other way round.
    fn mirror(&self, side: CourseSide, tile: IVec2) -> IVec2 {
        match side {
            CourseSide::Left => tile,
            CourseSide::Right => tile.with_x(self.size().x - 1 - tile.x),
        }
    }

    /// Returns the half that `side` has after this many rebuilds.
    fn half(&self, side: CourseSide, rebuilds: usize) -> &Grid<char> {
        // The two sides take alternate halves from the list, and start again at its end.
        &self.halves[(2 * rebuilds + side as usize) % self.halves.len()]
    }

    /// Returns each maze tile on `side`, with the symbol that it has after this many rebuilds.
    pub(super) fn half_tiles(
        &self,
        side: CourseSide,
        rebuilds: usize,
    ) -> impl Iterator<Item = (IVec2, char)> {
        self.half(side, rebuilds)
            .iter()
            .map(move |(tile, &symbol)| (self.mirror(side, tile), symbol))
    }

    /// Returns the symbol of a maze tile, after this many rebuilds of each side.
    pub(super) fn symbol_at(&self, rebuilds: [usize; 2], tile: IVec2) -> char {
        match self.side_of(tile) {
            Some(side) => self.half(side, rebuilds[side as usize])[self.mirror(side, tile)],
            None => self.middle[tile - IVec2::X * self.half_width()],
        }
    }

    /// Builds the maze after this many rebuilds of each side, with the `kept_open` tiles as floor.
    pub(super) fn build_maze(
        &self,
        rebuilds: [usize; 2],
        kept_open: impl Iterator<Item = IVec2>,
    ) -> Maze {
        let mut symbols = Grid::from_fn(self.size(), |tile| self.symbol_at(rebuilds, tile));
        for tile in kept_open {
            symbols[tile] = ' ';
        }
        let mut maze = Maze::from_symbols(symbols);
        maze.look = self.look;
        maze.with_actors([self.start].into(), self.hunters.clone())
    }
}
