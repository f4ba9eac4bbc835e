//! A cave in the editor.

use bevy::prelude::*;

use super::{BACKGROUND, TELEPORT, cave, picture_of};
use crate::{
    games::wanderer::legend::{ARRIVAL, EMPTY},
    grid::draft::{Draft, DraftMap},
    view::{
        canvas::{Canvas, Icon, Layer, centre},
        easel::{Sketching, tools},
    },
};

pub(super) const SKETCHING: Sketching = Sketching { draw, icon };

fn icon(symbol: char) -> Icon {
    match symbol {
        EMPTY => Icon::of(tools::FLOOR),
        ARRIVAL => Icon {
            face: Some(tools::FLOOR),
            ..Icon::of(TELEPORT)
        },
        _ => Icon::of(picture_of(symbol)),
    }
}

fn draw(_: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    for tile in canvas.visible_tiles() {
        let Some(&symbol) = map.cells.get(tile) else {
            cave::draw_bedrock(canvas, tile);
            continue;
        };
        canvas.stamp(Layer::Ground, BACKGROUND, centre(tile));
        match symbol {
            EMPTY => {}
            ARRIVAL => {
                _ = canvas
                    .stamp(Layer::Things, TELEPORT, centre(tile))
                    .size(0.7)
                    .tint(Color::WHITE.with_alpha(0.4))
            }
            _ => _ = canvas.stamp(Layer::Things, picture_of(symbol), centre(tile)),
        }
    }
}
