//! Draws a pond in the level editor.

use super::{
    pond, shore,
    sprites::{DUCK, DUCK_SIZE, OBSTACLES},
};
use crate::{
    games::snake::{editor::heading_of, level::WALL},
    grid::editor::draft::{Draft, DraftMap},
    view::{
        assets::{Icon, editor_sprites},
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::skin::EditorSkin,
    },
};

pub(super) const EDITOR_SKIN: EditorSkin = EditorSkin {
    draw: draw_draft,
    palette_icon,
};

fn palette_icon(symbol: char) -> Icon {
    match heading_of(symbol) {
        Some(heading) => Icon {
            face: Some(editor_sprites::HEADINGS.offset(heading as usize)),
            ..Icon::new(DUCK)
        },
        None if symbol == WALL => Icon::new(OBSTACLES),
        None => Icon::new(editor_sprites::WAVES),
    }
}

fn draw_draft(_: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    shore::draw_surroundings(canvas, map.size(), map.wraps());
    for tile in canvas.visible_tiles() {
        let Some(&symbol) = map.cells.get(tile) else {
            continue;
        };
        pond::draw_cell(canvas, tile, symbol == WALL);
        if let Some(heading) = heading_of(symbol) {
            canvas
                .draw_sprite(Layer::Enemies, DUCK, tile_centre(tile))
                .size(DUCK_SIZE)
                .rotate(heading.step().as_vec2().to_angle());
        }
    }
}
