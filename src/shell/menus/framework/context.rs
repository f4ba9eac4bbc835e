//! The resources that a screen can read while it is being built.

use bevy::{ecs::system::SystemParam, prelude::*};

#[cfg(feature = "online")]
use crate::shell::online::{OnlineRoom, RoomSetup};
use crate::shell::{
    editor::LevelEditor,
    input::{InputState, KeyMap},
    party::tally::PartyTally,
    platform::CopyOutcome,
    storage::{Store, score_store::ScoreStore, settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSavedLevel>()
        .init_resource::<LatestCopy>()
        .init_resource::<LatestExport>();
}

/// Read-only access to everything that can change while a screen is open.
#[derive(SystemParam)]
pub(crate) struct MenuContext<'w> {
    pub settings: Res<'w, Settings>,
    pub score_store: Res<'w, ScoreStore>,
    pub store: Res<'w, Store>,
    pub input: Res<'w, InputState>,
    pub tally: Res<'w, PartyTally>,
    pub last_saved_level: Res<'w, LastSavedLevel>,
    pub latest_copy: Res<'w, LatestCopy>,
    pub latest_export: Res<'w, LatestExport>,
    /// This is `None` unless a level is being edited.
    pub editor: Option<Res<'w, LevelEditor>>,
    #[cfg(feature = "online")]
    pub room: Option<Res<'w, OnlineRoom>>,
    /// This exists whenever the room does.
    #[cfg(feature = "online")]
    pub room_setup: Option<Res<'w, RoomSetup>>,
}

impl MenuContext<'_> {
    pub(crate) fn is_in_room(&self) -> bool {
        #[cfg(feature = "online")]
        return self.room.is_some();
        #[cfg(not(feature = "online"))]
        false
    }

    /// Returns the difficulty that `duckman host` has set, which no menu changes.
    pub(crate) fn fixed_difficulty(&self) -> Option<u8> {
        #[cfg(feature = "online")]
        return self.room_setup.as_ref()?.difficulty;
        #[cfg(not(feature = "online"))]
        None
    }

    /// Returns the difficulty of the next party game.
    pub(crate) fn party_difficulty(&self) -> u8 {
        self.fixed_difficulty().unwrap_or(self.settings.difficulty)
    }

    pub(crate) fn key_map(&self) -> KeyMap<'_> {
        self.input.key_map(&self.settings.bindings)
    }
}

/// The id of the level that was most recently saved to My levels from a menu.
///
/// Screens are rebuilt every frame, so they read this instead of searching the player's files.
#[derive(Resource, Default)]
pub(crate) struct LastSavedLevel(pub String);

/// The outcome of the latest request to copy a code, or `None` until the system has answered.
#[derive(Resource, Default)]
pub(crate) struct LatestCopy(pub Option<CopyOutcome>);

/// The sentence about the latest request to save a file. It is `None` while the dialog is open, and
/// if the player cancels.
#[derive(Resource, Default)]
pub(crate) struct LatestExport(pub Option<Result<String, String>>);
