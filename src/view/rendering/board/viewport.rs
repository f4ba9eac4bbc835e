//! Fits a map to the window, and converts between tiles and pixels.

use bevy::prelude::*;

use crate::{
    grid::space::direction::Direction,
    view::rendering::{
        canvas::{CameraFraming, clamp_inside, tile_centre},
        editor_view::{EditorCamera, EditorView},
    },
};

/// A map that would need smaller tiles than this to fit scrolls instead. Like the other tile sizes
/// here, the value is in logical pixels.
const MIN_TILE_SIZE: f32 = 14.0;
const MAX_TILE_SIZE: f32 = 80.0;
const SCROLLING_TILE_SIZE: f32 = 24.0;
/// A close-up shows this many tiles across the board's shorter side, if that makes them no smaller
/// than [`MIN_CLOSE_UP_TILE_SIZE`].
const CLOSE_UP_TILES: f32 = 12.0;
const MIN_CLOSE_UP_TILE_SIZE: f32 = 32.0;
/// How far a close-up may leave its focus off centre, as a share of the view, to show more map.
const MAX_CLOSE_UP_SHIFT: f32 = 0.125;
/// The editor opens at this tile size when the map is too large to show whole.
const EDITOR_TILE_SIZE: f32 = 32.0;
/// A map is transposed only if that makes its tiles this many times larger.
const MIN_TRANSPOSE_GAIN: f32 = 1.15;

/// The part of a window that is available to the board.
#[derive(Clone, Copy)]
pub(super) struct BoardSpace {
    /// The board's area, in physical pixels from the window's bottom left corner.
    pub area: Rect,
    /// The size of the whole window, in physical pixels.
    pub window_size: Vec2,
    /// Physical pixels per logical pixel.
    pub scale_factor: f32,
}

impl BoardSpace {
    /// Returns the largest tile size, in logical pixels, at which this many tiles fit.
    fn tile_size_to_fit(self, tiles: Vec2) -> f32 {
        (self.area.size() / tiles).min_element() / self.scale_factor
    }
}

/// Where the map is in the window. Pixels are physical, and count from the window's bottom left.
///
/// Tile coordinates here are as they appear on screen, so a transposed map has x and y swapped.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct BoardViewport {
    /// The width of a tile in pixels. A whole number keeps tiles sharp and free of seams.
    pub(super) tile_size: f32,
    /// The pixel at which the map's bottom left corner lies. This is a whole number too.
    origin: Vec2,
    /// The pixels that the map covers.
    pub(super) map_area: Rect,
    /// The pixels that the skin may draw on.
    pub(super) drawable_area: Rect,
    window_size: Vec2,
    pub(super) scale_factor: f32,
    /// The point that the camera follows, in tiles.
    pub focus: Vec2,
    /// Whether only part of the map is on screen.
    pub is_scrolling: bool,
    /// Whether the map's x axis runs up the screen.
    pub(super) is_transposed: bool,
}

