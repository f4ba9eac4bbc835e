//! What the window opens on. The command line chooses it, after reading any file that it names.

use super::{
    party::Party,
    storage::library::{Folder, Listing},
};
use crate::grid::{level::Options, runner::Checkpoint};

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
    /// The replay of a game that ended so.
    Replay(Checkpoint),
}
