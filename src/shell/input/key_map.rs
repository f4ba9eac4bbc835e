//! The bindings as they apply to the player's keyboard layout.
//!
//! Steering keys, and keys that the player has bound, go by position. Every other default key is a
//! shortcut, which follows its letter.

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
        let scope = action.info().scope;
        InputAction::all()
            .filter(|info| info.action != action && info.scope.overlaps(scope))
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
        let replace_input = |slots: BindingSlots, replacement: Option<PhysicalInput>| {
            slots.map(|bound| {
                if bound == Some(input) {
                    replacement
                } else {
                    bound
                }
            })
        };

        let mut bindings = self.bindings.clone();
        // The action may already have `input` in its other slot, in which case the two swap.
        let mut slots = replace_input(self.slots(action), previous);
        slots[slot] = Some(input);
        bindings.set(action, slots);

        for other in self.conflicts(action, input) {
            let replacement = previous.filter(|&input| self.conflicts(other, input) == [action]);
            bindings.set(other, replace_input(self.slots(other), replacement));
        }
        bindings
    }

    fn find_action(self, input: PhysicalInput, scope: ActionScope) -> Option<InputAction> {
        InputAction::all()
            .filter(|info| info.scope == scope || info.scope == ActionScope::Everywhere)
            .map(|info| info.action)
            .filter(|&action| self.slots(action).contains(&Some(input)))
            // The player's own binding wins over a default that a later release gave the same key.
            .min_by_key(|&action| !self.bindings.is_changed(action))
    }

    fn goes_by_position(self, info: ActionInfo) -> bool {
        info.is_steering() || self.bindings.is_changed(info.action)
    }

    fn is_taken_by_position(self, key: KeyCode, is_active: impl Fn(ActionScope) -> bool) -> bool {
        let input = Some(PhysicalInput::Key(key));
        InputAction::all()
            .filter(|&info| is_active(info.scope) && self.goes_by_position(info))
            .any(|info| self.bindings.slots(info.action).contains(&input))
    }
}
