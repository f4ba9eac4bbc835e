//! Key bindings: which keys and gamepad buttons trigger which actions.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::actions::{ActionInfo, InputAction};
use crate::grid::space::direction::Direction;

/// A key, identified by its position on the keyboard, or a gamepad's button or stick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PhysicalInput {
    Key(KeyCode),
    Button(GamepadButton),
    /// The left stick, which always means its direction and cannot be rebound.
    Stick(Direction),
}

/// The inputs that one action is bound to: two keys, and then a gamepad button.
pub(crate) type BindingSlots = [Option<PhysicalInput>; 3];
/// The index of the gamepad button in [`BindingSlots`].
pub(crate) const BUTTON_SLOT: usize = 2;

/// The bindings that the player has changed, by action name. Other actions keep their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<String, BindingSlots>);

impl Bindings {
    /// Returns the inputs that `action` is bound to in the US layout. `KeyMap` adapts them to the
    /// player's.
    pub(crate) fn slots(&self, action: InputAction) -> BindingSlots {
        self.slots_of(action.info())
    }

    /// Returns whether the player has changed the inputs of `action`.
    pub(super) fn is_changed(&self, action: InputAction) -> bool {
        self.0.contains_key(action.0)
    }

    pub(super) fn set(&mut self, action: InputAction, slots: BindingSlots) {
        self.0.insert(action.0.to_owned(), slots);
    }

    /// Returns the first action that has no key, or that has lost its gamepad button.
    pub(crate) fn first_unbound_action(&self) -> Option<InputAction> {
        let is_unbound = |&info: &ActionInfo| {
            let [first_key, second_key, button] = self.slots_of(info);
            let has_no_key = first_key.is_none() && second_key.is_none();
            let has_lost_button = button.is_none() && info.default_button.is_some();
            has_no_key || has_lost_button
        };
        InputAction::all().find(is_unbound).map(|info| info.action)
    }

    fn slots_of(&self, info: ActionInfo) -> BindingSlots {
        // Confirm used to press the action button. Settings from that time keep working as they
        // did, and the button's default keys may be in use for something else there.
        if info.is_action_button
            && !self.is_changed(info.action)
            && let Some(mut slots) = self.0.get(InputAction::CONFIRM.0).copied()
        {
            if slots[1] == Some(PhysicalInput::Key(KeyCode::Space)) {
                slots.swap(0, 1);
            }
            return slots;
        }
        let key = |index: usize| {
            info.default_keys
                .get(index)
                .copied()
                .map(PhysicalInput::Key)
        };
        let defaults = [
            key(0),
            key(1),
            info.default_button.map(PhysicalInput::Button),
        ];
        self.0.get(info.action.0).copied().unwrap_or(defaults)
    }
}
