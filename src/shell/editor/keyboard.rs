//! Controls the editor with the keyboard, a gamepad and the toolbar's buttons.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use super::{
    buttons::{EDITOR_BUTTONS, command_of_button},
    events::{EditorCommand, EditorInput, EditorPage, TestScope},
    level_editor::LevelEditor,
    tools::EditorTool,
};
use crate::{
    shell::{
        input::{
            ActionScope, Bindings, InputAction, InputEvent, InputState, KeyMap, PhysicalInput,
        },
        storage::settings::Settings,
    },
    view::{rendering::board::BoardViewport, ui::ClickTarget},
};

/// The keys that select the first nine tiles of the open tab.
const PALETTE_KEYS: [KeyCode; 9] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_button_input);
}

fn handle_button_input(
    event: On<EditorInput>,
    mut commands: Commands,
    mut editor: ResMut<LevelEditor>,
    settings: Res<Settings>,
    input_state: Res<InputState>,
    board: Res<BoardViewport>,
) {
    let key_map = input_state.key_map(&settings.bindings);
    let command = match event.0 {
        InputEvent::Pressed(press, _) => handle_press(&mut editor, press.input, key_map, &board),
        InputEvent::Repeated(input) => handle_repeat(&mut editor, input, key_map, &board),
        InputEvent::Released(input) if tool_for(&editor, input, key_map).is_some() => {
            editor.end_stroke();
            None
        }
        InputEvent::Shortcut('z') => Some(EditorCommand::Undo),
        InputEvent::Shortcut('Z' | 'y' | 'Y') => Some(EditorCommand::Redo),
        InputEvent::Shortcut('s' | 'S') => Some(EditorCommand::Save),
        InputEvent::Shortcut('c' | 'C') => Some(EditorCommand::Copy),
        InputEvent::Shortcut('x' | 'X') => Some(EditorCommand::Cut),
        InputEvent::Paste => Some(EditorCommand::Paste),
        InputEvent::Clicked(ClickTarget::EditorButton(number)) => {
            Some(command_of_button(number, editor.draft.editor_spec()))
        }
        InputEvent::Hovered(ClickTarget::EditorButton(number)) => {
            editor.hint = describe_button(&editor, number, &input_state, &settings.bindings)
                .unwrap_or_default();
            None
        }
        // The release will not arrive once the window has lost the focus.
        InputEvent::Interrupted => {
            editor.finish_stroke();
            None
        }
        _ => None,
    };
    if let Some(command) = command {
        commands.trigger(command);
    }
}

/// Paints or moves the cursor for a press, or else returns the command that the press stands for.
fn handle_press(
    editor: &mut LevelEditor,
    input: PhysicalInput,
    key_map: KeyMap,
    board: &BoardViewport,
) -> Option<EditorCommand> {
    if let Some(tool) = tool_for(editor, input, key_map) {
        editor.begin_stroke(tool, editor.cursor);
        return None;
    }
    // The player's own bindings take priority over the editor's shortcuts.
    let Some(action) = key_map.action(input, ActionScope::Everywhere) else {
        return shortcut_command(editor, input, key_map);
    };
    if let Some(direction) = action.direction() {
        move_cursor(editor, direction.step(), board);
        return None;
    }
    // Back cancels the stroke or the selection first, and opens the menu only if there is neither.
    if action == InputAction::BACK && (editor.cancel_stroke() || editor.selection.take().is_some())
    {
        return None;
    }
    matches!(action, InputAction::BACK | InputAction::PAUSE)
        .then_some(EditorCommand::Open(EditorPage::Menu))
}

/// Handles a held input. Only moving the cursor, undo, redo and zoom repeat.
fn handle_repeat(
    editor: &mut LevelEditor,
    input: PhysicalInput,
    key_map: KeyMap,
    board: &BoardViewport,
) -> Option<EditorCommand> {
    if let Some(action) = key_map.action(input, ActionScope::Everywhere) {
        move_cursor(editor, action.direction()?.step(), board);
        return None;
    }
    shortcut_command(editor, input, key_map).filter(|command| {
        matches!(
            command,
            EditorCommand::Undo | EditorCommand::Redo | EditorCommand::Zoom(_)
        )
    })
}

