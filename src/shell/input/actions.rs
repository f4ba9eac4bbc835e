//! Everything that a key or a button can be bound to.

use bevy::prelude::{GamepadButton as Pad, KeyCode, KeyCode::*};

use crate::{
    grid::space::position::Direction,
    view::skins::{SKINS, turn_actions::GameAction},
};

/// An action, by the name that it has in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InputAction(pub &'static str);

/// Where an action applies. Two can share a key if they never apply together.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ActionScope {
    Everywhere,
    Practice,
    Puzzle,
    Replay,
    /// While the game of this title is played.
    Game(&'static str),
}

impl ActionScope {
    pub(super) fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ActionInfo {
    pub action: InputAction,
    pub label: &'static str,
    pub scope: ActionScope,
    pub(super) keys: &'static [KeyCode],
    pub(super) button: Option<Pad>,
    /// For an action that a game has brought.
    pub game_action: Option<&'static GameAction>,
}

const fn info(
    action: InputAction,
    label: &'static str,
    scope: ActionScope,
    keys: &'static [KeyCode],
    button: Pad,
) -> ActionInfo {
    ActionInfo {
        action,
        label,
        scope,
        keys,
        button: Some(button),
        game_action: None,
    }
}

const ACTIONS: &[ActionInfo] = &[
    info(
        InputAction::UP,
        "Up",
        ActionScope::Everywhere,
        &[ArrowUp, KeyW],
        Pad::DPadUp,
    ),
    info(
        InputAction::LEFT,
        "Left",
        ActionScope::Everywhere,
        &[ArrowLeft, KeyA],
        Pad::DPadLeft,
    ),
    info(
        InputAction::DOWN,
        "Down",
        ActionScope::Everywhere,
        &[ArrowDown, KeyS],
        Pad::DPadDown,
    ),
    info(
        InputAction::RIGHT,
        "Right",
        ActionScope::Everywhere,
        &[ArrowRight, KeyD],
        Pad::DPadRight,
    ),
    info(
        InputAction::CONFIRM,
        "Confirm",
        ActionScope::Everywhere,
        &[Enter, Space],
        Pad::South,
    ),
    info(
        InputAction::BACK,
        "Back / Pause",
        ActionScope::Everywhere,
        &[Escape],
        Pad::East,
    ),
    info(
        InputAction::PAUSE,
        "Pause",
        ActionScope::Everywhere,
        &[KeyP],
        Pad::Start,
    ),
    info(
        InputAction::MUTE,
        "Mute",
        ActionScope::Everywhere,
        &[KeyM],
        Pad::Select,
    ),
    info(
        InputAction::REWIND,
        "Rewind",
        ActionScope::Practice,
        &[KeyZ, Backspace],
        Pad::LeftTrigger,
    ),
    info(
        InputAction::SLOW,
        "Slow down",
        ActionScope::Practice,
        &[KeyX],
        Pad::West,
    ),
    info(
        InputAction::SHOW_PATHS,
        "Enemy paths",
        ActionScope::Practice,
        &[KeyC],
        Pad::North,
    ),
    info(
        InputAction::UNDO,
        "Undo",
        ActionScope::Puzzle,
        &[KeyZ, Backspace],
        Pad::LeftTrigger,
    ),
    info(
        InputAction::REDO,
        "Redo",
        ActionScope::Puzzle,
        &[KeyX, KeyY],
        Pad::RightTrigger,
    ),
    info(
        InputAction::RESTART,
        "Restart",
        ActionScope::Puzzle,
        &[KeyR],
        Pad::North,
    ),
    info(
        InputAction::HINT,
        "Hint",
        ActionScope::Puzzle,
        &[KeyH],
        Pad::West,
    ),
    info(
        InputAction::SHARE,
        "Share or race",
        ActionScope::Replay,
        &[KeyC],
        Pad::North,
    ),
];

impl InputAction {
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

    /// In the order of [`Direction::ALL`].
    pub(crate) const MOVES: [Self; 4] = [Self::UP, Self::LEFT, Self::DOWN, Self::RIGHT];

    pub(crate) fn all() -> impl Iterator<Item = ActionInfo> {
        let brought = SKINS.iter().flat_map(|skin| {
            skin.turn_actions
                .iter()
                .flat_map(|actions| actions.actions)
                .map(|own| {
                    let GameAction {
                        id,
                        label,
                        keys,
                        button,
                        ..
                    } = *own;
                    ActionInfo {
                        action: Self(id),
                        label,
                        scope: ActionScope::Game(skin.kind.title),
                        keys,
                        button,
                        game_action: Some(own),
                    }
                })
        });
        ACTIONS.iter().copied().chain(brought)
    }

    /// The action that a character stands for, whichever key typed it.
    pub(crate) fn from_typed_text(text: &str, scope: ActionScope) -> Option<Self> {
        let is_typed = |info: &ActionInfo| {
            info.game_action
                .is_some_and(|own| own.character == Some(text))
        };
        Self::all()
            .find(|info| info.scope == scope && is_typed(info))
            .map(|info| info.action)
    }

    pub(crate) fn info(self) -> ActionInfo {
        Self::all()
            .find(|info| info.action == self)
            .expect("every action is in the table")
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| Self::MOVES[direction as usize] == self)
    }
}
