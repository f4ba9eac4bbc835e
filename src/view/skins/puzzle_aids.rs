//! What a puzzle can offer a player who is stuck: hints, and a look at a move before it is made.

use std::pin::Pin;

use crate::{
    grid::{prospect::Prospect, runner::Game, tick::Key},
    view::{canvas::Stamp, ui::Line},
};

pub(crate) struct PuzzleAids {
    /// Begins a search from the present position. It is given the wins that are known, as keys from the start.
    pub look_ahead: fn(&Game, Vec<Vec<Key>>) -> Search,
    /// Points out the first thing that these keys deal with.
    pub point_out: fn(&Game, &[Key]) -> Signpost,
    /// Shows these keys as moves.
    pub lead: fn(&Game, &[Key]) -> Guidance,
    /// Shows what a key would set off, if anything.
    pub preview: fn(&Game, Key) -> Option<Guidance>,
}

/// Each poll does a few microseconds of work.
pub(crate) type Search = Pin<Box<dyn Future<Output = Prospect> + Send>>;

/// Shows one thing from wherever the player has got to, until it has been dealt with.
pub(crate) type Signpost = Box<dyn Fn(&Game) -> Option<Guidance> + Send + Sync>;

/// Marks on the map, and lines in place of the game's own under it.
#[derive(Default)]
pub(crate) struct Guidance {
    pub lines: Vec<Line>,
    pub stamps: Vec<Stamp>,
}
