//! The screen that the window opens on, which the command line chooses.

use std::sync::Arc;

use super::{
    party::Party,
    storage::{
        clear_proof::ClearProof,
        code::{CodeList, FoundCode},
        content::unverified::UnverifiedRecording,
        editable::EditableLevel,
        library::LevelEntry,
        pack::data::Pack,
        recording::Recording,
    },
};
use crate::grid::sim::options::Options;

/// What the window shows first. Any file that it needs has already been loaded.
pub(crate) enum FirstScreen {
    MainMenu,
    /// A new game of a level.
    Level {
        level_entry: LevelEntry,
        options: Options,
        /// Whether to use the seed in `options` instead of a random one.
        keeps_seed: bool,
        party: Party,
    },
    /// Like `Level`, but the game waits for a press, because the player may not know what is coming.
    OfferedLevel {
        level_entry: LevelEntry,
        options: Options,
        keeps_seed: bool,
        party: Party,
        /// The name in the level's code, which may be empty. It is `None` for a `?level=` link.
        sender: Option<String>,
        proof: Option<ClearProof>,
    },
    /// A pack's levels, which start with `options`. A folder may have `codes` beside them.
    Pack {
        pack: Arc<Pack>,
        codes: Vec<FoundCode>,
        options: Options,
    },
    Replay(Recording),
    /// A replay that the window verifies first.
    UnverifiedReplay(UnverifiedRecording),
    /// A challenge, or several codes to choose among.
    Codes(CodeList),
    /// The editor, with this level or else the latest draft.
    Editor(Option<EditableLevel>),
    /// An invite, which the player may accept. Until then, the game contacts nobody.
    #[cfg(feature = "online")]
    Invite(super::online::Invite),
    /// An online room, which the player has asked to host or join.
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    Room(Box<super::online::RoomEntry>),
}
