//! Where a duck can go when its own steps open doors, fill holes and start dashes.
//!
//! Level checks and the autopilot both search this graph. It leaves out the enemies, and assumes
//! that a block is always back in time.

use bevy::{platform::collections::HashMap, prelude::*};

use super::devices::{blocks, dash_pads::Dash};
use crate::{
    games::duckman::maze::{DoorColour, Maze, MazeTerrain, MoverKind},
    grid::space::direction::Direction,
};

/// A duck at the centre of a tile, with everything that decides where it can go from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DuckPlace {
    pub tile: IVec2,
    /// The index of the doors' and holes' state in [`DuckMoves`]. The maze as it is now has 0.
    pub layout: usize,
    /// The duck's dash and its direction, if it is dashing.
    pub dash: Option<(Dash, Direction)>,
}

impl DuckPlace {
    pub(crate) fn at(tile: IVec2) -> Self {
        Self {
            tile,
            layout: 0,
            dash: None,
        }
    }
}

/// One way in which a duck changes the maze.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum LayoutChange {
    Press(DoorColour),
    Fill(IVec2),
}

/// The moves of a duck, with each layout that they have led to so far.
pub(crate) struct DuckMoves {
    layouts: Vec<Maze>,
    changes: HashMap<(usize, LayoutChange), usize>,
}

impl DuckMoves {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self {
            layouts: vec![maze.clone()],
            changes: default(),
        }
    }

    pub(crate) fn maze(&self, layout: usize) -> &Maze {
        &self.layouts[layout]
    }

    pub(crate) fn layout_count(&self) -> usize {
        self.layouts.len()
    }

    /// Returns where the duck gets to by going one tile in `direction`, if it can.
    pub(crate) fn step(&mut self, from: DuckPlace, direction: Direction) -> Option<DuckPlace> {
        let maze = &self.layouts[from.layout];
        let dash = from
            .dash
            .filter(|&(_, way)| maze.can_step(from.tile, way, MoverKind::Duck));
        if dash.is_some_and(|(_, way)| way != direction) {
            return None;
        }
        let tile = maze.step(from.tile, direction, MoverKind::Duck)?;
        let terrain = maze.terrain[tile];
        let dash = dash
            .map_or(Dash::default(), |(dash, _)| dash)
            .after_entering(terrain);
        let change = match terrain {
            MazeTerrain::Switch(colour) => Some(LayoutChange::Press(colour)),
            MazeTerrain::Block => blocks::slide_path(maze, tile, direction)
                .last()
                .filter(|&end| maze.terrain[end] == MazeTerrain::Hole)
                .map(LayoutChange::Fill),
            _ => None,
        };
        Some(DuckPlace {
            tile,
            layout: change.map_or(from.layout, |change| self.changed(from.layout, change)),
            dash: dash.is_dashing().then_some((dash, direction)),
        })
    }

    /// Returns the index of the layout that `change` makes of `layout`.
    fn changed(&mut self, layout: usize, change: LayoutChange) -> usize {
        if let Some(&known) = self.changes.get(&(layout, change)) {
            return known;
        }
        let mut maze = self.layouts[layout].clone();
        match change {
            LayoutChange::Fill(tile) => maze.set_terrain(tile, MazeTerrain::FilledHole),
            LayoutChange::Press(pressed) => {
                for tile in maze.terrain.tiles() {
                    if let MazeTerrain::ColouredDoor { colour, is_open } = maze.terrain[tile]
                        && colour == pressed
                    {
                        let is_open = !is_open;
                        maze.set_terrain(tile, MazeTerrain::ColouredDoor { colour, is_open });
                    }
                }
            }
        }
        let same = self
            .layouts
            .iter()
            .position(|other| other.terrain == maze.terrain);
        let index = same.unwrap_or(self.layouts.len());
        if same.is_none() {
            self.layouts.push(maze);
        }
        self.changes.insert((layout, change), index);
        index
    }
}
