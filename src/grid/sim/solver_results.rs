//! What a search has to tell the player or the author of a puzzle.

use super::tick::Key;

/// Whether a position can be won.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum SolverResult {
    #[default]
    Unknown,
    /// This is proved.
    Impossible,
    Solved {
        keys: Vec<Key>,
        /// Whether it is proved that no win is shorter.
        is_shortest: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HintResult {
    /// Keys that win, from the start of the game and through the present position.
    Win(Vec<Key>),
    NoWin {
        /// Otherwise the search only failed to find one.
        is_proved: bool,
        way_back: Option<WinnablePoint>,
    },
}

/// The latest earlier tick from which a win is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WinnablePoint {
    pub tick: usize,
    /// That win, from the start of the game.
    pub keys: Vec<Key>,
    /// Whether it is proved that there is none from the tick after.
    pub is_proved_latest: bool,
}