impl BoardViewport {
    /// Fits a game's map into `space`. Unless `may_scroll` is set, the whole map is shown. The
    /// camera leaves the focus if it must, to show `examined_tile`.
    pub(super) fn for_game(
        mut framing: CameraFraming,
        space: BoardSpace,
        may_scroll: bool,
        examined_tile: Option<IVec2>,
    ) -> Self {
        let map_size = framing.bounds.size();
        let is_transposed = framing.may_transpose
            && space.tile_size_to_fit(map_size.yx())
                > MIN_TRANSPOSE_GAIN * space.tile_size_to_fit(map_size);
        if is_transposed {
            framing.bounds = transpose(framing.bounds);
            framing.focus = framing.focus.yx();
            framing.keep_visible = framing.keep_visible.map(transpose);
        }
        let CameraFraming { bounds, focus, .. } = framing;
        let keep_visible = framing.keep_visible.map(|area| area.intersect(bounds));

        // Scroll only if the whole map would be too small, and scrolling gives larger tiles.
        let whole_map_size = space.tile_size_to_fit(bounds.size());
        let (scrolling_size, min_whole_map_size) = match keep_visible {
            Some(area) => {
                let close_up_size = space
                    .tile_size_to_fit(Vec2::splat(CLOSE_UP_TILES))
                    .max(MIN_CLOSE_UP_TILE_SIZE)
                    .min(space.tile_size_to_fit(area.size()));
                (close_up_size, close_up_size)
            }
            None => (SCROLLING_TILE_SIZE, MIN_TILE_SIZE),
        };
        let is_scrolling = may_scroll && whole_map_size < min_whole_map_size;
        let logical_size = if is_scrolling {
            scrolling_size
        } else {
            whole_map_size.min(MAX_TILE_SIZE)
        };
        let tile_size = (logical_size * space.scale_factor).floor().max(1.0);

        let view_size = space.area.size() / tile_size;
        let mut centre = clamp_inside(focus, view_size, bounds);
        if let Some(area) = keep_visible.filter(|_| is_scrolling) {
            let max_shift = view_size * MAX_CLOSE_UP_SHIFT;
            // On an axis along which the whole map fits, the map stays in the centre.
            let fits = bounds.size().cmple(view_size);
            centre = Vec2::select(
                fits,
                centre,
                centre.clamp(focus - max_shift, focus + max_shift),
            );
            centre = move_to_include(centre, view_size, area);
        }
        if let Some(tile) = examined_tile.filter(|_| is_scrolling) {
            let surroundings = Rect::from_center_size(tile_centre(tile), Vec2::splat(4.0));
            centre = move_to_include(centre, view_size, surroundings.intersect(bounds));
        }

        let origin = (space.area.center() - centre * tile_size).round();
        let map_area = Rect::from_corners(
            origin + bounds.min * tile_size,
            origin + bounds.max * tile_size,
        )
        .intersect(space.area);
        Self {
            tile_size,
            origin,
            map_area,
            drawable_area: if framing.draws_outside_bounds {
                space.area
            } else {
                map_area
            },
            window_size: space.window_size,
            scale_factor: space.scale_factor,
            focus,
            is_scrolling,
            is_transposed,
        }
    }

    /// Fits the editor's map into `space`. A preview beside a menu ignores the editor's camera.
    pub(super) fn for_editor(editor: &EditorView, space: BoardSpace, is_preview: bool) -> Self {
        // Half a tile of margin keeps the map's outline on screen.
        let bounds = editor.bounds().inflate(0.5);
        let focus = tile_centre(editor.cursor);
        let whole_map_size = space.tile_size_to_fit(bounds.size());
        let (min_tile_size, _) = EditorCamera::TILE_SIZE_RANGE;
        let camera = match editor.camera {
            Some(camera) if !is_preview => camera,
            _ if whole_map_size >= min_tile_size => EditorCamera {
                centre: bounds.center(),
                tile_size: whole_map_size.min(MAX_TILE_SIZE),
            },
            // The map is too large to show whole, so show the tiles around the cursor.
            _ => {
                let view_size = space.area.size() / space.scale_factor / EDITOR_TILE_SIZE;
                EditorCamera {
                    centre: clamp_inside(focus, view_size, bounds),
                    tile_size: EDITOR_TILE_SIZE,
                }
            }
        };
        let tile_size = (camera.tile_size * space.scale_factor).floor();
        Self {
            tile_size,
            origin: (space.area.center() - camera.centre * tile_size).round(),
            map_area: space.area,
            drawable_area: space.area,
            window_size: space.window_size,
            scale_factor: space.scale_factor,
            focus,
            is_scrolling: camera.tile_size > whole_map_size,
            is_transposed: false,
        }
    }

    /// Returns the area that is on screen, in tiles.
    pub(crate) fn visible_area(&self) -> Rect {
        Rect::from_corners(
            self.pixels_to_tiles(self.drawable_area.min),
            self.pixels_to_tiles(self.drawable_area.max),
        )
    }

    /// Returns the area that is on screen in the map's own coordinates, as a skin needs it.
    pub(super) fn visible_map_area(&self) -> Rect {
        let area = self.visible_area();
        if self.is_transposed {
            transpose(area)
        } else {
            area
        }
    }

    /// Returns the editor camera that would show what is on screen now.
    pub(crate) fn editor_camera(&self) -> EditorCamera {
        EditorCamera {
            centre: self.visible_area().center(),
            tile_size: self.tile_size / self.scale_factor,
        }
    }

    /// Converts a direction on the screen, such as that of an arrow key, to a direction on the map.
    pub(crate) fn screen_to_map_direction(&self, direction: Direction) -> Direction {
        if self.is_transposed {
            direction.transposed()
        } else {
            direction
        }
    }

