//! Drawing in units that follow the window and not the maze, so that a show is the same size over any map.

use bevy::prelude::*;

use crate::view::{
    rendering::canvas::{Canvas, Layer, SpriteDraw, SpriteId},
    skins::duckman::maze::scenery::{CIRCLE, SQUARE},
    theme::{GOLD, PANEL},
};

/// About how wide a letter is for its height.
const LETTER_WIDTH: f32 = 0.68;

pub(crate) struct OverlayCanvas<'a> {
    pub canvas: &'a mut Canvas,
    origin: Vec2,
    /// In tiles.
    unit: f32,
}

impl<'a> OverlayCanvas<'a> {
    /// As large as it can be with all of `room` in the middle of the view.
    pub(crate) fn fitting(canvas: &'a mut Canvas, room: Rect) -> Self {
        let unit = (canvas.visible_area.size() / room.size()).min_element();
        Self {
            origin: canvas.visible_area.center() - room.center() * unit,
            unit,
            canvas,
        }
    }

    pub(crate) fn shift(&mut self, by: Vec2) {
        self.origin += by * self.unit;
    }

    pub(crate) fn visible(&self) -> Rect {
        let Rect { min, max } = self.canvas.visible_area;
        Rect {
            min: (min - self.origin) / self.unit,
            max: (max - self.origin) / self.unit,
        }
    }

    pub(crate) fn stamp(
        &mut self,
        layer: Layer,
        picture: SpriteId,
        at: Vec2,
        size: f32,
    ) -> &mut SpriteDraw {
        self.canvas
            .draw_sprite(layer, picture, self.origin + at * self.unit)
            .size(size * self.unit)
    }

    /// Draws a picture stretched over an area.
    pub(crate) fn cover(&mut self, layer: Layer, picture: SpriteId, area: Rect) -> &mut SpriteDraw {
        // A stamp's size is rounded to whole pixels, but its stretch is not.
        let (at, stretch) = (
            self.origin + area.center() * self.unit,
            area.size() * self.unit,
        );
        let size = 2.0 * (stretch.min_element() / 2.0).floor() + 1.0;
        let stamp = self.canvas.draw_sprite(layer, picture, at).size(size);
        stamp.stretch = stretch / size;
        stamp
    }

    pub(crate) fn label(&mut self, text: impl Into<String>, at: Vec2, height: f32, colour: Color) {
        self.canvas.draw_text(
            text,
            self.origin + at * self.unit,
            height * self.unit,
            colour,
        );
    }

    /// A label in gold that shrinks if it would be wider than `width`.
    pub(crate) fn title(&mut self, text: &str, at: Vec2, height: f32, width: f32) {
        self.label(
            text,
            at,
            height.min(width / LETTER_WIDTH / text.chars().count() as f32),
            GOLD,
        );
    }

    /// A rectangle with round corners. Its pieces overlap, so the colour must be opaque.
    pub(crate) fn plate(&mut self, layer: Layer, area: Rect, radius: f32, colour: Color) {
        let inner = area.inflate(-radius);
        for reach in [Vec2::X * radius, Vec2::Y * radius] {
            self.cover(
                layer,
                SQUARE,
                Rect {
                    min: inner.min - reach,
                    max: inner.max + reach,
                },
            )
            .tint(colour);
        }
        for corner in [
            inner.min,
            inner.max,
            inner.min.with_x(inner.max.x),
            inner.min.with_y(inner.max.y),
        ] {
            self.cover(
                layer,
                CIRCLE,
                Rect::from_center_half_size(corner, Vec2::splat(radius)),
            )
            .tint(colour);
        }
    }

    /// A dark plate with a gold edge. It leaves `Layer::Cast` free for what is put on it.
    pub(crate) fn card(&mut self, area: Rect) {
        self.plate(Layer::Effects, area.inflate(0.14), 0.84, GOLD);
        self.plate(Layer::Overlay, area, 0.7, PANEL);
    }
}
