//! Pecking Order's skin. The walls and the food come from Duck-Man's.

mod arena;
mod editor;
mod hud;
mod reactions;
mod rivals;
mod round_card;

use bevy::prelude::*;

use super::{
    maze,
    music::HURRY_TEMPO,
    sprites::{DOT, EGG},
};
use crate::{
    games::duckman::modes::pecking_order::{KIND, resources::ArenaRound},
    grid::sim::{seats::Seat, teams::Team},
    view::{
        assets::{Icon, SheetName},
        audio::music::{Music, Tune},
        rendering::{
            party::{self, DuckPose},
            teams,
        },
        skins::skin::Skin,
    },
};

pub(in crate::view::skins) static SKIN: Skin = Skin {
    kind: &KIND,
    // The main menu's Party card shows this, so it describes every party game.
    description: "Up to four players on one screen, with optional bots: Pecking Order, Duck-Man or Snake.",
    cover: SheetName::CoverParty,
    demo_level: "pecking-order",
    tips: &[
        (
            Icon::new(party::STAR),
            "The last duck standing wins the round. First to three rounds wins.",
        ),
        (
            Icon::new(EGG),
            "An egg makes you big for a while. A big duck is faster, and eats small ducks and enemies.",
        ),
        (
            Icon::new(party::BUMP),
            "Ducks of the same size bounce apart.",
        ),
        (
            Icon::new(party::duck_sprite(Seat(2), DuckPose::Enemy)),
            "If you are eaten, you come back as an enemy. Catch a small duck to swap roles with it.",
        ),
        (
            Icon::new(DOT),
            "Dots make you a little faster. Every few seconds they come back, with a new egg.",
        ),
        (
            Icon::new(party::BLOCK),
            "The arena shrinks, so keep off the stripes. If time runs out, the most dots wins.",
        ),
        (
            Icon::new(teams::team_marker(Team(0))),
            "In teams, partners cannot hurt each other, and their dots are added together.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[],
    multiplayer_help: Some(
        "Eat an egg, then eat your friends. The last duck standing wins the round. First to three wins.",
    ),
    camera_framing: |game, time| game.inspect(maze::frame_camera, time),
    draw: |game, canvas| {
        game.inspect(arena::draw_arena, &mut *canvas);
        game.inspect(rivals::draw_rivals, &mut *canvas);
        game.inspect(round_card::draw_round_card, canvas);
    },
    draw_ghost: None,
    editor: Some(editor::EDITOR_SKIN),
    trigger_feedback: reactions::trigger_feedback,
    music: |game| {
        let is_closing = game.world().resource::<ArenaRound>().rings_closed > 0;
        Music {
            tempo: if is_closing { HURRY_TEMPO } else { 1.0 },
            ..Tune::PeckingOrder.into()
        }
    },
    hud_stats: |game| game.inspect(hud::hud_stats, ()),
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    world_map: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| hud::ending_text(game),
    summary: |game| game.inspect(hud::summarise_match, ()),
};
