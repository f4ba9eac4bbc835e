//! Drawing in units that follow the window, so that an overlay is the same size over any maze.

use bevy::prelude::*;

use crate::{
    grid::level::text::printable,
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, SpriteDraw},
        skins::duckman::scenery::{CIRCLE, SQUARE},
        theme::{GOLD, PANEL},
        ui::wrap_text,
    },
};

/// The approximate width of a letter, as a share of the font size.
const LETTER_WIDTH: f32 = 0.68;

/// A [`Canvas`] with its own origin and unit of length. All of its methods take overlay units.
pub(crate) struct OverlayCanvas<'a> {
    pub canvas: &'a mut Canvas,
    /// The overlay's origin on the canvas.
    origin: Vec2,
    tiles_per_unit: f32,
}

impl<'a> OverlayCanvas<'a> {
    /// Creates an overlay in which `area` is centred in the view, and as large as will fit.
    pub(crate) fn fitting(canvas: &'a mut Canvas, area: Rect) -> Self {
        let tiles_per_unit = (canvas.visible_area.size() / area.size()).min_element();
        Self {
            origin: canvas.visible_area.center() - area.center() * tiles_per_unit,
            tiles_per_unit,
            canvas,
        }
    }

    /// Moves everything that is drawn from now on.
    pub(crate) fn move_origin(&mut self, offset: Vec2) {
        self.origin = self.to_canvas(offset);
    }

    fn to_canvas(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.tiles_per_unit
    }

    /// Returns the part of the overlay that is on screen.
    pub(crate) fn visible_area(&self) -> Rect {
        self.to_overlay(self.canvas.visible_area)
    }

    /// Converts an area of the canvas to overlay units.
    pub(crate) fn to_overlay(&self, area: Rect) -> Rect {
        let Rect { min, max } = area;
        Rect {
            min: (min - self.origin) / self.tiles_per_unit,
            max: (max - self.origin) / self.tiles_per_unit,
        }
    }

    pub(crate) fn draw_sprite(
        &mut self,
        layer: Layer,
        sprite: SpriteId,
        centre: Vec2,
        size: f32,
    ) -> &mut SpriteDraw {
        let centre = self.to_canvas(centre);
        self.canvas
            .draw_sprite(layer, sprite, centre)
            .size(size * self.tiles_per_unit)
    }

    /// Draws a sprite stretched over `area`.
    pub(super) fn draw_stretched(
        &mut self,
        layer: Layer,
        sprite: SpriteId,
        area: Rect,
    ) -> &mut SpriteDraw {
        let centre = self.to_canvas(area.center());
        let wanted_size = area.size() * self.tiles_per_unit;
        // A sprite's size is rounded to whole pixels but its stretch is not. So the size is a
        // nearby odd number of tiles, and the stretch makes up the exact difference.
        let size = 2.0 * (wanted_size.min_element() / 2.0).floor() + 1.0;
        let draw = self.canvas.draw_sprite(layer, sprite, centre).size(size);
        draw.stretch = wanted_size / size;
        draw
    }

    pub(crate) fn draw_text(
        &mut self,
        text: impl Into<String>,
        centre: Vec2,
        height: f32,
        colour: Color,
    ) {
        let centre = self.to_canvas(centre);
        self.canvas
            .draw_text(text, centre, height * self.tiles_per_unit, colour);
    }

    /// Draws gold text, which shrinks if it would be wider than `max_width`.
    pub(crate) fn draw_title(&mut self, text: &str, centre: Vec2, height: f32, max_width: f32) {
        let height_that_fits = max_width / LETTER_WIDTH / text.chars().count() as f32;
        self.draw_text(text, centre, height.min(height_that_fits), GOLD);
    }

    /// Draws a rectangle with round corners. Its pieces overlap, so `colour` must be opaque.
    pub(crate) fn fill_rounded_rect(
        &mut self,
        layer: Layer,
        area: Rect,
        radius: f32,
        colour: Color,
    ) {
        // Two rectangles make a cross, and a circle fills each corner.
        let Rect { min, max } = area.inflate(-radius);
        for overhang in [Vec2::X * radius, Vec2::Y * radius] {
            let bar = Rect {
                min: min - overhang,
                max: max + overhang,
            };
            self.draw_stretched(layer, SQUARE, bar).tint(colour);
        }
        for corner in [min, max, min.with_x(max.x), min.with_y(max.y)] {
            let circle = Rect::from_center_half_size(corner, Vec2::splat(radius));
            self.draw_stretched(layer, CIRCLE, circle).tint(colour);
        }
    }

    /// Draws a dark card with a gold border. Draw its contents in [`Layer::OverlayFront`].
    pub(crate) fn draw_card(&mut self, area: Rect) {
        self.fill_rounded_rect(Layer::Effects, area.inflate(0.14), 0.84, GOLD);
        self.fill_rounded_rect(Layer::Overlay, area, 0.7, PANEL);
    }
}

/// Breaks text whose font size is `height` into lines that are at most `width` wide.
pub(crate) fn wrap_card_text(text: &str, width: f32, height: f32) -> Vec<String> {
    const MAX_LINES: usize = 12;
    // A skin cannot measure text, so these are generous estimates.
    let advance = |character: char| match character {
        ' ' | '.' | ',' | '\'' | 'i' | 'l' => 0.32 * height,
        'm' | 'w' | 'A'..='Z' => 0.85 * height,
        _ if character.is_ascii() => 0.6 * height,
        _ => height,
    };
    wrap_text(&printable(text), width, MAX_LINES, advance)
}
