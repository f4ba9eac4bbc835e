//! Draws the map that is being edited, with the editor's grid, selection and cursor on top.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Layer, tile_centre},
    editor_links::draw_links,
};
use crate::{
    grid::editor::draft::Draft,
    view::{
        assets::editor_sprites,
        skins::skin_of,
        theme::{GOLD, NAVY, TEXT, WARNING},
    },
};

/// Grid lines would hide a map whose tiles are smaller than this, in logical pixels.
const MIN_TILE_SIZE_FOR_GRID: f32 = 14.0;

/// What the editor shows. The board draws this resource while it exists and no game is staged.
#[derive(Resource)]
pub(crate) struct EditorView {
    pub draft: Draft,
    /// Which of the draft's maps is shown.
    pub map_index: usize,
    /// The camera, once the player has panned or zoomed. Until then the board chooses one.
    pub camera: Option<EditorCamera>,
    pub cursor: IVec2,
    pub shows_cursor: bool,
    /// The selected tiles, including those on the rectangle's edges.
    pub selection: Option<IRect>,
    /// The tiles to highlight because the level check found a problem there.
    pub problem_tiles: Arc<[IVec2]>,
    /// Whether painting is mirrored about the map's vertical centre line.
    pub is_mirrored: bool,
}

/// The editor's pan and zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EditorCamera {
    /// The point at the centre of the board, in tiles.
    pub centre: Vec2,
    /// The width of a tile, in logical pixels.
    pub tile_size: f32,
}

impl EditorCamera {
    /// The smallest and largest tile size. Smaller tiles would be too hard to tell apart, and too
    /// many to draw.
    pub(crate) const TILE_SIZE_RANGE: (f32, f32) = (8.0, 96.0);
}

impl EditorView {
    /// Returns the area of the whole map, in tiles.
    pub(super) fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.draft.maps[self.map_index].size().as_vec2())
    }

    /// Draws the map and the editor's overlays. `tile_size` is in logical pixels.
    pub(super) fn draw(&self, canvas: &mut Canvas, tile_size: f32) {
        let Some(skin) = &skin_of(self.draft.kind).editor else {
            return;
        };
        let map = &self.draft.maps[self.map_index];
        (skin.draw)(&self.draft, map, canvas);
        draw_links(canvas, &map.cells, self.draft.editor_spec());

        let bounds = self.bounds();
        // Lines are measured in pixels, so that they keep their width at any zoom.
        let pixel = 1.0 / tile_size;
        if tile_size >= MIN_TILE_SIZE_FOR_GRID {
            draw_grid_lines(canvas, bounds.intersect(canvas.visible_area), pixel);
        }
        draw_outline(canvas, bounds, 2.0 * pixel, TEXT.with_alpha(0.35));
        if self.is_mirrored {
            let mirror_line =
                Rect::from_center_size(bounds.center(), bounds.size().with_x(2.0 * pixel));
            canvas.fill_rect(Layer::Overlay, mirror_line, GOLD);
        }
        self.draw_problem_tiles(canvas);
        if let Some(tiles) = self.selection {
            let area = Rect::from_corners(tiles.min.as_vec2(), (tiles.max + 1).as_vec2());
            canvas.fill_rect(Layer::Overlay, area, GOLD.with_alpha(0.08));
            draw_outline(canvas, area, 3.0 * pixel, GOLD);
        }
        if self.shows_cursor {
            // A larger dark frame keeps the cursor visible on bright tiles.
            let position = tile_centre(self.cursor);
            canvas
                .draw_sprite(Layer::Overlay, editor_sprites::FRAME, position)
                .size(1.3)
                .tint(NAVY);
            canvas
                .draw_sprite(Layer::OverlayFront, editor_sprites::FRAME, position)
                .size(1.15)
                .tint(GOLD);
        }
    }

    fn draw_problem_tiles(&self, canvas: &mut Canvas) {
        let red = WARNING.mix(&Color::srgb(1.0, 0.0, 0.0), 0.6);
        let on_screen = canvas.visible_area.inflate(0.5);
        for &tile in self.problem_tiles.iter() {
            let position = tile_centre(tile);
            if on_screen.contains(position) {
                canvas
                    .draw_sprite(Layer::Overlay, editor_sprites::FRAME, position)
                    .tint(red);
            }
        }
    }
}

/// Draws a faint line between each two columns and each two rows of `area`.
fn draw_grid_lines(canvas: &mut Canvas, area: Rect, width: f32) {
    for axis in 0..2 {
        for coordinate in area.min[axis].ceil() as i32..=area.max[axis] as i32 {
            let mut line = area;
            line.min[axis] = coordinate as f32;
            line.max[axis] = coordinate as f32 + width;
            canvas.fill_rect(Layer::Overlay, line, TEXT.with_alpha(0.05));
        }
    }
}

fn draw_outline(canvas: &mut Canvas, area: Rect, width: f32, colour: Color) {
    let corners = [
        area.min,
        area.min.with_x(area.max.x),
        area.max,
        area.min.with_y(area.max.y),
        area.min,
    ];
    for ends in corners.windows(2) {
        let side = Rect::from_corners(ends[0], ends[1]).inflate(width / 2.0);
        canvas.fill_rect(Layer::Overlay, side, colour);
    }
}
