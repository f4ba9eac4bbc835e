//! The screen that the window opens on, which the command line chooses.

use super::{
    party::Party,
    storage::{
        editable::EditableLevel,
        library::{LevelEntry, LevelFolder},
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
    /// A list of a folder's levels, which start with these options.
    Folder(LevelFolder, Options),
    Replay(Recording),
    /// A race against a recorded game.
    Challenge(Recording),
    /// The editor, with this level or else the latest draft.
    Editor(Option<EditableLevel>),
}
