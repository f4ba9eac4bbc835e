//! The events that several parts of the editor send or observe.

use bevy::prelude::*;

use super::tools::EditorTool;
use crate::{
    grid::editor::palette::Reorientation,
    shell::{
        input::InputEvent,
        mode::{EditorState, EnterState},
    },
};

/// An input event that arrived while the editor had no menu open.
#[derive(Event)]
pub(crate) struct EditorInput(pub InputEvent);

/// What a toolbar button or a shortcut asks the editor to do.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorCommand {
    SelectTool(EditorTool),
    /// Selects the palette's tile at this index.
    SelectTile(usize),
    /// Opens the palette's tab at this index.
    SelectTab(usize),
    /// Moves this many places through the tools, wrapping around.
    NextTool(i32),
    /// Moves this many places through the palette, wrapping around.
    NextTile(i32),
    Undo,
    Redo,
    ToggleMirror,
    Delete,
    Copy,
    Cut,
    Paste,
    Reorient(Reorientation),
    /// Shows the map that is this many places later, wrapping around.
    NextMap(i32),
    /// Zooms in by this many steps, or out if the number is negative.
    Zoom(i32),
    ZoomToFit,
    /// Starts or stops the solver, or the autopilot in a game that has no solver.
    RunBot,
    Test(TestScope),
    Save,
    Open(EditorPage),
}

/// What a test plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TestScope {
    CurrentMap,
    /// The current map, with the player starting at the cursor.
    FromCursor,
    WholeLevel,
}

/// Reports that the editor has entered [`EditorState::Dialog`], and which page the menus should show.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorPage {
    Menu,
    Details,
    Share,
    /// Asks for the level's name, which it needs before its first save.
    Name,
    /// Asks before overwriting the level's file. The text says what would be lost.
    ConfirmOverwrite(&'static str),
    /// Asks before quitting, because the draft could not be written.
    ConfirmQuit,
}

pub(super) fn open_page(commands: &mut Commands, page: EditorPage) {
    commands.enter(EditorState::Dialog);
    commands.trigger(page);
}
