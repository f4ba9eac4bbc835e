//! Draws the zone as letters, for a player who prefers those to pictures.

use bevy::prelude::*;

use super::shading::{Flicker, shade_cell};
use crate::{
    games::eschaton::{
        actors::actor::{Actor, ActorRole},
        player::{describe::cell_appearance, player_view::PlayerView},
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, tile_centre},
    },
};

/// The player's `@` wears a hat that is small enough not to hide the glyph in the cell above.
const HAT_SIZE: f32 = 0.9;
/// How far the centre of the hat's sprite is above that of the player's cell, in tiles.
const HAT_RISE: f32 = 0.47;

/// Returns an actor's glyph. The player is the `@` in any body, so the empty hero needs
/// another glyph.
pub(super) fn actor_glyph(actor: &Actor) -> char {
    match actor.role {
        ActorRole::Hero | ActorRole::Host => '@',
        ActorRole::EmptyBody => 'Ø',
        ActorRole::Other => actor.kind.glyph,
    }
}

/// Draws a square and a glyph for each cell that the player has seen.
pub(super) fn draw_letters(world: &World, view: &PlayerView, canvas: &mut Canvas) {
    let flicker = Flicker::from_canvas(canvas);
    for tile in canvas.visible_tiles() {
        let Some(cell) = cell_appearance(world, tile) else {
            continue;
        };
        let actor = if tile == view.player.at {
            Some(&view.player)
        } else {
            view.creature_at(tile)
        };
        let glyph = actor.map_or(cell.glyph, actor_glyph);
        let [fg, bg] = shade_cell(cell, tile, flicker);
        // The light on a cell in view flickers, so that cell is not part of the background.
        let layer = if cell.light.is_some() {
            Layer::GroundEffects
        } else {
            Layer::Ground
        };
        // A full stop would sit at the bottom of its cell.
        let glyph = if glyph == '.' { '·' } else { glyph };
        let centre = tile_centre(tile);
        canvas.draw_sprite(layer, SpriteId::SQUARE, centre).tint(bg);
        canvas
            .draw_sprite(Layer::Objects, SpriteId::glyph(glyph), centre)
            .tint(fg);
    }
    if let Some(hat) = canvas.theme.hat {
        let position = tile_centre(view.player.at) + Vec2::Y * HAT_RISE;
        canvas
            .draw_sprite(Layer::Effects, SpriteId::of_hat(hat), position)
            .size(HAT_SIZE);
    }
}
