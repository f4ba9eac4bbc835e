//! What the window opens on. The command line chooses it, after reading any file that it names.

use super::{
    party::Party,
    storage::{
        editable::EditableLevel,
        library::{LevelEntry, LevelFolder},
        recording::Recording,
    },
};
use crate::grid::level::loaded::Options;

pub(crate) enum FirstScreen {
    Title,
    /// A game of this level. Unless it keeps the seed of its options, it gets a fresh one.
    Level {
        listing: LevelEntry,
        options: Options,
        keeps_seed: bool,
        party: Party,
    },
    Folder(LevelFolder, Options),
    Replay(Recording),
    Challenge(Recording),
    /// With nothing given, the latest draft is taken up.
    Editor(Option<EditableLevel>),
}
