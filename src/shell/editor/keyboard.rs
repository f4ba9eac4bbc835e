//! Working the editor with the keyboard, a gamepad and its own buttons.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use super::{
    EDITOR_BUTTONS, EditorCommand, EditorInput, EditorPage, LevelEditor, commands::order_of,
    strokes::EditorTool,
};
use crate::{
    shell::{
        input::{ActionScope, InputAction, InputEvent, InputPress, InputState, PhysicalInput},
        storage::settings::Settings,
    },
    view::{rendering::board::BoardViewport, ui::ClickTarget},
};

const DIGITS: [KeyCode; 9] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
];
/// The cursor stays so many tiles from the edge of the view.
const MARGIN: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(hear);
}

fn hear(
    input: On<EditorInput>,
    mut commands: Commands,
    mut bench: ResMut<LevelEditor>,
    (settings, controls, board): (Res<Settings>, Res<InputState>, Res<BoardViewport>),
) {
    let bound = |input: PhysicalInput| settings.bindings.action(input, ActionScope::Everywhere);
    let tool_of = |input: PhysicalInput| match bound(input) {
        Some(InputAction::CONFIRM) => Some(bench.tool),
        None if input == PhysicalInput::Button(Pad::West) => Some(EditorTool::Erase),
        _ => None,
    };
    let order = match input.0 {
        InputEvent::Pressed(InputPress { input, .. }, _) | InputEvent::Repeated(input)
            if bound(input).is_some_and(|it| it.direction().is_some()) =>
        {
            let step = bound(input)
                .and_then(InputAction::direction)
                .map_or(IVec2::ZERO, |way| way.step());
            return move_cursor(&mut bench, step, &board);
        }
        InputEvent::Pressed(InputPress { input, .. }, _) => match (tool_of(input), bound(input)) {
            (Some(tool), _) => {
                let cursor = bench.cursor;
                return bench.press(tool, cursor);
            }
            (_, Some(InputAction::BACK)) if bench.abandon() || bench.selection.take().is_some() => {
                None
            }
            (_, Some(InputAction::BACK | InputAction::PAUSE)) => {
                Some(EditorCommand::Open(EditorPage::Menu))
            }
            (_, Some(_)) => None,
            (_, None) => fixed_meaning(input),
        },
        InputEvent::Released(input) if tool_of(input).is_some() => return bench.release(),
        InputEvent::Repeated(input) if bound(input).is_none() => {
            fixed_meaning(input).filter(|order| {
                matches!(
                    order,
                    EditorCommand::Undo | EditorCommand::Redo | EditorCommand::Zoom(_)
                )
            })
        }
        InputEvent::Shortcut('z') => Some(EditorCommand::Undo),
        InputEvent::Shortcut('Z' | 'y') => Some(EditorCommand::Redo),
        InputEvent::Shortcut('s' | 'S') => Some(EditorCommand::Save),
        InputEvent::Clicked(ClickTarget::EditorButton(number)) => Some(order_of(number)),
        InputEvent::Hovered(ClickTarget::EditorButton(number)) => {
            return describe(&mut bench, number, &controls);
        }
        InputEvent::Interrupted => return bench.finish(),
        _ => None,
    };
    order.into_iter().for_each(|order| commands.trigger(order));
}

/// What a key or a button means here, unless the player has bound it to something.
fn fixed_meaning(input: PhysicalInput) -> Option<EditorCommand> {
    Some(match input {
        PhysicalInput::Key(BracketLeft) | PhysicalInput::Button(Pad::LeftTrigger) => {
            EditorCommand::NextTile(-1)
        }
        PhysicalInput::Key(BracketRight) | PhysicalInput::Button(Pad::RightTrigger) => {
            EditorCommand::NextTile(1)
        }
        PhysicalInput::Button(Pad::LeftTrigger2) => EditorCommand::NextTool(-1),
        PhysicalInput::Button(Pad::RightTrigger2) => EditorCommand::NextTool(1),
        PhysicalInput::Button(Pad::LeftThumb) => EditorCommand::Undo,
        PhysicalInput::Button(Pad::RightThumb) => EditorCommand::Redo,
        PhysicalInput::Button(Pad::North) => EditorCommand::Test,
        PhysicalInput::Key(Delete | Backspace) => EditorCommand::Delete,
        PhysicalInput::Key(NumpadAdd) => EditorCommand::Zoom(1),
        PhysicalInput::Key(NumpadSubtract) => EditorCommand::Zoom(-1),
        PhysicalInput::Key(Digit0) => EditorCommand::ZoomToFit,
        PhysicalInput::Key(key) => match DIGITS.iter().position(|&digit| digit == key) {
            Some(index) => EditorCommand::SelectTile(index),
            None => {
                EDITOR_BUTTONS
                    .iter()
                    .find(|button| button.key == key)?
                    .order
            }
        },
        _ => return None,
    })
}

fn move_cursor(bench: &mut LevelEditor, step: IVec2, board: &BoardViewport) {
    bench.drag((bench.cursor + step).clamp(IVec2::ZERO, bench.current_map().size() - 1));
    let (cursor, is_panning) = (bench.cursor.as_vec2() + 0.5, bench.tool == EditorTool::Pan);
    if let Some(lens) = &mut bench.lens {
        let reach = if is_panning {
            Vec2::ZERO
        } else {
            (board.visible_area().half_size() - MARGIN).max(Vec2::ZERO)
        };
        lens.centre = lens.centre.clamp(cursor - reach, cursor + reach);
    }
}

fn describe(bench: &mut LevelEditor, number: usize, controls: &InputState) {
    let with_key = |name: &str, key: Option<&KeyCode>, about: &str| {
        let key = key.map(|&key| format!(" ({})", controls.input_label(PhysicalInput::Key(key))));
        format!("{name}{}: {about}", key.unwrap_or_default())
    };
    let hint = match order_of(number) {
        EditorCommand::SelectTile(index) => bench
            .draft
            .editor_spec()
            .palette
            .get(index)
            .map(|it| with_key(it.name, DIGITS.get(index), it.about)),
        _ => EDITOR_BUTTONS
            .get(number)
            .map(|it| with_key(it.label, Some(&it.key), it.description)),
    };
    bench.hint = hint.unwrap_or_default();
}
