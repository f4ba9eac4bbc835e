//! The on-screen names of keys, buttons and controllers, for prompts and tips.

use bevy::prelude::*;

use super::{
    actions::InputAction,
    bindings::{BUTTON_SLOT, Bindings, PhysicalInput},
    key_names::{button_name, key_name},
    key_sets::keys_of,
    state::{InputDevice, InputState},
};
use crate::{
    grid::sim::bot_strength::Strength,
    shell::party::{Controller, SeatHolder},
    view::skins::skin::Skin,
};

impl InputState {
    /// Returns an input's name. A key is named by the character that it types.
    pub(crate) fn input_label(&self, input: PhysicalInput) -> String {
        match input {
            PhysicalInput::Key(key) => key_name(key, &self.layout),
            PhysicalInput::Button(button) => button_name(button),
            PhysicalInput::Stick(_) => "Stick".to_owned(),
        }
    }

    /// Names the key of one of the editor's shortcuts, which is on `us_key` in the US layout.
    pub(crate) fn shortcut_label(&self, bindings: &Bindings, us_key: KeyCode) -> String {
        let key = self.key_map(bindings).editor_key(us_key);
        key_name(key, &self.layout)
    }

    /// Names the action's first binding on the device in use. The result is empty for touch.
    pub(crate) fn prompt(&self, bindings: &Bindings, action: InputAction) -> String {
        let slots = self.key_map(bindings).slots(action);
        let first_bound = slots.into_iter().flatten().next();
        let input = match (self.last_device, action.info().character()) {
            (InputDevice::Touch, _) => return String::new(),
            (InputDevice::Keyboard, Some(character)) => return character.to_owned(),
            (InputDevice::Keyboard, None) => first_bound,
            (InputDevice::Gamepad(_), _) => slots[BUTTON_SLOT].or(first_bound),
        };
        input.map_or_else(|| "unbound".to_owned(), |input| self.input_label(input))
    }

    /// Like [`Self::prompt`], but on a gamepad a game's action with no button is named by Confirm,
    /// which opens the list of commands.
    pub(crate) fn command_prompt(&self, bindings: &Bindings, action: InputAction) -> String {
        let is_in_list_only = self.is_using_gamepad()
            && action.info().game_action.is_some()
            && bindings.slots(action)[BUTTON_SLOT].is_none();
        let action = if is_in_list_only {
            InputAction::CONFIRM
        } else {
            action
        };
        self.prompt(bindings, action)
    }

    /// Replaces placeholders in a tip, such as `{undo}` or `{button}`, with the player's keys.
    pub(crate) fn fill_in_keys(&self, bindings: &Bindings, skin: &Skin, tip: &str) -> String {
        let button = match skin.action_button {
            // A touch screen shows the action button itself, under this label.
            Some(button) if self.is_using_touch() => button.label.to_owned(),
            Some(button) => self.prompt(bindings, InputAction(button.id)),
            None => self.prompt(bindings, InputAction::CONFIRM),
        };
        let mut text = tip.replace("{button}", &button);
        for info in InputAction::all() {
            // Most tips have one placeholder at most, and this runs on every frame that one shows.
            if !text.contains('{') {
                break;
            }
            let placeholder = format!("{{{}}}", info.action.0);
            if text.contains(&placeholder) {
                text = text.replace(&placeholder, &self.prompt(bindings, info.action));
            }
        }
        text
    }

    /// Names the direction inputs of the device in use, for example "↑ ← ↓ → or W A S D".
    pub(crate) fn steering_prompt(&self, bindings: &Bindings) -> String {
        let labels_in_slot = |slot: usize| {
            let labels: Vec<String> = InputAction::MOVES
                .iter()
                .filter_map(|&action| self.key_map(bindings).slots(action)[slot])
                .map(|input| self.input_label(input))
                .collect();
            labels.join(" ")
        };
        let mut alternatives = match self.last_device {
            InputDevice::Keyboard => vec![labels_in_slot(0), labels_in_slot(1)],
            InputDevice::Gamepad(_) => vec![labels_in_slot(BUTTON_SLOT), "the stick".to_owned()],
            InputDevice::Touch => vec!["Swipe".to_owned()],
        };
        alternatives.retain(|labels| !labels.is_empty());
        alternatives.join(" or ")
    }

    /// Names the holder of a seat, for example "Arrows", "Pad 2" or "Easy bot".
    pub(crate) fn holder_label(&self, holder: SeatHolder) -> String {
        match holder {
            SeatHolder::Person(controller) | SeatHolder::Expected(controller) => {
                self.controller_label(controller)
            }
            SeatHolder::Bot(Strength::Easy) => "Easy bot".to_owned(),
            SeatHolder::Bot(Strength::Fair) | SeatHolder::StandIn => "Fair bot".to_owned(),
            SeatHolder::Bot(Strength::Hard) => "Hard bot".to_owned(),
            SeatHolder::Remote(_) => "Online".to_owned(),
        }
    }

    fn controller_label(&self, controller: Controller) -> String {
        match controller {
            Controller::Arrows => "Arrows".to_owned(),
            // The letters depend on the layout: WASD is ZQSD on a French keyboard.
            Controller::Wasd | Controller::Ijkl => keys_of(controller)
                .iter()
                .map(|&(key, _)| self.input_label(PhysicalInput::Key(key)))
                .collect(),
            Controller::NumberPad => "Numpad".to_owned(),
            Controller::Touch => "Touch".to_owned(),
            Controller::Gamepad(gamepad) => {
                match gamepad.and_then(|entity| self.gamepads.index_of(entity)) {
                    Some(index) => format!("Pad {}", index + 1),
                    None => "No pad".to_owned(),
                }
            }
        }
    }
}
