//! The commands, and the keys and buttons that they start with.

use bevy::prelude::{GamepadButton as Pad, KeyCode::*, *};

use crate::{
    games::eschaton::{
        examine::belongings,
        journal::{Entry, Journal},
        keys,
        questions::open_question,
        travel::key_towards,
    },
    grid::{runner::Game, tick::Key},
    view::skins::turn_actions::{Does, GameAction, Question, TurnActions},
};

pub(super) const TURN_ACTIONS: TurnActions = TurnActions {
    own: ACTIONS,
    question,
    travel: |game, goal| key_towards(game.world(), goal),
    is_alarming: |game| game.world().resource::<Journal>().has_news,
};

const fn action(id: &'static str, label: &'static str, keys: &'static [KeyCode], does: Does) -> GameAction {
    GameAction { id, label, keys, button: None, typed: None, is_on_key_bar: false, does }
}

const fn step(x: i32, y: i32) -> Does {
    Does::Move(keys::for_step(IVec2::new(x, y)), IVec2::new(x, y))
}

impl GameAction {
    const fn with_button(self, button: Pad) -> Self {
        Self { button: Some(button), ..self }
    }

    const fn typed_as(self, character: &'static str) -> Self {
        Self { typed: Some(character), ..self }
    }

    const fn on_key_bar(self) -> Self {
        Self { is_on_key_bar: true, ..self }
    }
}

const ACTIONS: &[GameAction] = &[
    action("explore", "Explore", &[KeyX], Does::Errand(keys::EXPLORE)).with_button(Pad::West).on_key_bar(),
    action("get", "Get", &[KeyG, Comma], Does::Press(keys::GET)).with_button(Pad::North).on_key_bar(),
    action("use", "Use", &[KeyQ], Does::Press(keys::USE)).on_key_bar(),
    action("eat", "Eat", &[KeyE], Does::Press(keys::EAT)),
    action("equip", "Equip", &[KeyF], Does::Press(keys::EQUIP)),
    action("remove", "Remove", &[KeyO], Does::Press(keys::REMOVE)),
    action("throw", "Throw", &[KeyT], Does::Press(keys::THROW)),
    action("drop", "Drop", &[KeyR], Does::Press(keys::DROP)),
    action("wait", "Wait", &[Period, Numpad5], step(0, 0)),
    action("stairs", "Stairs", &[KeyZ], Does::Errand(keys::STAIRS)).typed_as(">"),
    action("examine", "Examine", &[KeyV], Does::Examine),
    action("inventory", "Inventory", &[Tab], Does::Read(|game| belongings(game.world()))),
    action("log", "Log", &[KeyC], Does::Read(log)),
    action("help", "Help", &[Slash], Does::Help).typed_as("?").on_key_bar(),
    action("north", "North", &[KeyK, Numpad8], step(0, 1)),
    action("south", "South", &[KeyJ, Numpad2], step(0, -1)),
    action("west", "West", &[KeyH, Numpad4], step(-1, 0)),
    action("east", "East", &[KeyL, Numpad6], step(1, 0)),
    action("north_west", "North-west", &[KeyY, Numpad7], step(-1, 1)).with_button(Pad::LeftTrigger),
    action("north_east", "North-east", &[KeyU, Numpad9], step(1, 1)).with_button(Pad::RightTrigger),
    action("south_west", "South-west", &[KeyB, Numpad1], step(-1, -1)).with_button(Pad::LeftTrigger2),
    action("south_east", "South-east", &[KeyN, Numpad3], step(1, -1)).with_button(Pad::RightTrigger2),
];

fn question(game: &Game) -> Option<Question> {
    let open = open_question(game.world())?;
    let choices: Vec<(Key, String)> = (0..).map(keys::for_choice).zip(open.choices).collect();
    Some(Question { text: open.text.to_owned(), choices, cancel: keys::CANCEL, is_warning: open.is_warning })
}

fn log(game: &Game) -> Vec<String> {
    game.world().resource::<Journal>().log.iter().map(Entry::folded).collect()
}
