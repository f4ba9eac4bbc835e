//! Draws a maze in the level editor.

use super::{
    maze::{draw_walls, tiles},
    parts,
    sprites::{SPRITE_SIZE, enemy_icon},
};
use crate::{
    games::duckman::{level::tiles::DUCK, maze::Maze},
    grid::editor::draft::{Draft, DraftMap},
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::skin::EditorSkin,
    },
};

pub(super) const EDITOR_SKIN: EditorSkin = EditorSkin {
    draw: draw_draft,
    palette_icon: tiles::palette_icon,
};

fn draw_draft(draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    let maze = Maze::from_draft(draft, map);
    draw_walls(canvas, &maze, 0.0);
    parts::draw_in_editor(canvas, &maze);
    for tile in canvas.visible_tiles() {
        if let Some(&symbol) = map.cells.get(tile) {
            tiles::draw_in_editor(canvas, tile, symbol);
        }
    }
    // Ducks and enemies come from the maze, since a level can also place them by coordinates.
    for &start in maze.duck_starts.iter() {
        tiles::draw_in_editor(canvas, start, DUCK);
    }
    let nearly_visible = canvas.visible_area.inflate(1.0);
    for &(kind, home) in maze.enemies.iter() {
        let centre = tile_centre(home);
        if !nearly_visible.contains(centre) {
            continue;
        }
        let icon = enemy_icon(kind);
        let colour = canvas.theme.icon_tint(icon.accent);
        canvas
            .draw_sprite(Layer::Enemies, icon.sprite, centre)
            .size(SPRITE_SIZE)
            .tint(colour);
        if let Some(face) = icon.face {
            canvas
                .draw_sprite(Layer::Faces, face, centre)
                .size(SPRITE_SIZE);
        }
    }
}
