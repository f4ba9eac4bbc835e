//! What a turn-based game can offer beyond four directions: actions of its own, questions and errands.

use bevy::prelude::*;

use crate::grid::sim::{game::Game, tick::Key};

pub(crate) struct TurnActions {
    /// The game's own actions.
    pub actions: &'static [GameAction],
    /// The choice that the game is waiting for.
    pub pending_prompt: fn(&Game) -> Option<ChoicePrompt>,
    /// The cell that it is waiting for instead.
    pub pending_targeting: fn(&Game) -> Option<TargetPrompt>,
    pub keys_to_target: fn(&Game, IVec2) -> Vec<Key>,
    /// The one key that a click on a cell means, if it is near enough to need no walk.
    pub key_for_click: fn(&Game, IVec2) -> Option<Key>,
    /// The next key of a walk to a cell, none on arrival, or why there is no way.
    pub next_travel_key: fn(&Game, IVec2) -> Result<Option<Key>, String>,
    /// Whether the last turn should stop an errand or a held key.
    pub should_interrupt: fn(&Game) -> bool,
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
    pub character: Option<&'static str>,
    /// Its short name, if it has a button there.
    pub key_bar_label: Option<&'static str>,
    /// Whether, while aiming, it goes on to the next target instead.
    pub cycles_target: bool,
    pub behaviour: ActionBehaviour,
}

#[derive(Clone, Copy)]
pub(crate) enum ActionBehaviour {
    /// Presses the key, again and again if held; while examining or aiming, moves the marker by the step instead.
    Move(Key, IVec2),
    Press(Key),
    /// Presses the key on every tick until something is alarming.
    Repeat(Key),
    /// Lets the moves point at cells.
    Examine,
    /// Shows these lines, scrolled to the last.
    ShowText(fn(&Game) -> Vec<String>),
    Help,
}

/// Shown as a list beside the map.
#[derive(Clone)]
pub(crate) struct ChoicePrompt {
    pub text: String,
    pub notes: Vec<String>,
    /// A digit picks the one that has it as its key. The last is the harmless one.
    pub choices: Vec<PromptOption>,
    /// What Back and 0 press.
    pub cancel: Key,
    /// Whether it may come unexpected, so that the number pad and Confirm must not agree by accident.
    pub is_warning: bool,
    /// The id of an action that opens it, and so closes it too.
    pub opened_by: Option<&'static str>,
}

#[derive(Clone)]
pub(crate) struct PromptOption {
    pub key: Key,
    pub label: String,
    pub detail: String,
}

/// A question that is answered with a cursor on the map.
pub(crate) struct TargetPrompt {
    /// Where the cursor may go, edges included.
    pub bounds: IRect,
    /// The cells that are worth aiming at, the likeliest first.
    pub targets: Vec<IVec2>,
    /// What Confirm is called.
    pub confirm_label: &'static str,
    pub cancel: Key,
}
