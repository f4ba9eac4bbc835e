//! What a turn-based game can offer beyond four directions: actions of its own, questions and errands.

use bevy::prelude::*;

use crate::grid::{runner::Game, tick::Key};

pub(crate) struct TurnActions {
    /// The game's own actions.
    pub own: &'static [GameAction],
    /// The choice that the game is waiting for.
    pub question: fn(&Game) -> Option<Question>,
    /// The next key of a walk to a cell; none on arrival, or where no way is known.
    pub travel: fn(&Game, IVec2) -> Option<Key>,
    /// Whether the last turn should stop an errand or a held key.
    pub is_alarming: fn(&Game) -> bool,
}

/// An action of one game. The player can rebind it.
pub(crate) struct GameAction {
    /// Its name in the settings file, which no other action has.
    pub id: &'static str,
    pub label: &'static str,
    /// One or two.
    pub keys: &'static [KeyCode],
    pub button: Option<GamepadButton>,
    /// A character that means it too, wherever the keyboard's layout has that.
    pub typed: Option<&'static str>,
    pub is_on_key_bar: bool,
    pub does: Does,
}

#[derive(Clone, Copy)]
pub(crate) enum Does {
    /// Presses the key, again and again if held; while examining, moves the marker by the step instead.
    Move(Key, IVec2),
    Press(Key),
    /// Presses the key on every tick until something is alarming.
    Errand(Key),
    /// Lets the moves point at cells.
    Examine,
    /// Shows these lines, scrolled to the last.
    Read(fn(&Game) -> Vec<String>),
    Help,
}

/// Shown as a numbered list, of nine at most.
#[derive(Clone)]
pub(crate) struct Question {
    pub text: String,
    pub choices: Vec<(Key, String)>,
    pub cancel: Key,
    /// Whether a move brought it up, so that the number pad and Confirm must not agree by accident.
    pub is_warning: bool,
}