    /// Returns how many of the map's columns and rows are on screen.
    #[cfg(test)]
    pub(crate) fn visible_tile_count(&self) -> Vec2 {
        let count = self.map_area.size() / self.tile_size;
        if self.is_transposed {
            count.yx()
        } else {
            count
        }
    }

    /// Returns whether the window shows a board at all.
    pub(crate) fn is_shown(&self) -> bool {
        self.tile_size > 0.0
    }

    /// Returns the point under the cursor in tiles, or `None` if the cursor is not over the board.
    pub(crate) fn map_point_under_cursor(&self, cursor: Vec2) -> Option<Vec2> {
        let point = self.window_to_map(cursor);
        (self.is_shown() && self.visible_area().contains(point)).then_some(point)
    }

    /// Converts a cursor position, in logical pixels from the window's top left, to tiles. The
    /// result may lie outside the board.
    pub(crate) fn window_to_map(&self, cursor: Vec2) -> Vec2 {
        let physical = cursor * self.scale_factor;
        self.pixels_to_tiles(physical.with_y(self.window_size.y - physical.y))
    }

    /// Converts a point in tiles to a cursor position. This reverses [`Self::window_to_map`].
    #[cfg(test)]
    pub(crate) fn map_to_window(&self, point: Vec2) -> Vec2 {
        let pixel = self.tiles_to_pixels(point);
        pixel.with_y(self.window_size.y - pixel.y) / self.scale_factor
    }

    pub(super) fn tiles_to_pixels(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.tile_size
    }

    fn pixels_to_tiles(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.tile_size
    }

    /// Returns the transform that puts an entity at this pixel. Bevy's 2D world is measured in
    /// logical pixels from the window's centre.
    pub(super) fn transform_at(&self, pixel: Vec2, depth: f32) -> Transform {
        let position = (pixel - self.window_size / 2.0) / self.scale_factor;
        Transform::from_translation(position.extend(depth))
    }
}

/// Returns the point nearest to `centre` at which a view of `view_size` includes `area`.
fn move_to_include(centre: Vec2, view_size: Vec2, area: Rect) -> Vec2 {
    centre
        .max(area.max - view_size / 2.0)
        .min(area.min + view_size / 2.0)
}

/// Swaps a rectangle's x and y.
fn transpose(area: Rect) -> Rect {
    Rect {
        min: area.min.yx(),
        max: area.max.yx(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits a map to a board that fills the window.
    fn fit(map_size: Vec2, focus: Vec2, window_size: Vec2, scale_factor: f32) -> BoardViewport {
        let framing = CameraFraming {
            bounds: Rect::from_corners(Vec2::ZERO, map_size),
            focus,
            keep_visible: None,
            draws_outside_bounds: false,
            may_transpose: false,
        };
        let area = Rect::from_corners(Vec2::ZERO, window_size);
        BoardViewport::for_game(
            framing,
            BoardSpace {
                area,
                window_size,
                scale_factor,
            },
            true,
            None,
        )
    }

    #[test]
    fn a_small_map_is_shown_whole_and_pixel_aligned_at_any_scale_factor() {
        let map_size = Vec2::new(17.0, 20.0);
        for scale_factor in [1.0, 1.25, 1.5, 2.0] {
            let window_size = (Vec2::new(833.0, 611.0) * scale_factor).round();
            let viewport = fit(map_size, Vec2::ZERO, window_size, scale_factor);
            assert_eq!(viewport.tile_size.fract(), 0.0);
            assert_eq!(viewport.origin.fract(), Vec2::ZERO);
            assert_eq!(viewport.drawable_area.size(), map_size * viewport.tile_size);
        }
    }

    #[test]
    fn a_big_map_scrolls_with_its_focus_and_stops_at_its_edges() {
        let map_size = Vec2::splat(256.0);
        let window_size = Vec2::new(800.0, 600.0);
        let focus = Vec2::splat(100.0);
        let viewport = fit(map_size, focus, window_size, 1.0);
        assert_eq!(
            viewport.map_point_under_cursor(window_size / 2.0),
            Some(focus)
        );
        assert_eq!(
            fit(map_size, Vec2::ONE, window_size, 1.0).origin,
            Vec2::ZERO
        );
    }
}
