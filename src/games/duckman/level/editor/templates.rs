//! The starting points for a new maze and a new story level.

use bevy::prelude::*;

use super::drafts::file_to_draft;
use crate::{
    games::duckman::level::{
        file::{LevelFile, MazeFile, NamedRules},
        generator,
        look::{MazeLook, MazeSetting},
        part_tiles, tiles,
    },
    grid::{editor::draft::Draft, space::map::Grid},
};

/// Returns a walled room full of dots, with the duck and one enemy.
pub(super) fn blank_maze() -> Draft {
    let maze = walled_room(IVec2::new(19, 15), MazeSetting::Hedges, |tile| match tile {
        IVec2 { x: 9, y: 3 } => tiles::DUCK,
        IVec2 { x: 9, y: 11 } => tiles::ENEMY,
        _ => tiles::DOT,
    });
    short_arcade_draft(MazeFile {
        wraps: true,
        ..maze
    })
}

pub(super) fn generated_maze(seed: u64) -> Draft {
    short_arcade_draft(generator::arcade_maze(seed, (21, 19)))
}

/// Returns an empty room with the duck and an exit, so that it can already be won.
pub(super) fn story_room() -> Draft {
    let room = walled_room(IVec2::new(13, 15), MazeSetting::Fair, |tile| match tile {
        IVec2 { x: 1, y: 13 } => tiles::DUCK,
        IVec2 { x: 11, y: 1 } => part_tiles::EXIT,
        _ => tiles::FLOOR,
    });
    to_draft(&LevelFile::story_with_room(room))
}

fn walled_room(size: IVec2, place: MazeSetting, inside: fn(IVec2) -> char) -> MazeFile {
    let is_on_edge = |tile: IVec2| tile.min_element() == 0 || tile.cmpeq(size - 1).any();
    let symbols = Grid::from_fn(size, |tile| match is_on_edge(tile) {
        true => tiles::WALL,
        false => inside(tile),
    });
    MazeFile {
        look: MazeLook {
            place: Some(place),
            ..default()
        },
        map: symbols.to_rows(|&symbol| symbol),
        ..default()
    }
}

fn short_arcade_draft(maze: MazeFile) -> Draft {
    let mut file = LevelFile::with_maze(maze);
    file.rules = NamedRules::ShortArcade.to_rules();
    to_draft(&file)
}

fn to_draft(file: &LevelFile) -> Draft {
    let rows = file.mazes[0].unlocated_rows();
    file_to_draft(file, &[rows]).expect("a template has only known tiles")
}
