//! The actions that keys and buttons can be bound to, with their labels and default bindings.

use bevy::prelude::{GamepadButton as Pad, IVec2, KeyCode, KeyCode::*};

use crate::{
    grid::space::direction::Direction,
    view::skins::{
        SKINS,
        turn_actions::{ActionBehaviour, GameAction},
    },
};

/// An action, identified by the name that the settings file stores its bindings under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InputAction(pub &'static str);

/// The situation in which an action applies. Actions that never apply together can share a key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ActionScope {
    Everywhere,
    Practice,
    Puzzle,
    Replay,
    /// The action applies while the game with this title is being played.
    Game(&'static str),
}

impl ActionScope {
    /// Returns whether actions of the two scopes can apply at the same time.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

/// An action's label, scope and default bindings.
#[derive(Clone, Copy)]
pub(crate) struct ActionInfo {
    pub action: InputAction,
    /// The name shown on the Controls screen.
    pub label: &'static str,
    pub scope: ActionScope,
    /// The keys in the US layout.
    pub(super) default_keys: &'static [KeyCode],
    pub(super) default_button: Option<Pad>,
    /// The skin's definition, if a game added this action.
    pub game_action: Option<&'static GameAction>,
    /// Whether this is a real-time game's action button, which takes Confirm's place in its scope.
    pub is_action_button: bool,
}

const fn shell_action(
    action: InputAction,
    label: &'static str,
    scope: ActionScope,
    default_keys: &'static [KeyCode],
    default_button: Pad,
) -> ActionInfo {
    ActionInfo {
        action,
        label,
        scope,
        default_keys,
        default_button: Some(default_button),
        game_action: None,
        is_action_button: false,
    }
}

/// The actions that the shell itself defines. A game's skin can add more.
const SHELL_ACTIONS: &[ActionInfo] = &[
    shell_action(
        InputAction::UP,
        "Up",
        ActionScope::Everywhere,
        &[ArrowUp, KeyW],
        Pad::DPadUp,
    ),
    shell_action(
        InputAction::LEFT,
        "Left",
        ActionScope::Everywhere,
        &[ArrowLeft, KeyA],
        Pad::DPadLeft,
    ),
    shell_action(
        InputAction::DOWN,
        "Down",
        ActionScope::Everywhere,
        &[ArrowDown, KeyS],
        Pad::DPadDown,
    ),
    shell_action(
        InputAction::RIGHT,
        "Right",
        ActionScope::Everywhere,
        &[ArrowRight, KeyD],
        Pad::DPadRight,
    ),
    shell_action(
        InputAction::CONFIRM,
        "Confirm",
        ActionScope::Everywhere,
        &[Enter, Space],
        Pad::South,
    ),
    shell_action(
        InputAction::BACK,
        "Back / Pause",
        ActionScope::Everywhere,
        &[Escape],
        Pad::East,
    ),
    shell_action(
        InputAction::PAUSE,
        "Pause",
        ActionScope::Everywhere,
        &[KeyP],
        Pad::Start,
    ),
    shell_action(
        InputAction::MUTE,
        "Mute",
        ActionScope::Everywhere,
        &[KeyM],
        Pad::Select,
    ),
    shell_action(
        InputAction::REWIND,
        "Rewind",
        ActionScope::Practice,
        &[KeyZ, Backspace],
        Pad::LeftTrigger,
    ),
    shell_action(
        InputAction::SLOW,
        "Slow down",
        ActionScope::Practice,
        &[KeyX],
        Pad::West,
    ),
    shell_action(
        InputAction::SHOW_PATHS,
        "Enemy paths",
        ActionScope::Practice,
        &[KeyC],
        Pad::North,
    ),
    shell_action(
        InputAction::UNDO,
        "Undo",
        ActionScope::Puzzle,
        &[KeyZ, Backspace],
        Pad::LeftTrigger,
    ),
    shell_action(
        InputAction::REDO,
        "Redo",
        ActionScope::Puzzle,
        &[KeyX, KeyY],
        Pad::RightTrigger,
    ),
    shell_action(
        InputAction::RESTART,
        "Restart",
        ActionScope::Puzzle,
        &[KeyR],
        Pad::North,
    ),
    shell_action(
        InputAction::HINT,
        "Hint",
        ActionScope::Puzzle,
        &[KeyH],
        Pad::West,
    ),
    shell_action(
        InputAction::SHARE,
        "Share or race",
        ActionScope::Replay,
        &[KeyC],
        Pad::North,
    ),
];

impl InputAction {
    // These strings are stored in the settings file, so they must never change.
    pub(crate) const UP: Self = Self("up");
    pub(crate) const LEFT: Self = Self("left");
    pub(crate) const DOWN: Self = Self("down");
    pub(crate) const RIGHT: Self = Self("right");
    pub(crate) const CONFIRM: Self = Self("confirm");
    pub(crate) const BACK: Self = Self("back");
    pub(crate) const PAUSE: Self = Self("pause");
    pub(crate) const MUTE: Self = Self("mute");
    pub(crate) const REWIND: Self = Self("rewind");
    pub(crate) const SLOW: Self = Self("slow");
    pub(crate) const SHOW_PATHS: Self = Self("plans");
    pub(crate) const UNDO: Self = Self("undo");
    pub(crate) const REDO: Self = Self("redo");
    pub(crate) const RESTART: Self = Self("restart");
    pub(crate) const HINT: Self = Self("hint");
    pub(crate) const SHARE: Self = Self("challenge");

