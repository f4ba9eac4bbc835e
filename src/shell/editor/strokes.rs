//! The tools, and a stroke of one from its press to its release, on whichever device.

use bevy::prelude::*;

use super::{
    LevelEditor,
    painter::{line, patch, tiles_of},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorTool {
    Brush,
    Erase,
    Pick,
    Line,
    Box,
    Fill,
    Select,
    Pan,
}

#[derive(Clone, Copy)]
pub(super) struct ToolStroke {
    tool: EditorTool,
    from: IVec2,
    last: IVec2,
    /// The selection that it is moving.
    lifted: Option<IRect>,
    /// Whether letting go ends it. A shape that was not dragged waits for a second press instead.
    is_decided: bool,
}

impl LevelEditor {
    /// Begins a stroke at a tile of the map, or gives a waiting one its other end.
    pub(super) fn press(&mut self, tool: EditorTool, tile: IVec2) {
        (self.news, self.is_pressing) = (None, true);
        if let Some(stroke) = &mut self.stroke {
            stroke.is_decided = true;
        } else {
            let lifted = self
                .selection
                .take()
                .filter(|area| tool == EditorTool::Select && area.contains(tile));
            let is_shape = matches!(tool, EditorTool::Line | EditorTool::Box)
                && !self.draft.editor_spec().is_unique(self.paint);
            self.stroke = Some(ToolStroke {
                tool,
                from: tile,
                last: tile,
                lifted,
                is_decided: !is_shape && tool != EditorTool::Select,
            });
        }
        self.drag(tile);
    }

    /// Moves the cursor, and with it any stroke. The tile may be off the map.
    pub(super) fn drag(&mut self, tile: IVec2) {
        let to = tile.clamp(IVec2::ZERO, self.current_map().size() - 1);
        self.cursor = to;
        let Some(stroke) = &mut self.stroke else {
            return;
        };
        stroke.is_decided |= self.is_pressing && to != stroke.from;
        let (
            last,
            ToolStroke {
                tool, from, lifted, ..
            },
        ) = (std::mem::replace(&mut stroke.last, tile), *stroke);
        let (symbol, is_single) = (self.paint, self.draft.editor_spec().is_unique(self.paint));
        let is_drawn_afresh = matches!(
            tool,
            EditorTool::Line | EditorTool::Box | EditorTool::Fill | EditorTool::Select
        ) || (is_single && tool == EditorTool::Brush);
        if is_drawn_afresh {
            self.draft = self.settled.clone();
        }
        let mut painter = self.painter();
        match (tool, lifted) {
            (EditorTool::Pan, _) => {}
            (EditorTool::Erase, _) => painter.erase(line(last, tile)),
            (EditorTool::Pick, _) => self.pick(to),
            (EditorTool::Select, Some(area)) => {
                self.selection = Some(painter.shift(area, to - from))
            }
            (EditorTool::Select, None) => {
                let [from, to] = [from, to]
                    .map(|corner| corner.clamp(painter.inside().min, painter.inside().max));
                self.selection = Some(IRect::from_corners(from, to));
            }
            _ if is_single => painter.place(to, symbol),
            (EditorTool::Brush, _) => painter.paint(line(last, tile), symbol),
            (EditorTool::Line, _) => painter.paint(line(from, to), symbol),
            (EditorTool::Box, _) => painter.paint(tiles_of(IRect::from_corners(from, to)), symbol),
            (EditorTool::Fill, _) => painter.paint(patch(&painter.map.cells, from), symbol),
        }
    }

    pub(super) fn release(&mut self) {
        self.is_pressing = false;
        if let Some(stroke) = self.stroke.take_if(|stroke| stroke.is_decided) {
            // Whoever has picked a tile wants to paint with it.
            if stroke.tool == EditorTool::Pick {
                self.tool = EditorTool::Brush;
            }
            self.settle();
        }
    }

    /// Takes back the stroke that is under way, and says whether there was one.
    pub(super) fn abandon(&mut self) -> bool {
        let Some(stroke) = self.stroke.take() else {
            return false;
        };
        (self.draft, self.selection) = (self.settled.clone(), stroke.lifted);
        true
    }

    /// Keeps the stroke that is under way as far as it has got.
    pub(super) fn finish(&mut self) {
        if self.stroke.as_ref().is_some_and(|stroke| stroke.is_decided) {
            self.release()
        } else {
            _ = self.abandon()
        }
        self.is_pressing = false;
    }

    pub(super) fn awaits_second_press(&self) -> bool {
        self.stroke.is_some() && !self.is_pressing
    }

    fn pick(&mut self, tile: IVec2) {
        let pinned = self
            .current_map()
            .placed_items
            .iter()
            .find(|pin| pin.tile == tile)
            .map(|pin| pin.symbol);
        if let Some(paint) = self
            .draft
            .editor_spec()
            .palette_tile(pinned.unwrap_or(self.current_map().cells[tile]))
        {
            (self.paint, self.hint) = (paint.symbol, paint.about.to_owned());
        }
    }
}
