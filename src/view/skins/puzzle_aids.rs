//! The help that a puzzle's skin can offer: hints, and a preview of a move before it is made.

use std::pin::Pin;

use crate::{
    grid::sim::{game::Game, solver_results::HintResult, tick::Key},
    view::{rendering::canvas::SpriteDraw, ui::TextLine},
};

/// The functions through which the shell gets a puzzle's hints and previews.
pub(crate) struct PuzzleAids {
    /// Starts a search for a win from the game's current state. The second argument lists the wins
    /// that are already known, each as keys from the start of the game.
    pub find_hint: fn(&Game, Vec<Vec<Key>>) -> HintFuture,
    /// Makes a hint that points at the first object that the given keys act on.
    pub show_target: fn(&Game, &[Key]) -> TargetHint,
    /// Makes a hint that shows the given keys as the player's next moves.
    pub show_moves: fn(&Game, &[Key]) -> HintOverlay,
    /// Shows what a key would set off. Returns `None` if the key would set nothing off.
    pub preview_move: fn(&Game, Key) -> Option<HintOverlay>,
}

/// A running search for a hint. Each poll does only a few microseconds of work.
pub(crate) type HintFuture = Pin<Box<dyn Future<Output = HintResult> + Send>>;

/// A hint that keeps pointing at one object as the player moves. It returns `None` once the object
/// has gone or the game can no longer be won.
pub(crate) type TargetHint = Box<dyn Fn(&Game) -> Option<HintOverlay> + Send + Sync>;

/// What a hint or a preview shows.
#[derive(Default)]
pub(crate) struct HintOverlay {
    /// The text that replaces the game's own text under the board.
    pub lines: Vec<TextLine>,
    /// The markers to draw over the map.
    pub sprites: Vec<SpriteDraw>,
}
