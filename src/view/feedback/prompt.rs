//! The prompt that a game shows while it waits for its first key.

use bevy::prelude::*;

use crate::view::{
    assets::SpriteId,
    rendering::canvas::{Canvas, Layer, clamp_inside},
    theme::{GOLD, NAVY},
};

/// Rings the player, and draws `text` on a plate above or below the ring.
pub(super) fn draw_prompt(canvas: &mut Canvas, text: &str, player: Vec2) {
    let visible = canvas.visible_area;
    let pulse = (canvas.time.seconds * 5.0).sin() * canvas.theme.motion_factor();
    canvas
        .draw_sprite(Layer::Effects, SpriteId::RING, player)
        .size(2.2)
        .scale(1.0 + 0.08 * pulse)
        .tint(GOLD);

    // The text follows the size of the view, so that it is as legible over any map.
    let height = visible.size().min_element() / 22.0;
    let size = Vec2::new(0.46 * text.chars().count() as f32 + 1.2, 1.8) * height;
    let distance = 1.5 + size.y / 2.0;
    let has_room_below = player.y - distance - size.y / 2.0 > visible.min.y;
    let side = if has_room_below { Vec2::NEG_Y } else { Vec2::Y };
    let centre = clamp_inside(player + side * distance, size + 0.2, visible);
    let plate = Rect::from_center_size(centre, size);
    canvas.fill_rect(Layer::Overlay, plate, NAVY.with_alpha(0.8));
    canvas.draw_text(text, centre, height, GOLD);
}
