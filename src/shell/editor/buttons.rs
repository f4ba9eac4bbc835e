//! The editor's toolbar buttons, with their keys, icons and descriptions.

use bevy::prelude::KeyCode::{self, *};

use super::{
    events::{EditorCommand, EditorPage, TestScope},
    tools::EditorTool,
};
use crate::{
    grid::editor::{palette::Reorientation, spec::EditorSpec},
    shell::input::{Bindings, InputState},
    view::assets::{SpriteId, editor_sprites},
};

/// A toolbar button, other than a tile of the palette.
pub(crate) struct EditorButton {
    pub label: &'static str,
    /// The shortcut key, identified by its position on the keyboard.
    pub key: KeyCode,
    /// Whether the shortcut is that key with Ctrl.
    pub(super) needs_ctrl: bool,
    pub toolbar: ToolbarKind,
    pub command: EditorCommand,
    pub picture: SpriteId,
    /// The sentence shown in the status line and on the help page.
    pub description: &'static str,
}

/// Where a button is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ToolbarKind {
    Actions,
    Tools,
    /// These buttons take the palette's place while the Move tool is in use.
    Selection,
}

impl EditorButton {
    /// Returns the name of the button's shortcut, such as "B" or "Ctrl+C".
    pub(crate) fn shortcut_label(&self, input: &InputState, bindings: &Bindings) -> String {
        match (self.needs_ctrl, self.key) {
            (true, KeyC) => "Ctrl+C".to_owned(),
            (true, KeyX) => "Ctrl+X".to_owned(),
            (true, _) => "Ctrl+V".to_owned(),
            (false, key) => input.shortcut_label(bindings, key),
        }
    }
}

const fn button(
    label: &'static str,
    key: KeyCode,
    command: EditorCommand,
    picture: SpriteId,
    description: &'static str,
) -> EditorButton {
    use EditorCommand::{Copy, Cut, Paste, Reorient, SelectTool};
    EditorButton {
        label,
        key,
        needs_ctrl: matches!(command, Copy | Cut | Paste),
        toolbar: match command {
            SelectTool(_) => ToolbarKind::Tools,
            Copy | Cut | Paste | Reorient(_) | EditorCommand::Delete => ToolbarKind::Selection,
            _ => ToolbarKind::Actions,
        },
        command,
        picture,
        description,
    }
}

/// The action buttons, the tools and the buttons for the selection. A button's number is its index here.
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
        "Paint and move in both halves of the map at once.",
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
        EditorCommand::Test(TestScope::CurrentMap),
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
        "Drag to select, and then move, copy or turn it.",
    ),
    button(
        "Pan",
        KeyH,
        EditorCommand::SelectTool(EditorTool::Pan),
        editor_sprites::PAN,
        "Drag to scroll. Two fingers also pan and zoom.",
    ),
    button(
        "Copy",
        KeyC,
        EditorCommand::Copy,
        editor_sprites::COPY,
        "Copy the selection or the whole map, for this level or another.",
    ),
    button(
        "Cut",
        KeyX,
        EditorCommand::Cut,
        editor_sprites::CUT,
        "Copy the selection, and erase it.",
    ),
    button(
        "Paste",
        KeyV,
        EditorCommand::Paste,
        editor_sprites::PASTE,
        "Paste the copied tiles, which you can then drag.",
    ),
    button(
        "Flip ←→",
        KeyN,
        EditorCommand::Reorient(Reorientation::FlipHorizontally),
        editor_sprites::FLIP_HORIZONTALLY,
        "Swap left and right, in the selection or the whole map.",
    ),
    button(
        "Flip ↑↓",
        KeyJ,
        EditorCommand::Reorient(Reorientation::FlipVertically),
        editor_sprites::FLIP_VERTICALLY,
        "Turn the selection or the whole map upside down.",
    ),
    button(
        "Rotate",
        KeyO,
        EditorCommand::Reorient(Reorientation::RotateClockwise),
        editor_sprites::ROTATE,
        "Turn the selection or the whole map clockwise.",
    ),
    button(
        "Delete",
        Delete,
        EditorCommand::Delete,
        editor_sprites::DELETE,
        "Erase the selection, or the tile at the cursor.",
    ),
];

/// Returns the command of a button. The palette's tiles are numbered after [`EDITOR_BUTTONS`], and
/// its tabs after those.
pub(super) fn command_of_button(number: usize, spec: &EditorSpec) -> EditorCommand {
    let Some(index) = number.checked_sub(EDITOR_BUTTONS.len()) else {
        return EDITOR_BUTTONS[number].command;
    };
    match index.checked_sub(spec.palette.len()) {
        Some(tab) => EditorCommand::SelectTab(tab),
        None => EditorCommand::SelectTile(index),
    }
}
