//! Duck-Man's skin: how the game looks and sounds.
//!
//! The skins of Overflow and Pecking Order are in sub-folders, because they reuse much of this one.

mod actors;
mod animation;
mod coop;
mod editor;
mod enemy_paths;
mod goal;
mod maze;
mod music;
pub(super) mod overflow;
mod overlays;
mod part_sprites;
mod parts;
pub(super) mod pecking_order;
mod reactions;
pub(super) mod scenery;
mod solo;
mod sprites;
pub(super) mod story;
mod story_map;

use bevy::prelude::*;

use self::sprites::{BONUSES, DUCK, EGG, enemy_icon};
use super::skin::Skin;
use crate::{
    games::duckman::{KIND, components::EnemyKind},
    grid::sim::game_reader::GameReader,
    view::{
        assets::{Icon, SheetName},
        rendering::canvas::Canvas,
    },
};

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Eat every dot. Flee the punctuation.",
    cover: SheetName::CoverDuckman,
    demo_level: "arcade",
    tips: &[
        (
            Icon::new(DUCK.offset(2)),
            "Eat every dot and egg. Press a direction early, and the duck turns at the next opening.",
        ),
        (
            Icon::new(EGG),
            "An egg turns the enemies blue, so you can eat them. They flash just before it wears off.",
        ),
        (enemy_icon(EnemyKind::Chase), "The semicolons chase you."),
        (enemy_icon(EnemyKind::Wander), "The square brackets wander."),
        (
            enemy_icon(EnemyKind::Wall),
            "The parentheses run straight until they hit a wall.",
        ),
        (
            enemy_icon(EnemyKind::Ambush),
            "In Arcade the braces ambush you, and enemies look where they will turn.",
        ),
        (
            Icon::new(BONUSES),
            "Arcade also has two bonuses per maze, and tunnels that slow enemies down.",
        ),
        (
            Icon::new(part_sprites::DASH_PAD),
            "In Arcade the last dots fly to you, and from the third maze on each has a twist.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[(
        0,
        "Eat every dot and egg. Swipe anywhere to steer. Swipe early, and the duck turns at the next opening.",
    )],
    multiplayer_help: Some(
        "Partners share the score and the lives. A caught duck becomes an egg: touch it to hatch it.",
    ),
    camera_framing: |game, time| game.inspect(maze::frame_camera, time),
    draw: |game, canvas| {
        if !overlays::hides_maze(canvas) {
            draw_maze_and_actors(game, canvas);
        }
        overlays::draw_overlays(game, canvas);
    },
    draw_ghost: Some(|game, canvas| {
        if !overlays::hides_maze(canvas) {
            game.inspect(actors::draw_duck, canvas);
        }
    }),
    editor: Some(editor::EDITOR_SKIN),
    trigger_feedback: reactions::trigger_feedback,
    music: |game| game.inspect(music::choose_music, ()),
    hud_stats: |game| {
        if game.options().is_party() {
            coop::hud_stats(game)
        } else {
            solo::hud_stats(game)
        }
    },
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    world_map: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| solo::ending_text(game),
    summary: |game| {
        if game.options().is_party() {
            coop::summarise_game(game)
        } else {
            solo::summarise_game(game)
        }
    },
};

fn draw_maze_and_actors(game: &mut GameReader, canvas: &mut Canvas) {
    game.inspect(maze::draw_maze, &mut *canvas);
    parts::draw_devices(game, canvas);
    if game.options().is_party() {
        game.inspect(coop::draw_ducks, &mut *canvas);
    } else {
        game.inspect(actors::draw_duck, &mut *canvas);
    }
    game.inspect(actors::draw_enemies, &mut *canvas);
    parts::draw_enemies(game, canvas);
    parts::boss::draw_boss(game, canvas);
    if canvas.shows_enemy_paths {
        game.inspect(enemy_paths::draw_enemy_paths, canvas);
    }
}
