//! A cave in the editor.

use bevy::prelude::*;

use super::{BACKGROUND, TELEPORT, cave, picture_of};
use crate::{
    games::wanderer::legend::{ARRIVAL, EMPTY},
    grid::editor::draft::{Draft, DraftMap},
    view::rendering::{
        canvas::{Canvas, Icon, Layer, tile_centre},
        editor_view::{EditorSkin, tools},
    },
};

pub(super) const SKETCHING: EditorSkin = EditorSkin {
    draw,
    palette_icon: icon,
};

fn icon(symbol: char) -> Icon {
    match symbol {
        EMPTY => Icon::new(tools::FLOOR),
        ARRIVAL => Icon {
            face: Some(tools::FLOOR),
            ..Icon::new(TELEPORT)
        },
        _ => Icon::new(picture_of(symbol)),
    }
}

fn draw(_: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    for tile in canvas.visible_tiles() {
        let Some(&symbol) = map.cells.get(tile) else {
            cave::draw_bedrock(canvas, tile);
            continue;
        };
        canvas.draw_sprite(Layer::Ground, BACKGROUND, tile_centre(tile));
        match symbol {
            EMPTY => {}
            ARRIVAL => {
                _ = canvas
                    .draw_sprite(Layer::Objects, TELEPORT, tile_centre(tile))
                    .size(0.7)
                    .tint(Color::WHITE.with_alpha(0.4))
            }
            _ => _ = canvas.draw_sprite(Layer::Objects, picture_of(symbol), tile_centre(tile)),
        }
    }
}
