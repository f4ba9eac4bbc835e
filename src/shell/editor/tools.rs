//! The editor's tools, and the state of a stroke that is in progress.

use bevy::prelude::*;

/// What pressing and dragging on the map does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorTool {
    Brush,
    Erase,
    /// Takes the tile to paint with from the map, like an eyedropper.
    Pick,
    Line,
    Box,
    Fill,
    /// Selects a rectangle, or moves the selection.
    Select,
    Pan,
    /// Starts a test with the player on the pressed tile. A touch screen has no cursor to test from.
    TestFromTile,
}

/// One use of a tool, from the press to the release. It becomes one step of the undo history.
#[derive(Clone, Copy)]
pub(super) struct ToolStroke {
    pub tool: EditorTool,
    pub start: IVec2,
    /// The tile that the stroke last reached, which may be off the map.
    pub last_tile: IVec2,
    /// The original area of the selection, if the stroke is moving one.
    pub moved_selection: Option<IRect>,
    /// Whether releasing ends the stroke. A shape that was not dragged waits for a second press.
    pub ends_on_release: bool,
}
