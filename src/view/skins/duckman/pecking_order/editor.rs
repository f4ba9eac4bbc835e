//! Draws an arena in the level editor.

use crate::{
    games::duckman::{
        level::{look::MazeLook, tiles::DUCK},
        maze::Maze,
    },
    grid::editor::draft::{Draft, DraftMap},
    view::{
        rendering::canvas::Canvas,
        skins::{
            duckman::{
                editor::draw_label,
                maze::{draw_walls, tiles},
            },
            skin::EditorSkin,
        },
    },
};

pub(super) const EDITOR_SKIN: EditorSkin = EditorSkin {
    draw: draw_draft,
    palette_icon: tiles::palette_icon,
};

fn draw_draft(_: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::from_draft_walls(map, MazeLook::from_values(&map.values));
    draw_walls(canvas, &maze, 0.0);
    for tile in canvas.visible_tiles() {
        let Some(&symbol) = map.cells.get(tile) else {
            continue;
        };
        if let Some(number) = symbol.to_digit(10) {
            tiles::draw_in_editor(canvas, tile, DUCK);
            draw_label(canvas, tile, number as usize);
        } else {
            tiles::draw_in_editor(canvas, tile, symbol);
        }
    }
}
