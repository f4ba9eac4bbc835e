//! The commands, and the keys and buttons that they start with.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use super::prompts;
use crate::{
    games::eschaton::player::{
        aiming, keys,
        message_log::{LogEntry, MessageLog},
        narrator::notices::refusal_text,
        player_view::PlayerView,
        travel,
    },
    grid::{level::source::printable, sim::game::Game},
    view::skins::turn_actions::{ActionBehaviour, GameAction, TurnActions},
};

pub(super) const TURN_ACTIONS: TurnActions = TurnActions {
    actions: ACTIONS,
    pending_prompt: prompts::question,
    pending_targeting: prompts::aim,
    keys_to_target: |game, cell| aiming::keys_to(&PlayerView::of(game.world()), cell),
    key_for_click: |game, cell| travel::key_at_once(&PlayerView::of(game.world()), cell),
    next_travel_key: |game, goal| {
        let view = PlayerView::of(game.world());
        travel::key_towards(&view, goal).map_err(|refusal| refusal_text(&view, refusal))
    },
    should_interrupt: |game| game.world().resource::<MessageLog>().has_news,
};

const fn action(
    id: &'static str,
    label: &'static str,
    keys: &'static [KeyCode],
    does: ActionBehaviour,
) -> GameAction {
    GameAction {
        id,
        label,
        keys,
        button: None,
        character: None,
        key_bar_label: None,
        cycles_target: false,
        behaviour: does,
    }
}

const fn step(x: i32, y: i32) -> ActionBehaviour {
    ActionBehaviour::Move(keys::for_step(IVec2::new(x, y)), IVec2::new(x, y))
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
            character: Some(character),
            ..self
        }
    }

    const fn on_key_bar(self, label: &'static str) -> Self {
        Self {
            key_bar_label: Some(label),
            ..self
        }
    }

    const fn changing_target(self) -> Self {
        Self {
            cycles_target: true,
            ..self
        }
    }
}

const ACTIONS: &[GameAction] = &[
    action(
        "explore",
        "Explore",
        &[KeyX],
        ActionBehaviour::Repeat(keys::EXPLORE),
    )
    .with_button(Pad::West)
    .on_key_bar("Explore")
    .changing_target(),
    action("wait", "Wait", &[Period, Numpad5], step(0, 0)),
    action(
        "stairs",
        "Stairs",
        &[KeyZ],
        ActionBehaviour::Repeat(keys::STAIRS),
    )
    .typed_as(">"),
    action(
        "get",
        "Get",
        &[KeyG, Comma],
        ActionBehaviour::Press(keys::GET),
    )
    .with_button(Pad::North)
    .on_key_bar("Get"),
    action(
        "inventory",
        "Inventory",
        &[KeyI, Tab],
        ActionBehaviour::Press(keys::INVENTORY),
    )
    .on_key_bar("Items")
    .changing_target(),
    action("use", "Use", &[KeyQ], ActionBehaviour::Press(keys::USE)),
    action("eat", "Eat", &[KeyE], ActionBehaviour::Press(keys::EAT)),
    action(
        "equip",
        "Equip",
        &[KeyF],
        ActionBehaviour::Press(keys::EQUIP),
    ),
    action(
        "remove",
        "Remove",
        &[KeyO],
        ActionBehaviour::Press(keys::REMOVE),
    ),
    action(
        "throw",
        "Throw",
        &[KeyT],
        ActionBehaviour::Press(keys::THROW),
    ),
    action("drop", "Drop", &[KeyR], ActionBehaviour::Press(keys::DROP)),
    action("examine", "Examine", &[KeyV], ActionBehaviour::Examine),
    action("log", "Log", &[KeyC], ActionBehaviour::ShowText(log)),
    action("help", "Help", &[Slash], ActionBehaviour::Help)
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
        .resource::<MessageLog>()
        .log
        .iter()
        .map(LogEntry::text_with_count)
        .map(|line| printable(&line))
        .collect()
}
