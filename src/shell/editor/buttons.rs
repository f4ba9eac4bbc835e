//! The editor's toolbar buttons, with their keys, icons and descriptions.

use bevy::prelude::KeyCode::{self, *};

use super::{
    events::{EditorCommand, EditorPage},
    tools::EditorTool,
};
use crate::view::assets::{SpriteId, tools};

/// A toolbar button, other than a tile of the palette.
pub(crate) struct EditorButton {
    pub label: &'static str,
    /// The shortcut key, identified by its position on the keyboard.
    pub key: KeyCode,
    pub(super) command: EditorCommand,
    pub picture: SpriteId,
    /// The sentence shown in the status line and on the help page.
    pub description: &'static str,
}

const fn button(
    label: &'static str,
    key: KeyCode,
    command: EditorCommand,
    picture: SpriteId,
    description: &'static str,
) -> EditorButton {
    EditorButton {
        label,
        key,
        command,
        picture,
        description,
    }
}

/// The action buttons, and then the tools. A button's number is its index here.
pub(crate) const EDITOR_BUTTONS: &[EditorButton] = &[
    button(
        "Menu",
        Escape,
        EditorCommand::Open(EditorPage::Menu),
        tools::MENU,
        "Resize the map, get help or exit.",
    ),
    button(
        "Details",
        KeyC,
        EditorCommand::Open(EditorPage::Details),
        tools::DETAILS,
        "Edit the name, rules and medals.",
    ),
    button(
        "Undo",
        KeyZ,
        EditorCommand::Undo,
        tools::UNDO,
        "Undo the last change.",
    ),
    button(
        "Redo",
        KeyY,
        EditorCommand::Redo,
        tools::REDO,
        "Redo the last undone change.",
    ),
    button(
        "Zoom -",
        Minus,
        EditorCommand::Zoom(-1),
        tools::ZOOM_OUT,
        "Zoom out.",
    ),
    button(
        "Zoom +",
        Equal,
        EditorCommand::Zoom(1),
        tools::ZOOM_IN,
        "Zoom in.",
    ),
    button(
        "Mirror",
        KeyX,
        EditorCommand::ToggleMirror,
        tools::MIRROR,
        "Paint both halves of the map at once.",
    ),
    button(
        "Solve",
        KeyG,
        EditorCommand::RunBot,
        tools::ROBOT,
        "Let a bot try to win the level.",
    ),
    button(
        "Save",
        KeyK,
        EditorCommand::Save,
        tools::SAVE,
        "Save the level to My levels.",
    ),
    button(
        "Share",
        KeyU,
        EditorCommand::Open(EditorPage::Share),
        tools::SHARE,
        "Share the level as a code.",
    ),
    button(
        "Test",
        KeyT,
        EditorCommand::Test,
        tools::TEST,
        "Play the level, then return here.",
    ),
    button(
        "Brush",
        KeyB,
        EditorCommand::SelectTool(EditorTool::Brush),
        tools::BRUSH,
        "Drag to paint.",
    ),
    button(
        "Erase",
        KeyE,
        EditorCommand::SelectTool(EditorTool::Erase),
        tools::ERASE,
        "Drag to erase.",
    ),
    button(
        "Line",
        KeyL,
        EditorCommand::SelectTool(EditorTool::Line),
        tools::LINE,
        "Drag a line, or press at each end.",
    ),
    button(
        "Box",
        KeyR,
        EditorCommand::SelectTool(EditorTool::Box),
        tools::BOX,
        "Drag a rectangle, or press at two corners.",
    ),
    button(
        "Fill",
        KeyF,
        EditorCommand::SelectTool(EditorTool::Fill),
        tools::FILL,
        "Fill an area of matching tiles.",
    ),
    button(
        "Pick",
        KeyI,
        EditorCommand::SelectTool(EditorTool::Pick),
        tools::PICK,
        "Pick a tile from the map to paint with.",
    ),
    button(
        "Move",
        KeyV,
        EditorCommand::SelectTool(EditorTool::Select),
        tools::SELECT,
        "Drag to select, then drag the selection to move it.",
    ),
    button(
        "Pan",
        KeyH,
        EditorCommand::SelectTool(EditorTool::Pan),
        tools::PAN,
        "Drag to scroll. Two fingers also pan and zoom.",
    ),
];

/// Returns the command of a button. The palette's tiles are numbered after [`EDITOR_BUTTONS`].
pub(super) fn command_of_button(number: usize) -> EditorCommand {
    match EDITOR_BUTTONS.get(number) {
        Some(button) => button.command,
        None => EditorCommand::SelectTile(number - EDITOR_BUTTONS.len()),
    }
}
