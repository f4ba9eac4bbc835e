//! A pond in the editor.

use super::{MOTHER, OBSTACLES, pond, shore};
use crate::{
    games::snake::{editor::heading_of, level::WALL},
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
    match heading_of(symbol) {
        Some(heading) => Icon {
            face: Some(tools::HEADINGS.offset(heading as usize)),
            ..Icon::new(MOTHER)
        },
        None => Icon::new(if symbol == WALL {
            OBSTACLES
        } else {
            tools::WAVES
        }),
    }
}

fn draw(_: &Draft, map: &DraftMap, canvas: &mut Canvas) {
    shore::draw_round(canvas, map.size(), map.wraps());
    for (tile, &symbol) in canvas
        .visible_tiles()
        .filter_map(|tile| Some((tile, map.cells.get(tile)?)))
    {
        pond::draw_cell(canvas, tile, symbol == WALL);
        if let Some(heading) = heading_of(symbol) {
            canvas
                .draw_sprite(Layer::Enemies, MOTHER, tile_centre(tile))
                .size(1.45)
                .rotate(heading.step().as_vec2().to_angle());
        }
    }
}
