//! Working the editor with the keyboard, a gamepad and its own buttons.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use super::{BUTTONS, EditorInput, EditorPage, Order, Workbench, orders::order_of, strokes::Tool};
use crate::{
    shell::{
        input::{Action, Controls, Input, InputEvent, Press, Scope},
        storage::settings::Settings,
    },
    view::{board::BoardFit, ui::Target},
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
    mut bench: ResMut<Workbench>,
    (settings, controls, board): (Res<Settings>, Res<Controls>, Res<BoardFit>),
) {
    let bound = |input: Input| settings.bindings.action(input, Scope::Everywhere);
    let tool_of = |input: Input| match bound(input) {
        Some(Action::CONFIRM) => Some(bench.tool),
        None if input == Input::Button(Pad::West) => Some(Tool::Erase),
        _ => None,
    };
    let order = match input.0 {
        InputEvent::Pressed(Press { input, .. }, _) | InputEvent::Repeated(input)
            if bound(input).is_some_and(|it| it.direction().is_some()) =>
        {
            let step = bound(input)
                .and_then(Action::direction)
                .map_or(IVec2::ZERO, |way| way.step());
            return move_cursor(&mut bench, step, &board);
        }
        InputEvent::Pressed(Press { input, .. }, _) => match (tool_of(input), bound(input)) {
            (Some(tool), _) => {
                let cursor = bench.cursor;
                return bench.press(tool, cursor);
            }
            (_, Some(Action::BACK)) if bench.abandon() || bench.selection.take().is_some() => None,
            (_, Some(Action::BACK | Action::PAUSE)) => Some(Order::Open(EditorPage::Menu)),
            (_, Some(_)) => None,
            (_, None) => fixed_meaning(input),
        },
        InputEvent::Released(input) if tool_of(input).is_some() => return bench.release(),
        InputEvent::Repeated(input) if bound(input).is_none() => fixed_meaning(input)
            .filter(|order| matches!(order, Order::Undo | Order::Redo | Order::Zoom(_))),
        InputEvent::Shortcut('z') => Some(Order::Undo),
        InputEvent::Shortcut('Z' | 'y') => Some(Order::Redo),
        InputEvent::Shortcut('s' | 'S') => Some(Order::Save),
        InputEvent::Clicked(Target::Tool(number)) => Some(order_of(number)),
        InputEvent::Hovered(Target::Tool(number)) => {
            return describe(&mut bench, number, &controls);
        }
        InputEvent::Interrupted => return bench.finish(),
        _ => None,
    };
    order.into_iter().for_each(|order| commands.trigger(order));
}

/// What a key or a button means here, unless the player has bound it to something.
fn fixed_meaning(input: Input) -> Option<Order> {
    Some(match input {
        Input::Key(BracketLeft) | Input::Button(Pad::LeftTrigger) => Order::NextPaint(-1),
        Input::Key(BracketRight) | Input::Button(Pad::RightTrigger) => Order::NextPaint(1),
        Input::Button(Pad::LeftTrigger2) => Order::NextTool(-1),
        Input::Button(Pad::RightTrigger2) => Order::NextTool(1),
        Input::Button(Pad::LeftThumb) => Order::Undo,
        Input::Button(Pad::RightThumb) => Order::Redo,
        Input::Button(Pad::North) => Order::Test,
        Input::Key(Delete | Backspace) => Order::Clear,
        Input::Key(NumpadAdd) => Order::Zoom(1),
        Input::Key(NumpadSubtract) => Order::Zoom(-1),
        Input::Key(Digit0) => Order::ShowAll,
        Input::Key(key) => match DIGITS.iter().position(|&digit| digit == key) {
            Some(index) => Order::Paint(index),
            None => BUTTONS.iter().find(|button| button.key == key)?.order,
        },
        _ => return None,
    })
}

fn move_cursor(bench: &mut Workbench, step: IVec2, board: &BoardFit) {
    bench.drag((bench.cursor + step).clamp(IVec2::ZERO, bench.shown().size() - 1));
    let (cursor, is_panning) = (bench.cursor.as_vec2() + 0.5, bench.tool == Tool::Pan);
    if let Some(lens) = &mut bench.lens {
        let reach = if is_panning {
            Vec2::ZERO
        } else {
            (board.visible().half_size() - MARGIN).max(Vec2::ZERO)
        };
        lens.centre = lens.centre.clamp(cursor - reach, cursor + reach);
    }
}

fn describe(bench: &mut Workbench, number: usize, controls: &Controls) {
    let with_key = |name: &str, key: Option<&KeyCode>, about: &str| {
        let key = key.map(|&key| format!(" ({})", controls.name_of(Input::Key(key))));
        format!("{name}{}: {about}", key.unwrap_or_default())
    };
    let hint = match order_of(number) {
        Order::Paint(index) => bench
            .draft
            .toolkit()
            .palette
            .get(index)
            .map(|it| with_key(it.name, DIGITS.get(index), it.about)),
        _ => BUTTONS
            .get(number)
            .map(|it| with_key(it.label, Some(&it.key), it.about)),
    };
    bench.hint = hint.unwrap_or_default();
}
