//! Key bindings: which keys and gamepad buttons trigger which actions.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::actions::{ActionInfo, ActionScope, InputAction};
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
    /// Returns the inputs that `action` is bound to.
    pub(crate) fn slots(&self, action: InputAction) -> BindingSlots {
        self.slots_of(action.info())
    }

    /// Returns the action that `input` triggers in `scope`.
    pub(crate) fn action(&self, input: PhysicalInput, scope: ActionScope) -> Option<InputAction> {
        match input {
            PhysicalInput::Stick(direction) => Some(direction.into()),
            // The number pad's Enter acts as the main one, unless it has a binding of its own.
            PhysicalInput::Key(KeyCode::NumpadEnter) => self
                .find_action(input, scope)
                .or_else(|| self.find_action(PhysicalInput::Key(KeyCode::Enter), scope)),
            _ => self.find_action(input, scope),
        }
    }

    /// Returns the other actions that would conflict if `input` were bound to `action`.
    pub(crate) fn conflicts(&self, action: InputAction, input: PhysicalInput) -> Vec<InputAction> {
        let scope = action.info().scope;
        InputAction::all()
            .filter(|info| info.action != action && info.scope.overlaps(scope))
            .filter(|&info| self.slots_of(info).contains(&Some(input)))
            .map(|info| info.action)
            .collect()
    }

    /// Binds `input` to one slot of `action`. Any action that had `input` gets the slot's previous
    /// input in exchange, unless that would cause a new conflict.
    pub(crate) fn bind(&mut self, action: InputAction, slot: usize, input: PhysicalInput) {
        let previous = self.slots(action)[slot];
        let conflicts = self.conflicts(action, input);
        let replace_input = |slots: BindingSlots, replacement: Option<PhysicalInput>| {
            slots.map(|bound| {
                if bound == Some(input) {
                    replacement
                } else {
                    bound
                }
            })
        };

        // The action may already have `input` in its other slot, in which case the two swap.
        let mut slots = replace_input(self.slots(action), previous);
        slots[slot] = Some(input);
        self.0.insert(action.0.to_owned(), slots);

        for other in conflicts {
            let replacement = previous.filter(|&input| self.conflicts(other, input).is_empty());
            let slots = replace_input(self.slots(other), replacement);
            self.0.insert(other.0.to_owned(), slots);
        }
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

    fn find_action(&self, input: PhysicalInput, scope: ActionScope) -> Option<InputAction> {
        InputAction::all()
            .filter(|info| info.scope == scope || info.scope == ActionScope::Everywhere)
            .filter(|&info| self.slots_of(info).contains(&Some(input)))
            // The player's own binding wins over a default that a later release gave the same key.
            .min_by_key(|info| !self.0.contains_key(info.action.0))
            .map(|info| info.action)
    }
}
