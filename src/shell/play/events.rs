//! The events that several parts of `play` send or observe.

use std::sync::Arc;

use bevy::prelude::*;

use crate::shell::{
    input::InputAction,
    storage::{content::unverified::UnverifiedRecording, recording::Recording},
};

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
    pub(crate) fn for_replay(cause: String) -> Self {
        Self {
            title: "Cannot play this replay",
            cause,
        }
    }
}

/// Verifies a recorded game in the background. Trigger this only while a menu is open, because the
/// menus show the progress and let the player cancel.
#[derive(Event, Clone)]
pub(crate) struct VerifyRecording {
    pub recording: UnverifiedRecording,
    /// This is never called if the player cancels.
    pub on_done: Arc<dyn Fn(&mut Commands, Result<Recording, String>) + Send + Sync>,
    /// Whether to show the progress even if the game is verified in a moment.
    pub is_shown_at_once: bool,
}

impl VerifyRecording {
    pub(crate) fn new(
        recording: UnverifiedRecording,
        on_done: impl Fn(&mut Commands, Result<Recording, String>) + Send + Sync + 'static,
    ) -> Self {
        Self {
            recording,
            on_done: Arc::new(on_done),
            is_shown_at_once: false,
        }
    }

    /// Covers the open menu at once. This suits a game that the player did not choose in that menu.
    pub(crate) fn shown_at_once(self) -> Self {
        Self {
            is_shown_at_once: true,
            ..self
        }
    }
}
