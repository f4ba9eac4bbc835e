//! What a search has to tell the player of a puzzle.

use super::tick::Key;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Prospect {
    /// Keys that win, from the start of the game and through the present position.
    Win(Vec<Key>),
    NoWin {
        /// Otherwise the search only failed to find one.
        is_proved: bool,
        way_back: Option<WayBack>,
    },
}

/// The latest earlier tick from which a win is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WayBack {
    pub tick: usize,
    /// That win, from the start of the game.
    pub keys: Vec<Key>,
    /// Whether it is proved that there is none from the tick after.
    pub is_last: bool,
}
