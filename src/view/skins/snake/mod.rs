//! Snake's skin: how the game looks and sounds.

mod ducks;
mod editor;
mod pond;
mod reactions;
mod shore;
mod solo;
mod sprites;
mod versus;

use bevy::prelude::*;

use self::sprites::{BREAD, DUCK, DUCKLING, OBSTACLES};
use super::skin::Skin;
use crate::{
    games::snake::KIND,
    view::{
        assets::{Icon, SheetName},
        audio::music::Tune,
    },
};

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Lead a growing line of ducklings to the bread.",
    cover: SheetName::CoverSnake,
    demo_level: "snake-banks",
    tips: &[
        (
            Icon::new(DUCK),
            "Steer the duck. It never stops, and two quick presses make a U-turn.",
        ),
        (
            Icon::new(BREAD),
            "Each piece of bread gives you a duckling, points and a little more speed.",
        ),
        (
            Icon::new(DUCKLING),
            "Don't swim into your own ducklings. Following right behind the last one is safe.",
        ),
        (
            Icon::new(OBSTACLES),
            "Don't swim into rocks or reeds. An open edge wraps round to the other side.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[(
        0,
        "Swipe anywhere to steer the duck. It never stops, and two quick swipes make a U-turn.",
    )],
    multiplayer_help: Some(
        "The last duck swimming wins. Head-on, the longer line survives. After 20 seconds all lines grow.",
    ),
    camera_framing: |game, time| game.inspect(ducks::frame_camera, time),
    draw: |game, canvas| {
        game.inspect(shore::draw_shore, &mut *canvas);
        game.inspect(pond::draw_pond, &mut *canvas);
        game.inspect(ducks::draw_snakes, canvas);
    },
    draw_ghost: Some(|game, canvas| game.inspect(ducks::draw_snakes, canvas)),
    editor: Some(editor::EDITOR_SKIN),
    trigger_feedback: reactions::trigger_feedback,
    music: |_| Tune::Snake.into(),
    hud_stats: |game| {
        if game.options().is_party() {
            game.inspect(versus::hud_stats, ())
        } else {
            Vec::new()
        }
    },
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    world_map: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| {
        if game.options().is_party() {
            versus::ending_text(game)
        } else {
            game.inspect(solo::ending_text, ())
        }
    },
    summary: |game| {
        if game.options().is_party() {
            game.inspect(versus::summarise_game, ())
        } else {
            game.inspect(solo::summarise_game, ())
        }
    },
};
