//! How Snake looks and sounds.

mod editor;
mod pond;
mod shore;
mod versus;

use bevy::prelude::*;

use super::{GameSummary, Skin};
use crate::{
    games::snake::{
        KIND,
        movement::{BreadEaten, Snake},
        pond::{Pond, PondCell},
    },
    grid::{
        level::loaded::pluralise,
        sim::{
            game::Game,
            tick::{Score, Status, TickCount},
        },
    },
    view::{
        assets::{SheetName, Sound},
        audio::music::Tune,
        feedback::{Feedback, PauseKind},
        rendering::canvas::{Icon, SpriteId, tile_centre},
        theme::{format_number, format_ticks},
    },
};

const fn cell(index: u16) -> SpriteId {
    SpriteId::new(SheetName::Snake, index)
}

const MOTHER: SpriteId = cell(0);
const DUCKLING: SpriteId = cell(4);
const WATER: SpriteId = cell(8);
const BREAD: SpriteId = cell(12);
const RIPPLE: SpriteId = cell(13);
const CRASH: SpriteId = cell(14);
const DIZZY: SpriteId = cell(15);
const OBSTACLES: SpriteId = cell(16);

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Lead a growing line of ducklings to the bread.",
    cover: SheetName::CoverSnake,
    demo_level: "snake-banks",
    tips: &[
        (
            Icon::new(MOTHER),
            "Steer the duck. She never stops, and two quick presses make a U-turn.",
        ),
        (
            Icon::new(BREAD),
            "Each piece of bread brings a duckling, points and a little more speed.",
        ),
        (
            Icon::new(DUCKLING),
            "Don't swim into your own ducklings. The cell that the last one is leaving is safe.",
        ),
        (
            Icon::new(OBSTACLES),
            "Don't swim into rocks or reeds. Where the edge is open, you come back on the far side.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[(
        0,
        "Swipe anywhere to steer the duck. She never stops, and two quick swipes make a U-turn.",
    )],
    multiplayer_help: Some(
        "The last line swimming wins, and heads that meet both lose. After a while every line grows by itself.",
    ),
    camera_framing: |game, now| game.inspect(pond::frame, now),
    draw: |game, canvas| {
        game.inspect(shore::draw, &mut *canvas);
        game.inspect(pond::draw_water, &mut *canvas);
        game.inspect(pond::draw_broods, canvas);
    },
    draw_ghost: Some(|game, canvas| game.inspect(pond::draw_broods, canvas)),
    editor: Some(editor::SKETCHING),
    trigger_feedback: react,
    music: |_| Tune::Snake.into(),
    hud_stats: |game| {
        if game.options().is_party() {
            game.inspect(versus::gauges, ())
        } else {
            Vec::new()
        }
    },
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| {
        if game.options().is_party() {
            versus::ending(game)
        } else {
            game.inspect(ending, ())
        }
    },
    summary: |game| {
        if game.options().is_party() {
            game.inspect(versus::summarise, ())
        } else {
            game.inspect(summary, ())
        }
    },
};

fn summary(
    brood: Single<&Snake>,
    (pond, tick, score): (Res<Pond>, Res<TickCount>, Res<Score>),
) -> GameSummary {
    let water = pond
        .cells
        .iter()
        .filter(|&(_, &cell)| cell != PondCell::Wall)
        .count();
    let filled = format!("{}%", 100 * brood.body.len() / water);
    GameSummary {
        stats: vec![
            ("Time", format_ticks(tick.0)),
            ("Pond filled", filled),
            ("Points", format_number(score.0)),
        ],
        extra_sentence: None,
        ..default()
    }
}

fn react(game: &Game, feedback: &mut Feedback) {
    for eaten in game.messages::<BreadEaten>() {
        feedback.sounds.push(Sound::PondEat);
        feedback.spawn_particles(BREAD, Color::WHITE, tile_centre(eaten.at), 7, 1.4);
    }
    if game.options().is_party() {
        versus::react(game, feedback);
    }
    let (sound, cue, seconds) = match game.status() {
        Status::Playing if game.tick() > 0 => return,
        Status::Playing => return feedback.start_round_countdown(),
        Status::Won => (Sound::Win, PauseKind::Victory, 1.7),
        Status::Lost => (Sound::PondCrash, PauseKind::HitStop, 1.7),
    };
    feedback.sounds.push(sound);
    feedback.pause_for(cue, seconds);
}

fn ending(brood: Single<&Snake>, pond: Res<Pond>) -> String {
    let obstacle = match brood.crash.map(|crash| pond.cells.get(crash.cell)) {
        None => return "The pond is full of ducks.".to_owned(),
        Some(Some(PondCell::Duck)) => "her own line",
        Some(_) => "an obstacle",
    };
    match brood.body.len() - 1 {
        0 => format!("She swam into {obstacle}."),
        ducklings => format!(
            "She swam into {obstacle}, with {} in tow.",
            pluralise(ducklings, "duckling", "ducklings")
        ),
    }
}
