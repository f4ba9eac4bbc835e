//! Text that appears on the map for a moment: points, damage numbers and headlines.

use bevy::prelude::*;

use crate::view::{
    assets::SpriteId,
    rendering::canvas::{Canvas, Layer, clamp_inside},
    theme::{GOLD, NAVY},
};

const POPUP_SECONDS: f32 = 1.1;
/// The height of rising text, in tiles.
const RISING_HEIGHT: f32 = 0.7;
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
                let position = self.keep_on_screen(canvas, canvas.screen_up() * rise);
                let colour = Color::WHITE.with_alpha(1.0 - progress.powi(4));
                canvas.draw_text(&self.text, position, RISING_HEIGHT, colour);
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

    /// Returns where to draw rising text, so that the view's edge cuts off none of it.
    fn keep_on_screen(&self, canvas: &Canvas, offset: Vec2) -> Vec2 {
        let wanted = self.position + offset;
        if !canvas.visible_area.contains(self.position) {
            return wanted;
        }
        // Text cannot be measured here, so its width is a generous estimate.
        let size = Vec2::new(0.65 * self.text.chars().count() as f32, 1.0) * RISING_HEIGHT;
        let size_on_map = if canvas.is_transposed {
            size.yx()
        } else {
            size
        };
        clamp_inside(wanted, size_on_map, canvas.visible_area)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::rendering::canvas::FrameTime;

    #[test]
    fn rising_text_stays_in_view_unless_its_cause_is_out_of_view() {
        let drawn_x = |x: f32| {
            let view = Rect::new(0.0, 0.0, 20.0, 20.0);
            let time = FrameTime {
                interpolation: 1.0,
                seconds: 0.0,
                seconds_since_tick: 0.0,
                pause: None,
            };
            let mut canvas = Canvas::new(time, default(), view);
            let popup = Popup {
                text: "Hatch me!".to_owned(),
                style: PopupStyle::Rising,
                position: vec2(x, 5.0),
                start_time: 0.0,
            };
            popup.draw(&mut canvas, 0.0);
            canvas.texts[0].position.x
        };
        assert!(drawn_x(0.5) > 2.0 && drawn_x(19.5) < 18.0);
        assert_eq!([drawn_x(10.0), drawn_x(-9.0)], [10.0, -9.0]);
    }
}
