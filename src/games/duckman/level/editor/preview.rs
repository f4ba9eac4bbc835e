//! Makes a `Maze` of a draft's map, so that the skin can draw it as it does in a game.

use super::enemies::enemies_of;
use crate::{
    games::duckman::{
        level::{look::MazeLook, tiles},
        maze::Maze,
    },
    grid::editor::draft::{Draft, DraftMap},
};

impl Maze {
    /// Creates a maze from one of a draft's maps, with only what the skin needs to draw it.
    ///
    /// Its `duck_starts` has only the listed start, since the skin draws the map's own as tiles.
    pub(crate) fn from_draft(draft: &Draft, map: &DraftMap) -> Self {
        let enemies = enemies_of(draft, map);
        let mut maze = Self {
            duck_starts: map.items_with(tiles::DUCK).map(|item| item.tile).collect(),
            enemies: enemies.iter().map(|it| (it.kind, it.home)).collect(),
            ..Self::from_draft_walls(map, MazeLook::from_values(&map.values))
        };
        maze.add_part_terrain();
        maze
    }

    /// Works like [`Self::from_draft`], but leaves out the parts and the actors.
    pub(crate) fn from_draft_walls(map: &DraftMap, look: MazeLook) -> Self {
        let terrain = tiles::terrain_of(&map.cells).with_wrapping(map.wraps());
        Self {
            look,
            ..Self::new(map.cells.clone(), terrain)
        }
    }
}
