//! Marks, at the edge of the board, each creature that the player can see but the camera cannot.

use bevy::prelude::*;

use super::{
    letters::actor_glyph, picture_map::ENEMY_COLOUR, pictures::picture_of, shading::unlit_colour,
};
use crate::{
    games::eschaton::{
        actors::perception::{Disposition, disposition},
        player::player_view::PlayerView,
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, tile_centre},
        theme::{MUTED, NAVY},
    },
};

/// The distance from the edge of the board to the centre of a marker, in tiles.
const MARKER_INSET: f32 = 0.75;

pub(super) fn draw_edge_markers(view: &PlayerView, canvas: &mut Canvas) {
    let board = canvas.visible_area;
    let inner = board.inflate(-MARKER_INSET);
    for creature in &view.visible_creatures {
        let position = tile_centre(creature.at);
        if board.contains(position) {
            continue;
        }
        let centre = position.max(inner.min).min(inner.max);
        let direction = (position - centre).normalize_or_zero();
        let colour = match disposition(creature, &view.player) {
            Disposition::Hostile => ENEMY_COLOUR,
            _ => MUTED,
        };
        let (sprite, tint) = match picture_of(creature.kind) {
            Some(picture) if !canvas.theme.shows_letters => (picture, Color::WHITE),
            _ => (
                SpriteId::glyph(actor_glyph(creature)),
                unlit_colour(creature.kind.fg),
            ),
        };
        canvas
            .draw_sprite(Layer::Overlay, SpriteId::DISC, centre)
            .tint(NAVY);
        canvas
            .draw_sprite(Layer::Overlay, SpriteId::RING, centre)
            .tint(colour);
        canvas
            .draw_sprite(
                Layer::Overlay,
                SpriteId::ARROWHEAD,
                centre + direction * 0.55,
            )
            .size(0.45)
            .rotate(direction.to_angle())
            .tint(colour);
        canvas
            .draw_sprite(Layer::OverlayFront, sprite, centre)
            .size(0.72)
            .tint(tint);
    }
}
