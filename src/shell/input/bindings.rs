//! Which keys and buttons mean which actions.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ActionScope, InputAction, actions::ActionInfo};
use crate::grid::space::position::Direction;

/// A key by its position on the keyboard, or something on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PhysicalInput {
    Key(KeyCode),
    Button(GamepadButton),
    /// Always means its direction.
    Stick(Direction),
}

/// Two keys and then a button.
pub(crate) type BindingSlots = [Option<PhysicalInput>; 3];
pub(crate) const BUTTON_SLOT: usize = 2;

/// The actions that the player has rebound, by name. The rest keep their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(BTreeMap<String, BindingSlots>);

impl Bindings {
    pub(crate) fn slots(&self, action: InputAction) -> BindingSlots {
        self.slots_of(action.info())
    }

    fn slots_of(&self, info: ActionInfo) -> BindingSlots {
        let key = |index: usize| info.keys.get(index).copied().map(PhysicalInput::Key);
        self.0.get(info.action.0).copied().unwrap_or([
            key(0),
            key(1),
            info.button.map(PhysicalInput::Button),
        ])
    }

    pub(crate) fn action(&self, input: PhysicalInput, scope: ActionScope) -> Option<InputAction> {
        let bound = |input: PhysicalInput| {
            let actions = InputAction::all()
                .filter(|info| info.scope == scope || info.scope == ActionScope::Everywhere);
            let holders = actions.filter(|&info| self.slots_of(info).contains(&Some(input)));
            // The player may have chosen a key before another action came to have it by default.
            holders
                .min_by_key(|info| !self.0.contains_key(info.action.0))
                .map(|info| info.action)
        };
        match input {
            PhysicalInput::Stick(direction) => Some(InputAction::MOVES[direction as usize]),
            PhysicalInput::Key(KeyCode::NumpadEnter) => {
                bound(input).or_else(|| bound(PhysicalInput::Key(KeyCode::Enter)))
            }
            _ => bound(input),
        }
    }

    /// The other actions that `input` would clash with if it were bound to `action`.
    pub(crate) fn conflicts(&self, action: InputAction, input: PhysicalInput) -> Vec<InputAction> {
        let rivals = InputAction::all()
            .filter(|info| info.action != action && info.scope.overlaps(action.info().scope));
        rivals
            .filter(|&info| self.slots_of(info).contains(&Some(input)))
            .map(|info| info.action)
            .collect()
    }

    /// Whatever had `input` gets what the slot had, unless that would be a new clash.
    pub(crate) fn bind(&mut self, action: InputAction, slot: usize, input: PhysicalInput) {
        let old = self.slots(action)[slot];
        let rivals = self.conflicts(action, input);
        let swapped = |slots: BindingSlots, with: Option<PhysicalInput>| {
            slots.map(|held| if held == Some(input) { with } else { held })
        };
        let mut slots = swapped(self.slots(action), old);
        slots[slot] = Some(input);
        self.0.insert(action.0.to_owned(), slots);
        for rival in rivals {
            let free = old.filter(|&old| self.conflicts(rival, old).is_empty());
            self.0
                .insert(rival.0.to_owned(), swapped(self.slots(rival), free));
        }
    }

    /// An action that could no longer be reached from a device that it could be by default.
    pub(crate) fn first_unbound_action(&self) -> Option<InputAction> {
        let is_stranded = |&info: &ActionInfo| {
            let [first, second, button] = self.slots_of(info);
            first.or(second).is_none() || (button.is_none() && info.button.is_some())
        };
        InputAction::all().find(is_stranded).map(|info| info.action)
    }
}
