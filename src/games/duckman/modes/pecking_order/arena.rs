//! An arena: its maze, and the rings in which that closes towards the middle.

use std::{collections::BinaryHeap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    games::duckman::{
        level::{look::MazeLook, starts},
        maze::{Maze, MoverKind},
    },
    grid::{
        level::{map_rows::MapRows, source::Problem},
        sim::seats::MAX_SEATS,
        space::{direction::Direction, map::Grid, paths::UNREACHABLE},
    },
};

/// Wall, a dot, a nest where eggs appear, floor, and the starts.
pub(super) const ARENA_SYMBOLS: &str = "%.o P1234";
const WALL: char = '%';

/// One entry in a level file's `arenas`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Arena")]
pub(super) struct ArenaFile {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub look: MazeLook,
    #[serde(default)]
    pub wraps: bool,
    pub map: Vec<String>,
}

/// All of a level's arenas. Each round is played in the next one.
#[derive(Resource, Clone)]
pub(super) struct Arenas(pub Arc<[Arc<Arena>]>);

/// A maze that shrinks during a round.
#[derive(Serialize)]
pub(crate) struct Arena {
    /// The maze before any ring has closed.
    pub full_maze: Maze,
    /// The ring that each tile closes with, counted from 1 at the edge. Walls, and the tiles in the
    /// middle that never close, have `None`.
    pub ring_of: Grid<Option<u8>>,
    pub ring_count: u8,
    /// The tiles that are furthest from the edge.
    middle: Arc<[IVec2]>,
}

impl Arena {
    /// Reads and checks an arena.
    pub(super) fn new(file: &ArenaFile, rows: &MapRows) -> Result<Self, Problem> {
        let symbols = rows
            .to_maze_grid(ARENA_SYMBOLS, WALL)?
            .with_wrapping(file.wraps);
        let mut maze = Maze::from_symbols(symbols);
        maze.name = file.name.as_str().into();
        maze.look = file.look;

        let marked_starts = starts::marked_starts(&maze, None);
        let Some(&first_start) = marked_starts.first() else {
            return Err(rows.start().problem("the arena has no start ('1' or 'P')"));
        };
        let steps = maze.distances_from([first_start], MoverKind::Duck);
        let cut_off = steps
            .tiles()
            .find(|&tile| maze.can_stand_on(tile, MoverKind::Duck) && steps[tile] == UNREACHABLE);
        if let Some(tile) = cut_off {
            let message = "this cannot be reached from the first start";
            return Err(rows.problem_on([tile], message));
        }
        let starts = starts::add_missing_starts(MAX_SEATS, marked_starts, &maze, &[]);
        if starts.len() < MAX_SEATS {
            let message = format!("the arena has no room for {MAX_SEATS} ducks");
            return Err(rows.start().problem(message));
        }
        Ok(Self::with_rings(maze.with_actors(starts.into(), default())))
    }

    /// Divides a maze into rings, by each tile's distance from the edge.
    fn with_rings(full_maze: Maze) -> Self {
        let size = full_maze.terrain.size();
        let depth_of = |tile: IVec2| tile.min(size - 1 - tile).min_element();
        let open_tiles = || full_maze.reachable_tiles.iter().copied();
        let deepest = open_tiles().map(depth_of).max().unwrap_or(0);
        let middle: Arc<[IVec2]> = open_tiles()
            .filter(|&tile| depth_of(tile) == deepest)
            .collect();

        // Whatever a ring cuts off from the middle closes with it, so that nobody is trapped. So a
        // tile closes at the shallowest point of its deepest route to the middle.
        let mut closing_depths = Grid::from_fn(size, |_| None);
        let mut frontier: BinaryHeap<_> = middle
            .iter()
            .map(|tile| (deepest, tile.x, tile.y))
            .collect();
        while let Some((depth, x, y)) = frontier.pop() {
            let tile = IVec2::new(x, y);
            if closing_depths[tile].is_some() {
                continue;
            }
            closing_depths[tile] = Some(depth);
            for direction in Direction::ALL {
                if let Some(next) = full_maze.step(tile, direction, MoverKind::Duck)
                    && closing_depths[next].is_none()
                {
                    frontier.push((depth.min(depth_of(next)), next.x, next.y));
                }
            }
        }

        let mut ring_depths: Vec<i32> = closing_depths.values().iter().flatten().copied().collect();
        ring_depths.retain(|&depth| depth < deepest);
        ring_depths.sort_unstable();
        ring_depths.dedup();
        let ring_of = closing_depths.map(|&depth| {
            let index = ring_depths.binary_search(&depth?).ok()?;
            Some(index as u8 + 1)
        });
        let ring_count = ring_depths.len() as u8;
        Self {
            full_maze,
            ring_of,
            ring_count,
            middle,
        }
    }

    /// Builds the maze that is left when this many rings have closed.
    pub(super) fn maze_after(&self, rings_closed: u8) -> Maze {
        let mut symbols = Grid::clone(&self.full_maze.symbols);
        for (tile, ring) in self.ring_of.iter() {
            if ring.is_some_and(|ring| ring <= rings_closed) {
                symbols[tile] = WALL;
            }
        }
        let mut maze = Maze::from_symbols(symbols);
        maze.name = self.full_maze.name.clone();
        maze.look = self.full_maze.look;
        // The real starts may be walls by now, so the reachable tiles are found from the middle.
        maze.with_actors(self.middle.clone(), default())
    }
}
