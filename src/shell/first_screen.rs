//! What the window opens on. The command line chooses it, after reading any file that it names.

use std::path::PathBuf;

use super::{
    party::Party,
    storage::{
        library::{Folder, Listing},
        recording::Recording,
    },
};
use crate::grid::{draft::Draft, level::Options};

pub(crate) enum FirstScreen {
    Title,
    /// A game of this level. Unless it keeps the seed of its options, it gets a fresh one.
    Level {
        listing: Listing,
        options: Options,
        keeps_seed: bool,
        party: Party,
    },
    Folder(Folder, Options),
    Replay(Recording),
    Challenge(Recording),
    /// With the path and the text of the file that the draft is from, if any. With no draft, the latest is taken up.
    Editor(Option<(Draft, Option<(PathBuf, String)>)>),
}
