//! How Duck-Man looks and sounds.

mod actors;
mod coop;
mod editor;
mod enemy_paths;
mod maze;
mod music;
pub(super) mod overflow;
mod overlays;
pub(super) mod pecking_order;
mod reactions;
mod summary;
mod walls;

use bevy::prelude::*;

use super::Skin;
use crate::{
    games::duckman::{
        KIND,
        components::EnemyKind,
        objective::{Objective, ObjectiveProgress},
        resources::Lives,
    },
    grid::{
        level::loaded::pluralise,
        sim::{game::Game, tick::Status},
    },
    view::{
        assets::SheetName,
        rendering::canvas::{Icon, SpriteId},
        ui::HudStat,
    },
};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Duckman, row * 8 + column)
}

const DUCK: SpriteId = cell(0, 0);
const DYING: SpriteId = cell(2, 0);
const BODIES: SpriteId = cell(3, 0);
const SCARED_BODIES: SpriteId = cell(4, 0);
const EYES: SpriteId = cell(5, 0);
const SCARED_FACE: SpriteId = cell(5, 4);
const DOT: SpriteId = cell(5, 5);
const EGG: SpriteId = cell(5, 6);
const DOOR: SpriteId = cell(5, 7);
const BONUSES: SpriteId = cell(6, 0);
const BONUS_KINDS: usize = 6;
const FEATHER: SpriteId = cell(6, 7);

/// Walls are drawn thinner than their tiles, which leaves this much room in a corridor.
const SPRITE_SIZE: f32 = 1.3;

const fn enemy_icon(kind: EnemyKind) -> Icon {
    Icon {
        sprite: BODIES.offset(2 * kind as usize),
        accent: Some(kind as usize),
        face: Some(EYES),
    }
}

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Eat every dot. Flee the punctuation.",
    cover: SheetName::CoverDuckman,
    demo_level: "arcade",
    tips: &[
        (
            Icon::new(DUCK.offset(2)),
            "Eat every dot and egg. Press a turn early, and the duck takes it at the next opening.",
        ),
        (
            Icon::new(EGG),
            "An egg turns the enemies to blue jelly, which you can eat. They flash just before it wears off.",
        ),
        (enemy_icon(EnemyKind::Chase), "The semicolons chase you."),
        (enemy_icon(EnemyKind::Wander), "The square brackets wander."),
        (
            enemy_icon(EnemyKind::Wall),
            "The parentheses run straight until they meet a wall.",
        ),
        (
            enemy_icon(EnemyKind::Ambush),
            "In Arcade the braces aim ahead of you, and all eyes show their next turn.",
        ),
        (
            Icon::new(BONUSES),
            "Arcade also has a bonus twice a maze, and tunnels that slow enemies down.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[(
        0,
        "Eat every dot and egg. Swipe anywhere to steer. Swipe early, and the duck turns at the next opening.",
    )],
    multiplayer_help: Some(
        "Partners share the score and the lives. A caught duck becomes an egg: reach her to hatch her.",
    ),
    camera_framing: |game, now| game.inspect(maze::frame, now),
    draw: |game, canvas| {
        game.inspect(maze::draw, &mut *canvas);
        if game.options().is_party() {
            game.inspect(coop::draw, &mut *canvas);
        } else {
            game.inspect(actors::draw_duck, &mut *canvas);
        }
        game.inspect(actors::draw_enemies, &mut *canvas);
        if canvas.shows_enemy_plans {
            game.inspect(enemy_paths::draw, &mut *canvas);
        }
        overlays::draw(game, canvas);
    },
    draw_ghost: Some(|game, canvas| game.inspect(actors::draw_duck, canvas)),
    editor: Some(editor::SKETCHING),
    trigger_feedback: reactions::react,
    music: |game| game.inspect(music::choose, ()),
    hud_stats: |game| {
        if game.options().is_party() {
            coop::gauges(game)
        } else {
            gauges(game)
        }
    },
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| ending(game),
    summary: |game| {
        if game.options().is_party() {
            coop::summarise(game)
        } else {
            game.inspect(summary::summarise, ())
        }
    },
};

fn gauges(game: &Game) -> Vec<HudStat> {
    let lives = HudStat::icons("Lives", DUCK, game.world().resource::<Lives>().0);
    let round = game
        .level()
        .data
        .is_campaign
        .then(|| HudStat::text("Maze", game.round().to_string()));
    [lives].into_iter().chain(round).collect()
}

fn ending(game: &Game) -> String {
    let left = pluralise(
        game.world().resource::<ObjectiveProgress>().remaining,
        "dot",
        "dots",
    );
    match game.status() {
        Status::Won if *game.world().resource::<Objective>() == Objective::EatAllEnemies => {
            "Not an enemy left.".to_owned()
        }
        Status::Won => "Not a dot left.".to_owned(),
        _ if game.level().data.is_campaign => {
            format!("Caught in maze {}, with {left} to go.", game.round())
        }
        _ => format!("Caught with {left} to go."),
    }
}
