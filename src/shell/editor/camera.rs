//! Pans and zooms the editor's view of the map.

use bevy::prelude::*;

use super::{level_editor::LevelEditor, tools::EditorTool};
use crate::view::rendering::{board::BoardViewport, editor_view::EditorCamera};

/// The view scrolls to keep the cursor this many tiles from its edge.
const CURSOR_MARGIN: f32 = 1.5;

impl LevelEditor {
    /// Zooms by `factor`. The map point `anchor`, or else the view's centre, stays where it is.
    pub(super) fn zoom(&mut self, board: &BoardViewport, factor: f32, anchor: Option<Vec2>) {
        let old = self.camera.unwrap_or(board.editor_camera());
        let anchor = anchor.unwrap_or(old.centre);
        let tile_size = clamp_tile_size(old.tile_size * factor);
        let centre = anchor + (old.centre - anchor) * old.tile_size / tile_size;
        self.set_camera(EditorCamera { centre, tile_size });
    }

    /// Sets the camera, keeping its centre on the map so that the map cannot be lost off screen.
    pub(super) fn set_camera(&mut self, camera: EditorCamera) {
        let map_size = self.current_map().size().as_vec2();
        self.camera = Some(EditorCamera {
            centre: camera.centre.clamp(Vec2::ZERO, map_size),
            ..camera
        });
    }

    /// Scrolls just far enough to keep the cursor in view. An automatic view does so by itself.
    pub(super) fn scroll_to_cursor(&mut self, board: &BoardViewport) {
        let Some(camera) = &mut self.camera else {
            return;
        };
        // With the Pan tool the cursor stays centred, so that every step moves the view.
        let max_distance = if self.tool == EditorTool::Pan {
            Vec2::ZERO
        } else {
            (board.visible_area().half_size() - CURSOR_MARGIN).max(Vec2::ZERO)
        };
        let cursor = self.cursor.as_vec2() + 0.5;
        camera.centre = camera
            .centre
            .clamp(cursor - max_distance, cursor + max_distance);
    }
}

/// Limits a tile's size on screen to the range that the player can zoom through.
pub(super) fn clamp_tile_size(tile_size: f32) -> f32 {
    let (smallest, largest) = EditorCamera::TILE_SIZE_RANGE;
    tile_size.clamp(smallest, largest)
}
