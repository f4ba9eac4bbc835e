//! Eschaton's commands, with their default keys and buttons.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use super::{offers, prompts};
use crate::{
    games::eschaton::player::{
        aiming::keys_to_target,
        keys,
        message_log::MessageLog,
        narrator::notices::refusal_text,
        player_view::PlayerView,
        travel::{key_for_click, next_travel_key},
    },
    grid::{
        level::text::printable,
        sim::{game::Game, tick::Key},
    },
    view::skins::turn_actions::{ActionBehaviour, GameAction, TurnActions},
};

pub(super) const TURN_ACTIONS: TurnActions = TurnActions {
    actions: ACTIONS,
    offered_actions: offers::offered_actions,
    pending_prompt: prompts::choice_prompt,
    pending_targeting: prompts::target_prompt,
    keys_to_target: |game, cell| keys_to_target(&PlayerView::of(game.world()), cell),
    key_for_click: |game, cell| key_for_click(&PlayerView::of(game.world()), cell),
    next_travel_key: |game, goal| {
        let view = PlayerView::of(game.world());
        next_travel_key(&view, goal).map_err(|refusal| refusal_text(&view, refusal))
    },
    should_interrupt: |game| game.world().resource::<MessageLog>().interrupts_travel,
};

/// There is nothing to watch during a rest, so it runs faster than a walk.
const REST_TURNS_PER_TICK: usize = 5;

const ACTIONS: &[GameAction] = &[
    action(
        "explore",
        "Explore",
        &[KeyX],
        ActionBehaviour::Repeat(keys::EXPLORE, 1),
    )
    .with_button(Pad::West)
    .cycling_targets(),
    action(
        "attack",
        "Attack the nearest",
        &[Backspace, Backquote],
        ActionBehaviour::Repeat(keys::ATTACK, 1),
    )
    .with_button(Pad::RightThumb),
    action(
        "rest",
        "Rest until healed",
        &[Digit5],
        ActionBehaviour::Repeat(keys::REST, REST_TURNS_PER_TICK),
    )
    .with_button(Pad::LeftThumb),
    action("wait", "Wait", &[Period, Numpad5], step(0, 0)),
    action(
        "stairs",
        "Stairs",
        &[KeyZ],
        ActionBehaviour::Repeat(keys::STAIRS, 1),
    )
    .typed_as(">"),
    action("get", "Get", &[KeyG, Comma], press(keys::GET)).with_button(Pad::North),
    action(
        "inventory",
        "Inventory",
        &[KeyI, Tab],
        press(keys::INVENTORY),
    )
    .cycling_targets(),
    action("use", "Use", &[KeyQ], press(keys::USE)),
    action("eat", "Eat", &[KeyE], press(keys::EAT)),
    action("equip", "Equip", &[KeyF], press(keys::EQUIP)),
    action("remove", "Remove", &[KeyO], press(keys::REMOVE)),
    action("throw", "Throw", &[KeyT], press(keys::THROW)),
    action("drop", "Drop", &[KeyR], press(keys::DROP)),
    action("examine", "Examine", &[KeyV], ActionBehaviour::Examine),
    action("map", "Whole map", &[Minus], ActionBehaviour::ToggleZoom),
    action("log", "Log", &[KeyC], ActionBehaviour::ShowText(log_lines)),
    action("help", "Help", &[Slash], ActionBehaviour::Help).typed_as("?"),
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

const fn action(
    id: &'static str,
    label: &'static str,
    keys: &'static [KeyCode],
    behaviour: ActionBehaviour,
) -> GameAction {
    GameAction {
        id,
        label,
        keys,
        button: None,
        character: None,
        cycles_target: false,
        behaviour,
    }
}

const fn press(key: Key) -> ActionBehaviour {
    ActionBehaviour::Press(key)
}

const fn step(x: i32, y: i32) -> ActionBehaviour {
    let offset = IVec2::new(x, y);
    ActionBehaviour::Move(keys::for_step(offset), offset)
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

    const fn cycling_targets(self) -> Self {
        Self {
            cycles_target: true,
            ..self
        }
    }
}

fn log_lines(game: &Game) -> Vec<String> {
    let log = game.world().resource::<MessageLog>();
    log.entries
        .iter()
        .map(|entry| printable(&entry.text_with_count()))
        .collect()
}
