//! The events that several parts of `play` send or observe.

use bevy::prelude::*;

use crate::shell::input::InputAction;

/// Performs an action in the running game.
#[derive(Event)]
pub(crate) struct PlayAction {
    pub action: InputAction,
    /// Whether the action is an auto-repeat of a held key.
    pub is_repeat: bool,
}

/// Reports that a file or a code cannot be opened. The menus show it as an error screen.
#[derive(Event)]
pub(crate) struct OpenFailed {
    pub title: &'static str,
    pub cause: String,
}

impl OpenFailed {
    /// Reports a replay file that cannot be read or does not play back.
    pub(super) fn for_replay(cause: String) -> Self {
        Self {
            title: "Cannot play this replay",
            cause,
        }
    }
}
