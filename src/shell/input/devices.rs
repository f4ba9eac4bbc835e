//! Reads the keyboard, the window's events and gamepads into [`InputState`].

use bevy::{
    input::{
        InputSystems,
        gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent},
        keyboard::KeyboardInput,
    },
    picking::PickingSystems,
    prelude::*,
    window::{WindowCreated, WindowEvent, WindowFocused},
};

use super::{
    bindings::PhysicalInput,
    events::{InputEvent, InputPress, ReadInputSystems, length_along, nearest_direction},
    layout::KeyboardLayout,
    shortcuts::KeyMeaning,
    state::{InputDevice, InputState},
};
use crate::{grid::space::direction::Direction, shell::platform};

/// A stick presses a direction when it is tilted further than this.
const STICK_PRESS_THRESHOLD: f32 = 0.55;
/// A stick keeps holding a direction while it is tilted further than this.
const STICK_RELEASE_THRESHOLD: f32 = 0.35;
/// The held direction's advantage on a diagonal, without which the stick would flicker.
const STICK_HELD_BIAS: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            // The player may have changed the layout while in another window.
            read_system_layout
                .run_if(on_message::<WindowCreated>.or_else(on_message::<WindowFocused>)),
            read_devices,
        )
            .chain()
            .in_set(ReadInputSystems)
            .after(InputSystems)
            .before(PickingSystems::Hover),
    );
}

/// Asks the system for the layout, so that prompts are right before any key has been pressed.
fn read_system_layout(mut input: ResMut<InputState>) {
    for (key, character) in platform::keyboard::read_layout(KeyboardLayout::keys()) {
        input.layout.learn(key, character);
    }
}

fn read_devices(
    mut input: ResMut<InputState>,
    mut window_events: MessageReader<WindowEvent>,
    mut button_changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    windows: Query<&Window>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    input.start_repeat_delay(now);

    // A phone's on-screen keyboard sends key presses too, but its owner is still using touch.
    let is_typing_by_touch =
        input.is_using_touch() && windows.iter().any(|window| window.ime_enabled);
    for event in window_events.read() {
        read_window_event(&mut input, event);
    }
    if is_typing_by_touch {
        input.last_device = InputDevice::Touch;
    }

    // Unlike a keyboard, a gamepad also reports to windows that do not have the focus.
    let has_focus = !input.is_unfocused;
    for change in button_changes.read() {
        if has_focus {
            read_button(&mut input, change);
        }
    }
    for (entity, gamepad) in &gamepads {
        let tilt = if has_focus {
            gamepad.left_stick()
        } else {
            Vec2::ZERO
        };
        read_stick(&mut input, entity, tilt);
        input.gamepads.set_connected(entity, true);
    }
    for connection in connections.read() {
        if connection.disconnected() {
            disconnect_gamepad(&mut input, connection.gamepad);
        }
    }

    input.repeat_if_due(now);
}

fn read_window_event(input: &mut InputState, event: &WindowEvent) {
    match event {
        WindowEvent::KeyboardInput(key) => read_key(input, key),
        WindowEvent::WindowFocused(change) => read_focus(input, change.focused),
        WindowEvent::WindowOccluded(change) if change.occluded => {
            input.events.push_back(InputEvent::Interrupted);
        }
        WindowEvent::Ime(Ime::Commit { value, .. }) => {
            input.events.push_back(InputEvent::Typed(value.clone()));
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            input
                .events
                .push_back(InputEvent::Dropped(path_buf.clone()));
        }
        _ => {}
    }
}

fn read_key(input: &mut InputState, key: &KeyboardInput) {
    // The shell makes its own repeats, so that keys and gamepads repeat alike.
    if key.repeat {
        return;
    }
    // A phone's Back button arrives as a key, but its owner is still using touch.
    if key.key_code == KeyCode::BrowserBack {
        if key.state.is_pressed() {
            input.events.push_back(InputEvent::SystemBack);
        }
        return;
    }
    if let Some(character) = input.modifiers.plain_character(key) {
        input.layout.learn(key.key_code, character);
    }
    let text = key
        .text
        .as_deref()
        .filter(|text| !text.chars().any(char::is_control));
    let press = InputPress {
        input: PhysicalInput::Key(key.key_code),
        gamepad: None,
    };
    match input.modifiers.interpret(key, text, input.is_party_playing) {
        KeyMeaning::Plain if key.state.is_pressed() => {
            input.press(press, text.map(str::to_owned));
        }
        KeyMeaning::Plain => input.release(press),
        KeyMeaning::Shortcut(event) => input.events.extend(event),
    }
}

fn read_focus(input: &mut InputState, is_focused: bool) {
    // On X11, a window that opens unfocused reports losing a focus that it never had.
    input.is_unfocused = !is_focused && input.has_had_focus;
    input.has_had_focus |= is_focused;
    // The releases of any held keys will go to another window.
    if !is_focused {
        input.held.clear();
        input.held_button = None;
        input.modifiers = default();
    }
    if input.is_unfocused {
        input.events.push_back(InputEvent::Interrupted);
    }
}

fn read_button(input: &mut InputState, change: &GamepadButtonStateChangedEvent) {
    let press = InputPress {
        input: PhysicalInput::Button(change.button),
        gamepad: Some(change.entity),
    };
    if change.state.is_pressed() {
        input.press(press, None);
    } else {
        input.release(press);
    }
}

/// Treats a stick as four buttons, of which at most one is held.
fn read_stick(input: &mut InputState, gamepad: Entity, tilt: Vec2) {
    let press_of = |direction| InputPress {
        input: PhysicalInput::Stick(direction),
        gamepad: Some(gamepad),
    };
    let previous = Direction::ALL
        .into_iter()
        .find(|&direction| input.held.contains(&press_of(direction)));
    let current = stick_direction(tilt, previous);
    if current == previous {
        return;
    }
    if let Some(direction) = previous {
        input.release(press_of(direction));
    }
    if let Some(direction) = current {
        input.press(press_of(direction), None);
    }
}

/// Returns the direction that a stick presses, given the one that it was holding.
fn stick_direction(tilt: Vec2, held: Option<Direction>) -> Option<Direction> {
    if let Some(held) = held {
        let strength = length_along(tilt, held);
        let is_dominant = strength * STICK_HELD_BIAS >= tilt.abs().max_element();
        if strength > STICK_RELEASE_THRESHOLD && is_dominant {
            return Some(held);
        }
    }
    let nearest = nearest_direction(tilt);
    (length_along(tilt, nearest) > STICK_PRESS_THRESHOLD).then_some(nearest)
}

fn disconnect_gamepad(input: &mut InputState, gamepad: Entity) {
    input.gamepads.set_connected(gamepad, false);
    input.held.retain(|press| press.gamepad != Some(gamepad));
    input.last_device = InputDevice::Keyboard;
    input.events.push_back(InputEvent::Interrupted);
}
