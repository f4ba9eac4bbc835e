//! What a puzzle can offer a player who is stuck: hints, and a look at a move before it is made.

use std::pin::Pin;

use crate::{
    grid::sim::{game::Game, solver_results::HintResult, tick::Key},
    view::{rendering::canvas::SpriteDraw, ui::TextLine},
};

pub(crate) struct PuzzleAids {
    /// Begins a search from the present position. It is given the wins that are known, as keys from the start.
    pub find_hint: fn(&Game, Vec<Vec<Key>>) -> HintFuture,
    /// Points out the first thing that these keys deal with.
    pub show_target: fn(&Game, &[Key]) -> TargetHint,
    /// Shows these keys as moves.
    pub show_moves: fn(&Game, &[Key]) -> HintOverlay,
    /// Shows what a key would set off, if anything.
    pub preview_move: fn(&Game, Key) -> Option<HintOverlay>,
}

/// Each poll does a few microseconds of work.
pub(crate) type HintFuture = Pin<Box<dyn Future<Output = HintResult> + Send>>;

/// Shows one thing from wherever the player has got to, until it has been dealt with.
pub(crate) type TargetHint = Box<dyn Fn(&Game) -> Option<HintOverlay> + Send + Sync>;

/// Marks on the map, and lines in place of the game's own under it.
#[derive(Default)]
pub(crate) struct HintOverlay {
    pub lines: Vec<TextLine>,
    pub sprites: Vec<SpriteDraw>,
}
