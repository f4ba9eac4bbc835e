//! The zone: a square and a glyph for every cell.

use bevy::prelude::*;

use super::shading::{Flicker, shade};
use crate::{
    games::eschaton::{actors::Actor, describe::look, knowledge::Knowledge},
    grid::runner::Game,
    view::canvas::{Canvas, Framing, Layer, Picture, centre},
};

const UNKNOWN: Color = Color::srgb_u8(4, 5, 10);

pub(super) fn frame(game: &Game) -> Framing {
    let size = game.world().resource::<Knowledge>().memory.size();
    Framing {
        bounds: Rect::from_corners(Vec2::ZERO, size.as_vec2()),
        focus: centre(Actor::controlled(game.world()).at),
        has_surroundings: false,
        may_flip: false,
    }
}

/// Always the same stamps in the same order, so that only the sprites of cells that changed are touched.
pub(super) fn draw(world: &World, canvas: &mut Canvas) {
    let (flicker, player) = (Flicker::on(canvas), Actor::controlled(world).at);
    for tile in world.resource::<Knowledge>().memory.tiles() {
        let (glyph, [fg, bg]) = match look(world, tile) {
            // Whatever body the player is in.
            Some(look) if tile == player => ('@', shade(look, tile, flicker)),
            // The duck's own body, left behind.
            Some(look) if look.glyph == '@' => ('ɑ', shade(look, tile, flicker)),
            Some(look) => (look.glyph, shade(look, tile, flicker)),
            None => (' ', [Color::NONE, UNKNOWN]),
        };
        canvas.stamp(Layer::Ground, Picture::SQUARE, centre(tile)).tint(bg);
        canvas.stamp(Layer::Things, Picture::glyph(if glyph == '.' { '·' } else { glyph }), centre(tile)).tint(fg);
    }
}
