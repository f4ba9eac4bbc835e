//! An arena: its starts and nests, and the order in which its tiles close.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    games::duckman::{
        level::{look::MazeLook, starts},
        maze::{Maze, Mover},
    },
    grid::{
        level::{map_rows::MapRows, source::Problem},
        sim::seats::MAX_SEATS,
        space::{paths::UNREACHABLE, position::Grid},
    },
};

const TILES: &str = "%.o P1234";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Arena")]
pub(crate) struct ArenaFile {
    #[serde(default)]
    name: String,
    #[serde(default)]
    look: MazeLook,
    #[serde(default)]
    wraps: bool,
    pub map: Vec<String>,
}

#[derive(Resource, Clone)]
pub(crate) struct Arenas(pub Arc<[Arc<Arena>]>);

pub(crate) struct Arena {
    /// As it is before anything has closed.
    pub full_maze: Maze,
    /// For each tile, how many rings have closed once it has. It is none for a wall, and for the middle.
    pub closes_with: Grid<Option<u8>>,
    pub rings: u8,
    middle: Arc<[IVec2]>,
}

impl Arena {
    pub(crate) fn new(file: &ArenaFile, rows: &MapRows) -> Result<Self, Problem> {
        let symbols = rows.to_grid(TILES, '%')?.with_wrapping(file.wraps);
        let mut maze = Maze::from_symbols(symbols);
        maze.name = file.name.as_str().into();
        maze.look = file.look;
        let given = starts::marked_starts(&maze, None);
        let &first = given
            .first()
            .ok_or_else(|| rows.start().problem("the arena has no start ('1' or 'P')"))?;
        let steps = maze.distances_from([first], Mover::Duck);
        if let Some(tile) = steps
            .tiles()
            .find(|&tile| maze.can_stand_on(tile, Mover::Duck) && steps[tile] == UNREACHABLE)
        {
            return Err(rows
                .location_of(tile)
                .problem("this cannot be reached from the first start"));
        }
        let starts = starts::add_missing_starts(MAX_SEATS, given, &maze, &[]);
        if starts.len() < MAX_SEATS {
            return Err(rows
                .start()
                .problem(format!("the arena has no room for {MAX_SEATS} ducks")));
        }
        Ok(Self::closing_in(maze.with_actors(starts.into(), default())))
    }

    /// Rings close from the edge inwards. Whatever one cuts off from the middle closes with it.
    fn closing_in(whole: Maze) -> Self {
        let size = whole.terrain.size();
        let depth_of = |tile: IVec2| {
            whole
                .is_reachable(tile)
                .then(|| tile.min(size - 1 - tile).min_element())
        };
        let depths = Grid::from_fn(size, depth_of);
        let deepest = whole
            .reachable_tiles
            .iter()
            .filter_map(|&tile| depths[tile])
            .max();
        let middle: Arc<[IVec2]> = whole
            .reachable_tiles
            .iter()
            .copied()
            .filter(|&tile| depths[tile] == deepest)
            .collect();
        let (mut closes_with, mut rings, mut open) =
            (depths.filled(None), 0, whole.reachable_tiles.to_vec());
        while let Some(ring) = open
            .iter()
            .map(|&tile| depths[tile])
            .min()
            .filter(|&ring| ring != deepest)
        {
            rings += 1;
            let mut symbols = Grid::clone(&whole.symbols);
            for tile in depths.tiles().filter(|&tile| depths[tile] <= ring) {
                symbols[tile] = '%';
            }
            let steps =
                Maze::from_symbols(symbols).distances_to(middle.iter().copied(), Mover::Duck);
            open.extract_if(.., |tile| steps[*tile] == UNREACHABLE)
                .for_each(|tile| closes_with[tile] = Some(rings));
        }
        Self {
            full_maze: whole,
            closes_with,
            rings,
            middle,
        }
    }

    /// The maze that is left when so many rings have closed.
    pub(crate) fn after(&self, rings: u8) -> Maze {
        let mut symbols = Grid::clone(&self.full_maze.symbols);
        let closed = self
            .closes_with
            .iter()
            .filter(|(_, ring)| ring.is_some_and(|ring| ring <= rings));
        closed.for_each(|(tile, _)| symbols[tile] = '%');
        let mut maze = Maze::from_symbols(symbols);
        maze.name = self.full_maze.name.clone();
        maze.look = self.full_maze.look;
        maze.with_actors(self.middle.clone(), default())
    }
}
