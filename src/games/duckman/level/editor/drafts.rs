//! Converts between a level file and a draft.

use bevy::{math::U8Vec2, prelude::*};

use super::{
    enemies::{self, RELEASE},
    rule_settings::{store_marks, store_rules},
};
use crate::{
    games::duckman::{
        self,
        components::EnemyKind,
        level::{
            file::{LevelFile, MazeFile},
            lay::LayMaze,
            tiles,
        },
        modes::story,
    },
    grid::{
        editor::{
            draft::{Draft, DraftMap, PlacedItem, indented_block, map_field_lines},
            properties::Property,
        },
        level::{
            map_rows::MapRows,
            ron_text::{RonText, from_ron, to_ron_line},
            source::{Problem, SourceText},
        },
        space::map::Grid,
    },
};

/// Reads a RON level or a `.lay` maze as a draft, even if it cannot be played yet.
pub(super) fn open(source: &SourceText) -> Result<Draft, Problem> {
    let Some(ron) = RonText::detect(source) else {
        let maze = LayMaze::parse(&source.text)?;
        return file_to_draft(&LevelFile::with_maze(maze.to_maze_file()), &[maze.rows()]);
    };
    let file = LevelFile::parse(&ron)?;
    file_to_draft(&file, &file.maze_rows(source, &ron)?)
}

pub(super) fn file_to_draft(file: &LevelFile, maze_rows: &[MapRows]) -> Result<Draft, Problem> {
    let mut maps = Vec::new();
    for (maze, rows) in file.mazes.iter().zip(maze_rows) {
        let symbols = rows.to_maze_grid(&tiles::ron_symbols(), tiles::WALL)?;
        maps.push(maze_to_draft_map(maze, symbols));
    }
    let kind = match file.is_story() {
        true => &story::KIND,
        false => &duckman::KIND,
    };
    let texts = [&file.name, &file.author, &file.about];
    let mut draft = Draft::new(kind, texts.map(String::as_str), file.medals, maps);
    store_rules(&mut draft, file.rules.clone());
    if let Some(marks) = file.marks {
        store_marks(&mut draft, marks);
    }
    for index in 0..draft.maps.len() {
        enemies::drop_unused_releases(&mut draft, index);
    }
    Ok(draft)
}

fn maze_to_draft_map(maze: &MazeFile, symbols: Grid<char>) -> DraftMap {
    // The duck and the enemies that the file lists by position lie on top of the map's own tiles.
    let item = |symbol, coordinates: (u8, u8), extra_ron| PlacedItem {
        symbol,
        tile: U8Vec2::from(coordinates).as_ivec2(),
        extra_ron,
    };
    let mut placed_items = Vec::new();
    if let Some(coordinates) = maze.player {
        placed_items.push(item(tiles::DUCK, coordinates, String::new()));
    }
    for (kind, coordinates) in &maze.enemies {
        placed_items.push(item(tiles::ENEMY, *coordinates, to_ron_line(kind)));
    }
    for &(kind, coordinates, ticks) in &maze.releases {
        placed_items.push(item(RELEASE, coordinates, to_ron_line(&(kind, ticks))));
    }
    placed_items.retain(|item| symbols.contains(item.tile));

    let mut map = DraftMap {
        placed_items,
        ..DraftMap::new(symbols)
    };
    maze.look.store_in(&mut map.values);
    map.values
        .set_text(Property::MAP_NAME.path, &maze.name)
        .set_text("hint", &maze.hint)
        .set(Property::WRAPS.path, maze.wraps)
        .set("goal", maze.goal)
        .set("boss", &maze.boss)
        .set("enemy_speed", maze.enemy_speed);
    map
}

/// Returns the lines of the file's `mazes` field.
pub(super) fn write_mazes(draft: &Draft, map_properties: &[Property]) -> Vec<String> {
    let write = |map| write_maze(map, map_properties);
    indented_block(
        "mazes: [",
        draft.maps.iter().flat_map(write).collect(),
        "],",
    )
}

fn write_maze(map: &DraftMap, properties: &[Property]) -> Vec<String> {
    let mut lines = map.values.to_ron_lines(properties);
    lines.extend(map_field_lines(map.cells.to_rows(|&symbol| symbol)));
    let coordinates = |item: &PlacedItem| format!("({}, {})", item.tile.x, item.tile.y);
    if let Some(duck) = map.items_with(tiles::DUCK).next() {
        lines.push(format!("player: {},", coordinates(duck)));
    }
    let enemies: Vec<String> = map
        .items_with(tiles::ENEMY)
        .map(|enemy| format!("({}, {})", enemy.extra_ron, coordinates(enemy)))
        .collect();
    let releases: Vec<String> = map
        .items_with(RELEASE)
        .filter_map(|release| {
            let (kind, ticks): (EnemyKind, u16) = from_ron(&release.extra_ron)?;
            let kind = to_ron_line(&kind);
            Some(format!("({kind}, {}, {ticks})", coordinates(release)))
        })
        .collect();
    for (field, entries) in [("enemies", enemies), ("releases", releases)] {
        if !entries.is_empty() {
            lines.push(format!("{field}: [{}],", entries.join(", ")));
        }
    }
    indented_block("(", lines, "),")
}
