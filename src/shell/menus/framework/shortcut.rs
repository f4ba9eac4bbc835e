//! The keys of a game's actions, for the pages that answer to them too.

use super::context::MenuContext;
use crate::shell::input::{ActionScope, InputAction, InputEvent, PhysicalInput};

/// Recognises the presses that trigger one action, apart from those that menus use themselves.
pub(crate) struct PageShortcut {
    pub action: InputAction,
    inputs: Vec<PhysicalInput>,
}

impl PageShortcut {
    pub(crate) fn new(context: &MenuContext, action: InputAction) -> Self {
        let key_map = context.key_map();
        let inputs = key_map
            .slots(action)
            .into_iter()
            .flatten()
            .filter(|&input| key_map.action(input, ActionScope::Everywhere).is_none())
            .collect();
        Self { action, inputs }
    }

    pub(crate) fn is_pressed(&self, event: &InputEvent) -> bool {
        let InputEvent::Pressed(press, text) = event else {
            return false;
        };
        // A typed character comes first, as it does in the game.
        let scope = self.action.info().scope;
        let typed_action = text
            .as_deref()
            .and_then(|text| InputAction::from_typed_text(text, scope));
        match typed_action {
            Some(action) => action == self.action,
            None => self.inputs.contains(&press.input),
        }
    }
}
