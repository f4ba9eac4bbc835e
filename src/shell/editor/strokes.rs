//! Applies a tool from press to release. The mouse, touch, keyboard and gamepad all end up here.

use std::mem;

use bevy::prelude::*;

use super::{
    level_editor::LevelEditor,
    shapes::{flood_fill, line, rectangle},
    tools::{EditorTool, ToolStroke},
};

impl LevelEditor {
    /// Starts a stroke at a tile, or gives a waiting stroke its end point.
    pub(super) fn begin_stroke(&mut self, tool: EditorTool, tile: IVec2) {
        self.message = None;
        self.is_pressing = true;
        if let Some(stroke) = &mut self.stroke {
            stroke.ends_on_release = true;
        } else {
            // Pressing inside the selection with the Select tool moves it. Any other press drops it.
            let moved_selection = self
                .selection
                .take()
                .filter(|area| tool == EditorTool::Select && area.contains(tile));
            if moved_selection.is_none() {
                self.floating = None;
            }
            let needs_two_points = match tool {
                EditorTool::Line | EditorTool::Box => !self.is_painting_unique_tile(),
                EditorTool::Select => true,
                _ => false,
            };
            self.stroke = Some(ToolStroke {
                tool,
                start: tile,
                last_tile: tile,
                moved_selection,
                ends_on_release: !needs_two_points,
            });
        }
        self.drag_to(tile);
    }

    /// Moves the cursor, and extends any stroke in progress. `tile` may be off the map.
    pub(super) fn drag_to(&mut self, tile: IVec2) {
        self.cursor = self.clamp_to_map(tile);
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        if self.is_pressing && self.cursor != stroke.start {
            stroke.ends_on_release = true;
        }
        let previous_tile = mem::replace(&mut stroke.last_tile, tile);
        let stroke = *stroke;
        self.apply_stroke(stroke, previous_tile);
    }

    /// Handles the release. This commits the stroke, unless it is waiting for its end point.
    pub(super) fn end_stroke(&mut self) {
        self.is_pressing = false;
        let Some(stroke) = self.stroke.take_if(|stroke| stroke.ends_on_release) else {
            return;
        };
        // A player who has picked a tile wants to paint with it next.
        if matches!(stroke.tool, EditorTool::Pick | EditorTool::TestFromTile) {
            self.tool = EditorTool::Brush;
        }
        self.wants_test_from_cursor = stroke.tool == EditorTool::TestFromTile;
        self.commit_floating();
    }

    /// Discards the stroke in progress. Returns whether there was one.
    pub(super) fn cancel_stroke(&mut self) -> bool {
        let Some(stroke) = self.stroke.take() else {
            return false;
        };
        self.draft = self.committed.clone();
        self.selection = stroke.moved_selection;
        true
    }

    /// Commits the stroke in progress as it stands, or discards it if it has no end point yet.
    pub(super) fn finish_stroke(&mut self) {
        self.end_stroke();
        self.cancel_stroke();
    }

    pub(super) fn awaits_second_press(&self) -> bool {
        self.stroke.is_some() && !self.is_pressing
    }

    /// Returns whether the selected tile is one that a map has only one of, such as the duck.
    fn is_painting_unique_tile(&self) -> bool {
        self.draft.editor_spec().is_unique(self.symbol)
    }

    /// Updates the draft for a stroke that has moved from `previous_tile` to its last tile.
    fn apply_stroke(&mut self, stroke: ToolStroke, previous_tile: IVec2) {
        let symbol = self.symbol;
        let start = stroke.start;
        let end = self.cursor;
        let is_unique = self.is_painting_unique_tile();
        // Freehand tools add to the draft. The others redraw their whole result on every move.
        let is_redrawn = match stroke.tool {
            EditorTool::Line | EditorTool::Box | EditorTool::Fill | EditorTool::Select => true,
            EditorTool::Brush => is_unique,
            _ => false,
        };
        if is_redrawn {
            self.draft = self.committed.clone();
        }

        let goal = self.selected_tile().goal;
        let mut painter = self.painter();
        match stroke.tool {
            EditorTool::Pan | EditorTool::TestFromTile => {}
            EditorTool::Pick => self.pick_tile(end),
            EditorTool::Erase => painter.erase(line(previous_tile, stroke.last_tile)),
            EditorTool::Select if let Some(area) = stroke.moved_selection => {
                self.move_selection(area, end - start);
            }
            EditorTool::Select => {
                let interior = painter.interior();
                let clamp = |corner: IVec2| corner.clamp(interior.min, interior.max);
                self.selection = Some(IRect::from_corners(clamp(start), clamp(end)));
            }
            _ if let Some(goal) = goal => (goal.set)(painter.map, symbol),
            _ if is_unique => painter.place_unique(end, symbol),
            // A fast pointer skips tiles, so the brush joins its positions with lines.
            EditorTool::Brush => painter.paint(line(previous_tile, stroke.last_tile), symbol),
            EditorTool::Line => painter.paint(line(start, end), symbol),
            EditorTool::Box => painter.paint(rectangle(IRect::from_corners(start, end)), symbol),
            EditorTool::Fill => painter.paint(flood_fill(&painter.map.cells, start), symbol),
        }
    }

    /// Selects the palette's entry for whatever is at `tile`.
    fn pick_tile(&mut self, tile: IVec2) {
        let map = self.current_map();
        let items = map.placed_items.iter().filter(|item| item.tile == tile);
        let mut symbols = items.map(|item| item.symbol).chain([map.cells[tile]]);
        let spec = self.draft.editor_spec();
        let found = symbols.find_map(|symbol| spec.palette_tile(symbol));
        if let Some(palette_tile) = found {
            self.symbol = palette_tile.symbol;
            self.hint = palette_tile.about.to_owned();
        }
    }
}
