//! Everything that a key or a button can be bound to.

use bevy::prelude::{GamepadButton as Pad, KeyCode, KeyCode::*};

use crate::{
    grid::space::Direction,
    view::{SKINS, verbs::Command},
};

/// An action, by the name that it has in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::shell) struct Action(pub &'static str);

/// Where an action applies. Two can share a key if they never apply together.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::shell) enum Scope {
    Everywhere,
    Practice,
    Puzzle,
    /// While the game of this title is played.
    Game(&'static str),
}

impl Scope {
    pub(super) fn overlaps(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

#[derive(Clone, Copy)]
pub(in crate::shell) struct ActionInfo {
    pub action: Action,
    pub label: &'static str,
    pub scope: Scope,
    pub(super) keys: &'static [KeyCode],
    pub(super) button: Option<Pad>,
    /// For an action that a game has brought.
    pub command: Option<&'static Command>,
}

const fn info(action: Action, label: &'static str, scope: Scope, keys: &'static [KeyCode], button: Pad) -> ActionInfo {
    ActionInfo { action, label, scope, keys, button: Some(button), command: None }
}

const ACTIONS: &[ActionInfo] = &[
    info(Action::UP, "Up", Scope::Everywhere, &[ArrowUp, KeyW], Pad::DPadUp),
    info(Action::LEFT, "Left", Scope::Everywhere, &[ArrowLeft, KeyA], Pad::DPadLeft),
    info(Action::DOWN, "Down", Scope::Everywhere, &[ArrowDown, KeyS], Pad::DPadDown),
    info(Action::RIGHT, "Right", Scope::Everywhere, &[ArrowRight, KeyD], Pad::DPadRight),
    info(Action::CONFIRM, "Confirm", Scope::Everywhere, &[Enter, Space], Pad::South),
    info(Action::BACK, "Back, or pause", Scope::Everywhere, &[Escape], Pad::East),
    info(Action::PAUSE, "Pause", Scope::Everywhere, &[KeyP], Pad::Start),
    info(Action::MUTE, "Mute", Scope::Everywhere, &[KeyM], Pad::Select),
    info(Action::REWIND, "Practice: rewind", Scope::Practice, &[KeyZ, Backspace], Pad::LeftTrigger),
    info(Action::SLOW, "Practice: slow down", Scope::Practice, &[KeyX], Pad::West),
    info(Action::PLANS, "Practice: show paths", Scope::Practice, &[KeyC], Pad::North),
    info(Action::UNDO, "Puzzles: undo", Scope::Puzzle, &[KeyZ, Backspace], Pad::LeftTrigger),
    info(Action::REDO, "Puzzles: redo", Scope::Puzzle, &[KeyX, KeyY], Pad::RightTrigger),
    info(Action::RESTART, "Puzzles: restart", Scope::Puzzle, &[KeyR], Pad::North),
];

impl Action {
    pub(in crate::shell) const UP: Self = Self("up");
    pub(in crate::shell) const LEFT: Self = Self("left");
    pub(in crate::shell) const DOWN: Self = Self("down");
    pub(in crate::shell) const RIGHT: Self = Self("right");
    pub(in crate::shell) const CONFIRM: Self = Self("confirm");
    pub(in crate::shell) const BACK: Self = Self("back");
    pub(in crate::shell) const PAUSE: Self = Self("pause");
    pub(in crate::shell) const MUTE: Self = Self("mute");
    pub(in crate::shell) const REWIND: Self = Self("rewind");
    pub(in crate::shell) const SLOW: Self = Self("slow");
    pub(in crate::shell) const PLANS: Self = Self("plans");
    pub(in crate::shell) const UNDO: Self = Self("undo");
    pub(in crate::shell) const REDO: Self = Self("redo");
    pub(in crate::shell) const RESTART: Self = Self("restart");

    /// In the order of [`Direction::ALL`].
    pub(in crate::shell) const MOVES: [Self; 4] = [Self::UP, Self::LEFT, Self::DOWN, Self::RIGHT];

    pub(in crate::shell) fn all() -> impl Iterator<Item = ActionInfo> {
        let brought = SKINS.iter().flat_map(|skin| {
            skin.verbs.iter().flat_map(|verbs| verbs.commands).map(|command| {
                let Command { id, label, keys, button, .. } = *command;
                ActionInfo {
                    action: Self(id),
                    label,
                    scope: Scope::Game(skin.kind.title),
                    keys,
                    button,
                    command: Some(command),
                }
            })
        });
        ACTIONS.iter().copied().chain(brought)
    }

    /// The action that a character stands for, whichever key typed it.
    pub(in crate::shell) fn typed(text: &str, scope: Scope) -> Option<Self> {
        let is_typed = |info: &ActionInfo| info.command.is_some_and(|command| command.typed == Some(text));
        Self::all().find(|info| info.scope == scope && is_typed(info)).map(|info| info.action)
    }

    pub(in crate::shell) fn info(self) -> ActionInfo {
        Self::all().find(|info| info.action == self).expect("every action is in the table")
    }

    pub(in crate::shell) fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::MOVES[direction as usize] == self)
    }
}