    /// The four direction actions, in the order of [`Direction::ALL`].
    pub(crate) const MOVES: [Self; 4] = [Self::UP, Self::LEFT, Self::DOWN, Self::RIGHT];

    /// Iterates over the shell's actions, and then those that the games add.
    pub(crate) fn all() -> impl Iterator<Item = ActionInfo> {
        let game_actions = SKINS.iter().flat_map(|skin| {
            skin.turn_actions
                .iter()
                .flat_map(|turn_actions| turn_actions.actions)
                .map(|game_action| ActionInfo {
                    action: Self(game_action.id),
                    label: game_action.label,
                    scope: ActionScope::Game(skin.kind.title),
                    default_keys: game_action.keys,
                    default_button: game_action.button,
                    game_action: Some(game_action),
                    is_action_button: false,
                })
        });
        let shell_actions = SHELL_ACTIONS.iter().copied();
        shell_actions
            .chain(Self::action_buttons())
            .chain(game_actions)
    }

    /// Iterates over the action buttons of the real-time games.
    pub(super) fn action_buttons() -> impl Iterator<Item = ActionInfo> {
        SKINS.iter().filter_map(|skin| {
            let button = skin.action_button?;
            let scope = ActionScope::Game(skin.kind.title);
            // Space comes first, because it is easier than Enter to reach while steering.
            let keys = &[Space, Enter];
            Some(ActionInfo {
                is_action_button: true,
                ..shell_action(Self(button.id), button.label, scope, keys, Pad::South)
            })
        })
    }

    /// Returns the action that a typed character stands for, whichever key typed it.
    pub(crate) fn from_typed_text(text: &str, scope: ActionScope) -> Option<Self> {
        Self::all()
            .find(|info| info.scope == scope && info.character() == Some(text))
            .map(|info| info.action)
    }

    pub(crate) fn info(self) -> ActionInfo {
        Self::all()
            .find(|info| info.action == self)
            .expect("every action is in the table")
    }

    /// Returns the direction, if this is one of the four direction actions.
    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| Self::from(direction) == self)
    }
}

impl From<Direction> for InputAction {
    fn from(direction: Direction) -> Self {
        Self::MOVES[direction as usize]
    }
}

impl ActionInfo {
    /// Returns whether the two actions can apply at the same time, and so cannot share an input.
    pub(super) fn applies_with(&self, other: &Self) -> bool {
        let replaces = |a: &Self, b: &Self| a.is_action_button && b.action == InputAction::CONFIRM;
        self.scope.overlaps(other.scope) && !replaces(self, other) && !replaces(other, self)
    }

    /// Returns whether this action moves the player in some direction. Waiting does not.
    pub(crate) fn is_steering(&self) -> bool {
        match self.game_action.map(|action| action.behaviour) {
            Some(ActionBehaviour::Move(_, step)) => step != IVec2::ZERO,
            _ => self.action.direction().is_some(),
        }
    }

    /// Returns whether this action selects the next target while the player is aiming.
    pub(crate) fn cycles_target(&self) -> bool {
        self.game_action.is_some_and(|action| action.cycles_target)
    }

    /// Returns the character that triggers this action in any keyboard layout, if it has one.
    pub(super) fn character(&self) -> Option<&'static str> {
        self.game_action?.character
    }
}
