//! The commands, and the keys and buttons that they start with.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use super::questions;
use crate::{
    games::eschaton::player::{
        aiming,
        journal::{Entry, Journal},
        keys,
        narrator::remarks::reason,
        travel,
        viewpoint::Viewpoint,
    },
    grid::{runner::Game, source::printable},
    view::skins::turn_actions::{Does, GameAction, TurnActions},
};

pub(super) const TURN_ACTIONS: TurnActions = TurnActions {
    own: ACTIONS,
    question: questions::question,
    aim: questions::aim,
    keys_to_aim_at: |game, cell| aiming::keys_to(&Viewpoint::of(game.world()), cell),
    key_at_once: |game, cell| travel::key_at_once(&Viewpoint::of(game.world()), cell),
    travel: |game, goal| {
        let view = Viewpoint::of(game.world());
        travel::key_towards(&view, goal).map_err(|refusal| reason(&view, refusal))
    },
    is_alarming: |game| game.world().resource::<Journal>().has_news,
};

const fn action(
    id: &'static str,
    label: &'static str,
    keys: &'static [KeyCode],
    does: Does,
) -> GameAction {
    GameAction {
        id,
        label,
        keys,
        button: None,
        typed: None,
        on_key_bar: None,
        changes_target: false,
        does,
    }
}

const fn step(x: i32, y: i32) -> Does {
    Does::Move(keys::for_step(IVec2::new(x, y)), IVec2::new(x, y))
}

impl GameAction {
    const fn with_button(self, button: Pad) -> Self {
        Self {
            button: Some(button),
            ..self
        }
    }

    const fn typed_as(self, character: &'static str) -> Self {
        Self {
            typed: Some(character),
            ..self
        }
    }

    const fn on_key_bar(self, label: &'static str) -> Self {
        Self {
            on_key_bar: Some(label),
            ..self
        }
    }

    const fn changing_target(self) -> Self {
        Self {
            changes_target: true,
            ..self
        }
    }
}

const ACTIONS: &[GameAction] = &[
    action("explore", "Explore", &[KeyX], Does::Errand(keys::EXPLORE))
        .with_button(Pad::West)
        .on_key_bar("Explore")
        .changing_target(),
    action("wait", "Wait", &[Period, Numpad5], step(0, 0)),
    action("stairs", "Stairs", &[KeyZ], Does::Errand(keys::STAIRS)).typed_as(">"),
    action("get", "Get", &[KeyG, Comma], Does::Press(keys::GET))
        .with_button(Pad::North)
        .on_key_bar("Get"),
    action(
        "inventory",
        "Inventory",
        &[KeyI, Tab],
        Does::Press(keys::INVENTORY),
    )
    .on_key_bar("Items")
    .changing_target(),
    action("use", "Use", &[KeyQ], Does::Press(keys::USE)),
    action("eat", "Eat", &[KeyE], Does::Press(keys::EAT)),
    action("equip", "Equip", &[KeyF], Does::Press(keys::EQUIP)),
    action("remove", "Remove", &[KeyO], Does::Press(keys::REMOVE)),
    action("throw", "Throw", &[KeyT], Does::Press(keys::THROW)),
    action("drop", "Drop", &[KeyR], Does::Press(keys::DROP)),
    action("examine", "Examine", &[KeyV], Does::Examine),
    action("log", "Log", &[KeyC], Does::Read(log)),
    action("help", "Help", &[Slash], Does::Help)
        .typed_as("?")
        .on_key_bar("Help"),
    action("north", "North", &[KeyK, Numpad8], step(0, 1)),
    action("south", "South", &[KeyJ, Numpad2], step(0, -1)),
    action("west", "West", &[KeyH, Numpad4], step(-1, 0)),
    action("east", "East", &[KeyL, Numpad6], step(1, 0)),
    action("north_west", "North-west", &[KeyY, Numpad7], step(-1, 1)).with_button(Pad::LeftTrigger),
    action("north_east", "North-east", &[KeyU, Numpad9], step(1, 1)).with_button(Pad::RightTrigger),
    action("south_west", "South-west", &[KeyB, Numpad1], step(-1, -1))
        .with_button(Pad::LeftTrigger2),
    action("south_east", "South-east", &[KeyN, Numpad3], step(1, -1))
        .with_button(Pad::RightTrigger2),
];

fn log(game: &Game) -> Vec<String> {
    game.world()
        .resource::<Journal>()
        .log
        .iter()
        .map(Entry::folded)
        .map(|line| printable(&line))
        .collect()
}