/// Returns the tool that `input` applies for as long as it is held.
fn tool_for(editor: &LevelEditor, input: PhysicalInput, key_map: KeyMap) -> Option<EditorTool> {
    match key_map.action(input, ActionScope::Everywhere) {
        Some(InputAction::CONFIRM) => Some(editor.tool),
        None if input == PhysicalInput::Button(Pad::West) => Some(EditorTool::Erase),
        _ => None,
    }
}

/// Returns the command of one of the editor's fixed shortcuts.
fn shortcut_command(
    editor: &LevelEditor,
    input: PhysicalInput,
    key_map: KeyMap,
) -> Option<EditorCommand> {
    match input {
        PhysicalInput::Key(key) => key_command(editor, key, key_map),
        PhysicalInput::Button(button) => gamepad_command(button),
        PhysicalInput::Stick(_) => None,
    }
}

fn key_command(editor: &LevelEditor, key: KeyCode, key_map: KeyMap) -> Option<EditorCommand> {
    if let Some(index) = PALETTE_KEYS.iter().position(|&digit| digit == key) {
        let (first, tiles) = editor.open_tab();
        return (index < tiles.len()).then_some(EditorCommand::SelectTile(first + index));
    }
    let is_shortcut = |us_key| key_map.editor_key(us_key) == key;
    match key {
        _ if is_shortcut(BracketLeft) => Some(EditorCommand::NextTile(-1)),
        _ if is_shortcut(BracketRight) => Some(EditorCommand::NextTile(1)),
        _ if is_shortcut(KeyQ) => Some(EditorCommand::Test(TestScope::FromCursor)),
        Tab => {
            let open = editor.selected_tile().tab;
            let tabs = || editor.draft.editor_spec().tabs();
            let next = tabs().position(|tab| tab[0].tab == open)? + 1;
            Some(EditorCommand::SelectTab(next % tabs().count()))
        }
        PageUp => Some(EditorCommand::NextMap(-1)),
        PageDown => Some(EditorCommand::NextMap(1)),
        Delete | Backspace => Some(EditorCommand::Delete),
        NumpadAdd => Some(EditorCommand::Zoom(1)),
        NumpadSubtract => Some(EditorCommand::Zoom(-1)),
        Digit0 => Some(EditorCommand::ZoomToFit),
        _ => EDITOR_BUTTONS
            .iter()
            .find(|button| !button.needs_ctrl && is_shortcut(button.key))
            .map(|button| button.command),
    }
}

fn gamepad_command(button: GamepadButton) -> Option<EditorCommand> {
    match button {
        Pad::LeftTrigger => Some(EditorCommand::NextTile(-1)),
        Pad::RightTrigger => Some(EditorCommand::NextTile(1)),
        Pad::LeftTrigger2 => Some(EditorCommand::NextTool(-1)),
        Pad::RightTrigger2 => Some(EditorCommand::NextTool(1)),
        Pad::LeftThumb => Some(EditorCommand::Undo),
        Pad::RightThumb => Some(EditorCommand::Redo),
        Pad::North => Some(EditorCommand::Test(TestScope::CurrentMap)),
        _ => None,
    }
}

fn move_cursor(editor: &mut LevelEditor, step: IVec2, board: &BoardViewport) {
    editor.drag_to(editor.clamp_to_map(editor.cursor + step));
    editor.scroll_to_cursor(board);
}

/// Returns the hint for a hovered button, such as "Brush (B): Drag to paint."
fn describe_button(
    editor: &LevelEditor,
    number: usize,
    input: &InputState,
    bindings: &Bindings,
) -> Option<String> {
    let describe = |name: &str, key: Option<String>, description: &str| match key {
        Some(key) => format!("{name} ({key}): {description}"),
        None => format!("{name}: {description}"),
    };
    let spec = editor.draft.editor_spec();
    match command_of_button(number, spec) {
        EditorCommand::SelectTile(index) => {
            let tile = spec.palette.get(index)?;
            let (first, _) = editor.open_tab();
            let key = PALETTE_KEYS.get(index.checked_sub(first)?);
            let key = key.map(|&key| input.shortcut_label(bindings, key));
            Some(describe(tile.name, key, tile.about))
        }
        EditorCommand::SelectTab(index) => {
            let name = spec.tabs().nth(index)?[0].tab;
            let key = Some("Tab".to_owned());
            Some(describe(name, key, "Show this part of the palette."))
        }
        _ => {
            let button = EDITOR_BUTTONS.get(number)?;
            let key = Some(button.shortcut_label(input, bindings));
            Some(describe(button.label, key, button.description))
        }
    }
}
