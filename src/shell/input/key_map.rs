//! The bindings as they apply to the player's keyboard layout.
//!
//! Steering keys, action buttons and keys that the player has bound go by position. Every other
//! default key is a shortcut, which follows its letter.

use bevy::prelude::*;

use super::{
    actions::{ActionInfo, ActionScope, InputAction},
    bindings::{BindingSlots, Bindings, PhysicalInput},
    layout::KeyboardLayout,
};

/// Looks up which inputs trigger which actions.
#[derive(Clone, Copy)]
pub(crate) struct KeyMap<'a> {
    pub bindings: &'a Bindings,
    pub layout: &'a KeyboardLayout,
}

impl KeyMap<'_> {
    /// Returns the inputs that `action` is bound to.
    pub(crate) fn slots(self, action: InputAction) -> BindingSlots {
        let info = action.info();
        let slots = self.bindings.slots(action);
        if self.goes_by_position(info) {
            return slots;
        }
        slots.map(|slot| match slot {
            Some(PhysicalInput::Key(key)) => {
                let key = self.shortcut_key(key, |scope| scope.overlaps(info.scope));
                Some(PhysicalInput::Key(key))
            }
            _ => slot,
        })
    }

    /// Returns the key of the editor's shortcut that is on `us_key` in the US layout. No game's own
    /// keys apply in the editor.
    pub(crate) fn editor_key(self, us_key: KeyCode) -> KeyCode {
        self.shortcut_key(us_key, |scope| scope == ActionScope::Everywhere)
    }

    /// Returns the key of a shortcut that is on `us_key` in the US layout. `is_active` says which
    /// scopes' keys are in use at the same time.
    fn shortcut_key(self, us_key: KeyCode, is_active: impl Fn(ActionScope) -> bool) -> KeyCode {
        let mut key = self.layout.position_of(us_key);
        // A key that goes by position leaves its own US letter unused, so a shortcut that loses its
        // key takes that letter. On AZERTY, Z steers from the position of W, and Undo is on W.
        while key != us_key && self.is_taken_by_position(key, &is_active) {
            key = self.layout.position_of(key);
        }
        key
    }

    /// Returns the action that `input` triggers in `scope`.
    pub(crate) fn action(self, input: PhysicalInput, scope: ActionScope) -> Option<InputAction> {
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
    pub(crate) fn conflicts(self, action: InputAction, input: PhysicalInput) -> Vec<InputAction> {
        let own_info = action.info();
        InputAction::all()
            .filter(|info| info.action != action && info.applies_with(&own_info))
            .map(|info| info.action)
            .filter(|&other| self.slots(other).contains(&Some(input)))
            .collect()
    }

    /// Returns the bindings with `input` in one slot of `action`. Any action that had `input` gets
    /// the slot's previous input in exchange, unless that would cause a new conflict.
    pub(crate) fn with_binding(
        self,
        action: InputAction,
        slot: usize,
        input: PhysicalInput,
    ) -> Bindings {
        let previous = self.slots(action)[slot];
        let conflicts = self.conflicts(action, input);
        let mut bindings = self.bindings.clone();
        // An action button that has no stored bindings would follow a change to Confirm.
        if action == InputAction::CONFIRM || conflicts.contains(&InputAction::CONFIRM) {
            for button in InputAction::action_buttons() {
                bindings.set(button.action, self.slots(button.action));
            }
        }
        // The action may already have `input` in its other slot, in which case the two swap.
        let mut slots = replace_input(self.slots(action), input, previous);
        slots[slot] = Some(input);
        bindings.set(action, slots);

        for other in conflicts {
            let mut replacement = None;
            if let Some(previous) = previous {
                let mut holders = self.conflicts(other, previous);
                holders.retain(|&holder| holder != action);
                // An action button that shares Confirm's input joins in Confirm's swap. Otherwise
                // it would block a common change, such as swapping a gamepad's A and B.
                let joins_swap = |holder: &InputAction| {
                    action == InputAction::CONFIRM && holder.info().is_action_button
                };
                if holders.iter().all(joins_swap) {
                    replacement = Some(previous);
                    for button in holders {
                        let slots = replace_input(self.slots(button), previous, Some(input));
                        bindings.set(button, slots);
                    }
                }
            }
            bindings.set(other, replace_input(self.slots(other), input, replacement));
        }
        bindings
    }

    fn find_action(self, input: PhysicalInput, scope: ActionScope) -> Option<InputAction> {
        let has_action_button = InputAction::action_buttons().any(|info| info.scope == scope);
        InputAction::all()
            .filter(|info| info.scope == scope || info.scope == ActionScope::Everywhere)
            .map(|info| info.action)
            .filter(|&action| !(has_action_button && action == InputAction::CONFIRM))
            .filter(|&action| self.slots(action).contains(&Some(input)))
            // The player's own binding wins over a default that a later release gave the same key.
            .min_by_key(|&action| !self.bindings.is_changed(action))
    }

    fn goes_by_position(self, info: ActionInfo) -> bool {
        info.is_steering() || info.is_action_button || self.bindings.is_changed(info.action)
    }

    fn is_taken_by_position(self, key: KeyCode, is_active: impl Fn(ActionScope) -> bool) -> bool {
        let input = Some(PhysicalInput::Key(key));
        InputAction::all()
            .filter(|&info| is_active(info.scope) && self.goes_by_position(info))
            .any(|info| self.bindings.slots(info.action).contains(&input))
    }
}

/// Returns `slots` with `new` wherever `old` was.
fn replace_input(
    slots: BindingSlots,
    old: PhysicalInput,
    new: Option<PhysicalInput>,
) -> BindingSlots {
    slots.map(|bound| if bound == Some(old) { new } else { bound })
}
