//! What to call a key or a button in a prompt.

use bevy::prelude::*;

use super::{BUTTON_SLOT, Bindings, InputAction, InputDevice, InputState, PhysicalInput};
use crate::view::skins::Skin;

impl InputState {
    pub(crate) fn input_label(&self, input: PhysicalInput) -> String {
        match input {
            PhysicalInput::Key(key) => self
                .key_caps
                .get(&key)
                .cloned()
                .unwrap_or_else(|| key_name(key)),
            PhysicalInput::Button(button) => button_name(button),
            PhysicalInput::Stick(_) => "Stick".to_owned(),
        }
    }

    /// The action's first binding on the device that was used last.
    pub(crate) fn prompt(&self, bindings: &Bindings, action: InputAction) -> String {
        match (
            self.device,
            action.info().game_action.and_then(|own| own.character),
        ) {
            (InputDevice::Touch, _) => return String::new(),
            (InputDevice::Keyboard, Some(typed)) => return typed.to_owned(),
            _ => {}
        }
        let slots = bindings.slots(action);
        let input = slots[BUTTON_SLOT]
            .filter(|_| matches!(self.device, InputDevice::Gamepad(_)))
            .or(slots.into_iter().flatten().next());
        input.map_or_else(|| "unbound".to_owned(), |input| self.input_label(input))
    }

    /// The same for a game's own button, which Confirm presses. Space suits a hand that steers better than Enter.
    pub(crate) fn button_prompt(&self, bindings: &Bindings) -> String {
        let space = PhysicalInput::Key(KeyCode::Space);
        match self.device {
            InputDevice::Keyboard
                if bindings.slots(InputAction::CONFIRM).contains(&Some(space)) =>
            {
                self.input_label(space)
            }
            _ => self.prompt(bindings, InputAction::CONFIRM),
        }
    }

    /// A lesson with the keys of the actions that it names in braces.
    pub(crate) fn fill_in_keys(&self, bindings: &Bindings, skin: &Skin, lesson: &str) -> String {
        let on_screen = skin
            .action_button
            .filter(|_| self.is_using_touch())
            .map(|(_, label)| label.to_owned());
        let lesson = lesson.replace(
            "{button}",
            &on_screen.unwrap_or_else(|| self.button_prompt(bindings)),
        );
        InputAction::all().fold(lesson, |lesson, info| {
            lesson.replace(
                &format!("{{{}}}", info.action.0),
                &self.prompt(bindings, info.action),
            )
        })
    }

    /// "↑ ← ↓ → or W A S D"
    pub(crate) fn steering_prompt(&self, bindings: &Bindings) -> String {
        let set = |slot: usize| {
            let names = InputAction::MOVES
                .iter()
                .filter_map(|&action| bindings.slots(action)[slot])
                .map(|input| self.input_label(input));
            names.collect::<Vec<_>>().join(" ")
        };
        let sets = match self.device {
            InputDevice::Keyboard => [set(0), set(1)],
            InputDevice::Gamepad(_) => [set(BUTTON_SLOT), "the stick".to_owned()],
            InputDevice::Touch => return "Swipe".to_owned(),
        };
        sets.into_iter()
            .filter(|set| !set.is_empty())
            .collect::<Vec<_>>()
            .join(" or ")
    }
}

fn key_name(key: KeyCode) -> String {
    let name = match key {
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowDown => "↓",
        KeyCode::ArrowRight => "→",
        KeyCode::Escape => "Esc",
        KeyCode::Period => ".",
        KeyCode::Comma => ",",
        KeyCode::Slash => "/",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        _ => {
            return format!("{key:?}")
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .replace("Numpad", "Num ");
        }
    };
    name.to_owned()
}

fn button_name(button: GamepadButton) -> String {
    let name = match button {
        GamepadButton::South => "(A)",
        GamepadButton::East => "(B)",
        GamepadButton::West => "(X)",
        GamepadButton::North => "(Y)",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::DPadUp => "Pad↑",
        GamepadButton::DPadLeft => "Pad←",
        GamepadButton::DPadDown => "Pad↓",
        GamepadButton::DPadRight => "Pad→",
        _ => return format!("{button:?}"),
    };
    name.to_owned()
}
