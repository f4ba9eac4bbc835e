//! The editor's toolbar buttons, with their keys, icons and descriptions.

use bevy::prelude::KeyCode::{self, *};

use super::{
    events::{EditorCommand, EditorPage},
    tools::EditorTool,
};
use crate::view::assets::{SpriteId, editor_sprites};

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
        editor_sprites::MENU,
        "Resize the map, get help or exit.",
    ),
    button(
        "Details",
        KeyC,
        EditorCommand::Open(EditorPage::Details),
        editor_sprites::DETAILS,
        "Edit the name, rules and medals.",
    ),
    button(
        "Undo",
        KeyZ,
        EditorCommand::Undo,
        editor_sprites::UNDO,
        "Undo the last change.",
    ),
    button(
        "Redo",
        KeyY,
        EditorCommand::Redo,
        editor_sprites::REDO,
        "Redo the last undone change.",
    ),
    button(
        "Zoom -",
        Minus,
        EditorCommand::Zoom(-1),
        editor_sprites::ZOOM_OUT,
        "Zoom out.",
    ),
    button(
        "Zoom +",
        Equal,
        EditorCommand::Zoom(1),
        editor_sprites::ZOOM_IN,
        "Zoom in.",
    ),
    button(
        "Mirror",
        KeyX,
        EditorCommand::ToggleMirror,
        editor_sprites::MIRROR,
        "Paint both halves of the map at once.",
    ),
    button(
        "Solve",
        KeyG,
        EditorCommand::RunBot,
        editor_sprites::ROBOT,
        "Let a bot try to win the level.",
    ),
    button(
        "Save",
        KeyK,
        EditorCommand::Save,
        editor_sprites::SAVE,
        "Save the level.",
    ),
    button(
        "Share",
        KeyU,
        EditorCommand::Open(EditorPage::Share),
        editor_sprites::SHARE,
        "Share the level as a code.",
    ),
    button(
        "Test",
        KeyT,
        EditorCommand::Test,
        editor_sprites::TEST,
        "Play the level, then return here.",
    ),
    button(
        "Brush",
        KeyB,
        EditorCommand::SelectTool(EditorTool::Brush),
        editor_sprites::BRUSH,
        "Drag to paint.",
    ),
    button(
        "Erase",
        KeyE,
        EditorCommand::SelectTool(EditorTool::Erase),
        editor_sprites::ERASE,
        "Drag to erase.",
    ),
    button(
        "Line",
        KeyL,
        EditorCommand::SelectTool(EditorTool::Line),
        editor_sprites::LINE,
        "Drag a line, or press at each end.",
    ),
    button(
        "Box",
        KeyR,
        EditorCommand::SelectTool(EditorTool::Box),
        editor_sprites::BOX,
        "Drag a rectangle, or press at two corners.",
    ),
    button(
        "Fill",
        KeyF,
        EditorCommand::SelectTool(EditorTool::Fill),
        editor_sprites::FILL,
        "Fill an area of matching tiles.",
    ),
    button(
        "Pick",
        KeyI,
        EditorCommand::SelectTool(EditorTool::Pick),
        editor_sprites::PICK,
        "Pick a tile from the map to paint with.",
    ),
    button(
        "Move",
        KeyV,
        EditorCommand::SelectTool(EditorTool::Select),
        editor_sprites::SELECT,
        "Drag to select, then drag the selection to move it.",
    ),
    button(
        "Pan",
        KeyH,
        EditorCommand::SelectTool(EditorTool::Pan),
        editor_sprites::PAN,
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
