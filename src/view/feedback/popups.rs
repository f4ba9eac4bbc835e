//! Text that appears on the map for a moment: points, damage numbers and headlines.

use bevy::prelude::*;

use crate::view::{
    assets::SpriteId,
    rendering::canvas::{Canvas, Layer},
    theme::{GOLD, NAVY},
};

const POPUP_SECONDS: f32 = 1.1;
/// The diameter of a headline's disc, in tiles.
const HEADLINE_WIDTH: f32 = 5.8;

/// How a [`Popup`] looks and moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PopupStyle {
    /// White text that floats upwards.
    Rising,
    /// Gold text on a large disc.
    Headline,
    /// Text in this colour that stays on its tile.
    TileNumber(Color),
}

/// A piece of text that disappears after [`POPUP_SECONDS`].
pub(super) struct Popup {
    pub text: String,
    pub style: PopupStyle,
    pub position: Vec2,
    pub start_time: f32,
}

impl Popup {
    pub(super) fn is_finished(&self, now: f32) -> bool {
        now - self.start_time >= POPUP_SECONDS
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, now: f32) {
        let progress = (now - self.start_time) / POPUP_SECONDS;
        // A high power of `progress` keeps the text opaque until near the end.
        match self.style {
            PopupStyle::Rising => {
                let rise = 0.9 + progress * 0.7 * canvas.theme.motion_factor();
                let position = self.position + canvas.screen_up() * rise;
                let colour = Color::WHITE.with_alpha(1.0 - progress.powi(4));
                canvas.draw_text(&self.text, position, 0.7, colour);
            }
            PopupStyle::TileNumber(colour) => {
                let alpha = 1.0 - progress.powi(6);
                canvas
                    .draw_sprite(Layer::Overlay, SpriteId::DISC, self.position)
                    .size(1.3)
                    .tint(NAVY.with_alpha(0.9 * alpha));
                canvas.draw_text(&self.text, self.position, 0.95, colour.with_alpha(alpha));
            }
            PopupStyle::Headline => self.draw_headline(canvas),
        }
    }

    fn draw_headline(&self, canvas: &mut Canvas) {
        // Text is drawn above every sprite, so other text would show through the disc.
        canvas
            .texts
            .retain(|other| other.position.distance(self.position) > HEADLINE_WIDTH / 2.0);
        canvas
            .draw_sprite(Layer::Overlay, SpriteId::DISC, self.position)
            .size(HEADLINE_WIDTH)
            .tint(GOLD);
        canvas
            .draw_sprite(Layer::OverlayFront, SpriteId::DISC, self.position)
            .size(HEADLINE_WIDTH - 0.3)
            .tint(NAVY);
        canvas.draw_text(&self.text, self.position, 1.0, GOLD);
    }
}
