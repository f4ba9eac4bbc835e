//! A pond in the editor.

use super::{MOTHER, OBSTACLES, pond, shore};
use crate::{
    games::snake::{level::WALL, toolkit::heading_of},
    grid::draft::{Draft, DraftMap},
    view::{
        canvas::{Canvas, Icon, Layer, centre},
        easel::{Sketching, tools},
    },
};

pub(super) const SKETCHING: Sketching = Sketching { draw, icon };

fn icon(symbol: char) -> Icon {
    match heading_of(symbol) {
        Some(heading) => Icon {
            face: Some(tools::HEADINGS.plus(heading as usize)),
            ..Icon::of(MOTHER)
        },
        None => Icon::of(if symbol == WALL {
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
                .stamp(Layer::Foes, MOTHER, centre(tile))
                .size(1.45)
                .turn(heading.step().as_vec2().to_angle());
        }
    }
}
