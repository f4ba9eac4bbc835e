//! The names that are printed on keys and gamepad buttons.

use bevy::prelude::*;

use super::layout::KeyboardLayout;

/// Returns the name on a key in the player's layout.
pub(super) fn key_name(key: KeyCode, layout: &KeyboardLayout) -> String {
    if let Some(character) = layout.character(key) {
        // The capital of "ß" is "SS", which is not what its key shows.
        let capital = character.to_uppercase();
        return match capital.len() {
            1 => capital.to_string(),
            _ => character.to_string(),
        };
    }
    let name = match key {
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowRight => "→",
        KeyCode::Escape => "Esc",
        KeyCode::ShiftLeft => "Left Shift",
        KeyCode::ShiftRight => "Right Shift",
        KeyCode::ControlLeft => "Left Ctrl",
        KeyCode::ControlRight => "Right Ctrl",
        KeyCode::AltLeft => "Left Alt",
        KeyCode::AltRight => "Right Alt",
        KeyCode::SuperLeft => "Left Meta",
        KeyCode::SuperRight => "Right Meta",
        KeyCode::ContextMenu => "Menu",
        KeyCode::NumpadAdd => "Num +",
        KeyCode::NumpadSubtract => "Num -",
        KeyCode::NumpadMultiply => "Num *",
        KeyCode::NumpadDivide => "Num /",
        KeyCode::NumpadDecimal => "Num .",
        KeyCode::NumpadComma => "Num ,",
        KeyCode::NumpadEqual => "Num =",
        KeyCode::Unidentified(_) => "Unknown key",
        // Bevy calls the other keys `Digit1`, `Numpad1`, `PageUp` and so on.
        _ => {
            let words = split_words(&format!("{key:?}"));
            let words = words.trim_start_matches("Digit");
            return match words.strip_prefix("Numpad") {
                Some(rest) => format!("Num {}", rest.trim_start()),
                None => words.to_owned(),
            };
        }
    };
    name.to_owned()
}

/// Returns the name that a button has on an Xbox controller.
pub(super) fn button_name(button: GamepadButton) -> String {
    let name = match button {
        GamepadButton::South => "(A)",
        GamepadButton::East => "(B)",
        GamepadButton::West => "(X)",
        GamepadButton::North => "(Y)",
        GamepadButton::C => "(C)",
        GamepadButton::Z => "(Z)",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "LS",
        GamepadButton::RightThumb => "RS",
        GamepadButton::Select => "Select",
        GamepadButton::Start => "Start",
        GamepadButton::Mode => "Guide",
        GamepadButton::DPadUp => "Pad↑",
        GamepadButton::DPadLeft => "Pad←",
        GamepadButton::DPadDown => "Pad↓",
        GamepadButton::DPadRight => "Pad→",
        GamepadButton::Other(number) => return format!("Button {number}"),
    };
    name.to_owned()
}

/// Turns "PageUp" into "Page Up".
fn split_words(name: &str) -> String {
    let mut words = String::new();
    for character in name.chars() {
        if character.is_uppercase() && !words.is_empty() {
            words.push(' ');
        }
        words.push(character);
    }
    words
}
