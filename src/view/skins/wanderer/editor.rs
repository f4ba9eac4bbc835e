//! How a cave and its palette look in the editor.

use bevy::prelude::*;

use super::{
    cave::draw_bedrock,
    sprites::{BACKGROUND, TELEPORT, sprite_for},
};
use crate::{
    games::wanderer::objects::{ARRIVAL, EMPTY},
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
    match symbol {
        EMPTY => Icon::new(editor_sprites::FLOOR),
        ARRIVAL => Icon {
            face: Some(editor_sprites::FLOOR),
            ..Icon::new(TELEPORT)
        },
        _ => Icon::new(sprite_for(symbol)),
    }
}

fn draw_draft(_draft: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    for tile in canvas.visible_tiles() {
        let Some(&symbol) = map.cells.get(tile) else {
            draw_bedrock(canvas, tile);
            continue;
        };
        let position = tile_centre(tile);
        canvas.draw_sprite(Layer::Ground, BACKGROUND, position);
        if symbol == ARRIVAL {
            // The arrival point has no sprite of its own, so it shows as a faded teleport.
            canvas
                .draw_sprite(Layer::Objects, TELEPORT, position)
                .size(0.7)
                .tint(Color::WHITE.with_alpha(0.4));
        } else if symbol != EMPTY {
            canvas.draw_sprite(Layer::Objects, sprite_for(symbol), position);
        }
    }
}
