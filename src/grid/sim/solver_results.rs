//! The results that a puzzle solver gives to the command line, the editor and hints.

use super::tick::Key;

/// What a solver has found out about one state of a puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum SolverResult {
    /// The solver has found neither a win nor a proof that there is none.
    #[default]
    Unknown,
    /// The solver has proved that there is no win.
    Impossible,
    Solved {
        /// The keys that win from the state.
        keys: Vec<Key>,
        /// Whether the solver has proved that no win is shorter.
        is_shortest: bool,
    },
}

/// The result of a search for a hint.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HintResult {
    /// The keys of a win from the start of the game. They begin with the keys played so far.
    Win(Vec<Key>),
    NoWin {
        /// Whether the solver proved that there is no win, rather than only failing to find one.
        is_proved: bool,
        /// The point that the player can undo to, if the solver found one.
        way_back: Option<WinnablePoint>,
    },
}

/// The latest earlier tick from which the solver knows a win.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WinnablePoint {
    pub tick: usize,
    /// The keys of that win, from the start of the game.
    pub keys: Vec<Key>,
    /// Whether the solver has proved that there is no win from the tick after this one.
    pub is_proved_latest: bool,
}
