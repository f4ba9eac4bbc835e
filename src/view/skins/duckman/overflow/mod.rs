//! Overflow's skin. The duck, the hunters and the wall shapes come from Duck-Man's.

mod centrepiece;
mod course;
mod duck;
mod editor;
mod egg_labels;
mod hud;
mod music;
mod reactions;
mod sprites;
mod stack;
mod sweep;
mod timing;
mod tips;

use bevy::prelude::*;

use super::{actors, maze};
use crate::{
    games::duckman::modes::overflow::{KIND, quack},
    view::{
        assets::SheetName,
        rendering::canvas::CameraFraming,
        skins::skin::{ActionButton, Skin},
    },
};

pub(in crate::view::skins) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Beat the clock. Grow a stack of enemies on your tail, then turn and eat it.",
    cover: SheetName::CoverOverflow,
    demo_level: "overflow",
    tips: tips::HOW_TO_PLAY,
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[(
        0,
        "Score all you can before time is up. Follow the dots. Swipe anywhere to steer, and swipe early.",
    )],
    multiplayer_help: None,
    camera_framing: |game, time| CameraFraming {
        // A course is wide, so a tall window shows it with its halves above and below.
        may_transpose: true,
        ..game.inspect(maze::frame_camera, time)
    },
    draw: |game, canvas| {
        game.inspect(course::draw_walls, &mut *canvas);
        game.inspect(centrepiece::draw_countdown, &mut *canvas);
        game.inspect(course::draw_food, &mut *canvas);
        game.inspect(egg_labels::draw_egg_labels, &mut *canvas);
        game.inspect(stack::draw_sleepers, &mut *canvas);
        game.inspect(stack::draw_followers, &mut *canvas);
        game.inspect(stack::draw_hunter_markers, &mut *canvas);
        game.inspect(actors::draw_enemies, &mut *canvas);
        duck::draw_duck_and_effects(game, canvas);
        game.inspect(centrepiece::draw_chain_count, canvas);
    },
    draw_ghost: Some(|game, canvas| game.inspect(actors::draw_duck, canvas)),
    editor: Some(editor::EDITOR_SKIN),
    trigger_feedback: reactions::trigger_feedback,
    music: |game| game.inspect(music::choose_music, ()),
    hud_stats: |game| game.inspect(hud::hud_stats, ()),
    text_panels: |_, _| default(),
    action_button: Some(ActionButton {
        id: "quack",
        label: "Quack",
        key: quack::KEY,
    }),
    tutorial_tips: Some(|game| game.inspect(tips::tutorial_tips, ())),
    world_map: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| game.inspect(hud::ending_text, ()),
    summary: |game| game.inspect(hud::summarise_run, ()),
};
