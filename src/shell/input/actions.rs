//! Everything that a key or a button can be bound to.

use bevy::prelude::{GamepadButton as Pad, KeyCode, KeyCode::*};

use crate::{
    grid::space::Direction,
    view::skins::{SKINS, turn_actions::GameAction},
};

/// An action, by the name that it has in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action(pub &'static str);

/// Where an action applies. Two can share a key if they never apply together.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    Everywhere,
    Practice,
    Puzzle,
    Replay,
    /// While the game of this title is played.
    Game(&'static str),
}

impl Scope {
    pub(super) fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ActionInfo {
    pub action: Action,
    pub label: &'static str,
    pub scope: Scope,
    pub(super) keys: &'static [KeyCode],
    pub(super) button: Option<Pad>,
    /// For an action that a game has brought.
    pub of_game: Option<&'static GameAction>,
}

const fn info(
    action: Action,
    label: &'static str,
    scope: Scope,
    keys: &'static [KeyCode],
    button: Pad,
) -> ActionInfo {
    ActionInfo {
        action,
        label,
        scope,
        keys,
        button: Some(button),
        of_game: None,
    }
}

const ACTIONS: &[ActionInfo] = &[
    info(
        Action::UP,
        "Up",
        Scope::Everywhere,
        &[ArrowUp, KeyW],
        Pad::DPadUp,
    ),
    info(
        Action::LEFT,
        "Left",
        Scope::Everywhere,
        &[ArrowLeft, KeyA],
        Pad::DPadLeft,
    ),
    info(
        Action::DOWN,
        "Down",
        Scope::Everywhere,
        &[ArrowDown, KeyS],
        Pad::DPadDown,
    ),
    info(
        Action::RIGHT,
        "Right",
        Scope::Everywhere,
        &[ArrowRight, KeyD],
        Pad::DPadRight,
    ),
    info(
        Action::CONFIRM,
        "Confirm",
        Scope::Everywhere,
        &[Enter, Space],
        Pad::South,
    ),
    info(
        Action::BACK,
        "Back, or pause",
        Scope::Everywhere,
        &[Escape],
        Pad::East,
    ),
    info(
        Action::PAUSE,
        "Pause",
        Scope::Everywhere,
        &[KeyP],
        Pad::Start,
    ),
    info(
        Action::MUTE,
        "Mute",
        Scope::Everywhere,
        &[KeyM],
        Pad::Select,
    ),
    info(
        Action::REWIND,
        "Rewind",
        Scope::Practice,
        &[KeyZ, Backspace],
        Pad::LeftTrigger,
    ),
    info(
        Action::SLOW,
        "Slow down",
        Scope::Practice,
        &[KeyX],
        Pad::West,
    ),
    info(
        Action::PLANS,
        "Show paths",
        Scope::Practice,
        &[KeyC],
        Pad::North,
    ),
    info(
        Action::UNDO,
        "Undo",
        Scope::Puzzle,
        &[KeyZ, Backspace],
        Pad::LeftTrigger,
    ),
    info(
        Action::REDO,
        "Redo",
        Scope::Puzzle,
        &[KeyX, KeyY],
        Pad::RightTrigger,
    ),
    info(
        Action::RESTART,
        "Restart",
        Scope::Puzzle,
        &[KeyR],
        Pad::North,
    ),
    info(Action::HINT, "Hint", Scope::Puzzle, &[KeyH], Pad::West),
    info(
        Action::CHALLENGE,
        "Share or race",
        Scope::Replay,
        &[KeyC],
        Pad::North,
    ),
];

impl Action {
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
    pub(crate) const PLANS: Self = Self("plans");
    pub(crate) const UNDO: Self = Self("undo");
    pub(crate) const REDO: Self = Self("redo");
    pub(crate) const RESTART: Self = Self("restart");
    pub(crate) const HINT: Self = Self("hint");
    pub(crate) const CHALLENGE: Self = Self("challenge");

    /// In the order of [`Direction::ALL`].
    pub(crate) const MOVES: [Self; 4] = [Self::UP, Self::LEFT, Self::DOWN, Self::RIGHT];

    pub(crate) fn all() -> impl Iterator<Item = ActionInfo> {
        let brought = SKINS.iter().flat_map(|skin| {
            skin.turn_actions
                .iter()
                .flat_map(|actions| actions.own)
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
                        scope: Scope::Game(skin.kind.title),
                        keys,
                        button,
                        of_game: Some(own),
                    }
                })
        });
        ACTIONS.iter().copied().chain(brought)
    }

    /// The action that a character stands for, whichever key typed it.
    pub(crate) fn typed(text: &str, scope: Scope) -> Option<Self> {
        let is_typed = |info: &ActionInfo| info.of_game.is_some_and(|own| own.typed == Some(text));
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
