//! What a turn-based game can offer besides four directions: its own actions, prompts and travel.

use bevy::prelude::*;

use crate::grid::sim::{game::Game, tick::Key};

/// The functions through which the shell drives a turn-based game without knowing its rules.
pub(crate) struct TurnActions {
    /// The actions that only this game has.
    pub actions: &'static [GameAction],
    /// Returns the actions that are useful right now, with the most urgent first.
    pub offered_actions: fn(&Game) -> Vec<OfferedAction>,
    /// Returns the prompt, if the game is waiting for the player to choose from a list.
    pub pending_prompt: fn(&Game) -> Option<ChoicePrompt>,
    /// Returns the prompt, if the game is waiting for the player to choose a tile.
    pub pending_targeting: fn(&Game) -> Option<TargetPrompt>,
    /// Returns the keys that answer a [`TargetPrompt`] with this tile.
    pub keys_to_target: fn(&Game, IVec2) -> Vec<Key>,
    /// Returns the key for a click on a tile, if the tile is so near that no walk is needed.
    pub key_for_click: fn(&Game, IVec2) -> Option<Key>,
    /// Returns the next key of a walk to a tile, or `None` on arrival. The error tells the player
    /// why the tile cannot be reached.
    pub next_travel_key: fn(&Game, IVec2) -> Result<Option<Key>, String>,
    /// Returns whether the latest turn should stop a walk, a repeating action or a held key.
    pub should_interrupt: fn(&Game) -> bool,
}

/// An action that belongs to one game. The player can rebind it.
pub(crate) struct GameAction {
    /// The action's name in the settings file. It must be unique among all actions.
    pub id: &'static str,
    pub label: &'static str,
    /// The one or two keyboard keys that are bound by default.
    pub keys: &'static [KeyCode],
    /// The gamepad button that is bound by default.
    pub button: Option<GamepadButton>,
    /// A typed character that also triggers the action, on any keyboard layout.
    pub character: Option<&'static str>,
    /// Whether the action selects the next target instead while the player is aiming.
    pub cycles_target: bool,
    pub behaviour: ActionBehaviour,
}

/// An action that is useful right now. The first page of the list of commands shows these.
#[derive(Clone, Copy)]
pub(crate) struct OfferedAction {
    /// The id of a [`GameAction`].
    pub id: &'static str,
    /// One word for what the action would do now, such as "Light" for using a lamp.
    pub label: &'static str,
    /// The action's place on the key bar, counting from the left, if it has one.
    pub key_bar_place: Option<usize>,
    /// A sentence that introduces the action. It is shown until the player has used the action.
    pub introduction: Option<&'static str>,
}

/// What the shell does when the player triggers a [`GameAction`].
#[derive(Clone, Copy)]
pub(crate) enum ActionBehaviour {
    /// Sends the key, and repeats it while held. While the player is examining or aiming, the
    /// action moves the cursor by this offset instead.
    Move(Key, IVec2),
    /// Sends the key once.
    Press(Key),
    /// Sends the key this many times a tick, until [`TurnActions::should_interrupt`] stops it.
    Repeat(Key, usize),
    /// Switches between the view around the player and the whole map.
    ToggleZoom,
    /// Shows a cursor, which the player moves to examine tiles.
    Examine,
    /// Opens a page with these lines, scrolled to the last line.
    ShowText(fn(&Game) -> Vec<String>),
    /// Opens the game's help.
    Help,
}

/// A question that the player answers from a list beside the map.
#[derive(Clone)]
pub(crate) struct ChoicePrompt {
    pub text: String,
    pub notes: Vec<String>,
    /// Typing a digit picks the choice whose key is that digit. The last choice is the safe one.
    pub choices: Vec<PromptOption>,
    /// The key that is sent when the player presses Back or 0.
    pub cancel: Key,
    /// Whether the prompt can appear unexpectedly. The number pad and Confirm must then not accept
    /// it by accident.
    pub is_warning: bool,
    /// The id of the action that opens this prompt. The same action closes it.
    pub opened_by: Option<&'static str>,
}

/// One answer to a [`ChoicePrompt`].
#[derive(Clone)]
pub(crate) struct PromptOption {
    pub key: Key,
    pub label: String,
    pub detail: String,
}

/// A question that the player answers by moving a cursor on the map.
pub(crate) struct TargetPrompt {
    /// The tiles that the cursor may visit, including those on the rectangle's edges.
    pub bounds: IRect,
    /// The tiles that are worth aiming at, with the most likely target first.
    pub targets: Vec<IVec2>,
    /// The label of the Confirm button, such as "Fire".
    pub confirm_label: &'static str,
    /// The key that is sent when the player presses Back.
    pub cancel: Key,
}
