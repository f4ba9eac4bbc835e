//! How Snake looks and sounds.

mod contest;
mod pond;
mod shore;
mod sketch;

use bevy::prelude::*;

use super::{Skin, Summary};
use crate::{
    games::snake::{
        KIND,
        pond::{Cell, Pond},
        swimming::{BreadEaten, Brood},
    },
    grid::{
        level::count_of,
        runner::Game,
        tick::{Score, Status, TickCount},
    },
    view::{
        assets::{SheetName, Sound},
        canvas::{Icon, Picture, centre},
        feedback::{Cue, Feedback},
        music::Tune,
        theme::{clock, grouped},
    },
};

const fn cell(index: u16) -> Picture {
    Picture::new(SheetName::Snake, index)
}

const MOTHER: Picture = cell(0);
const DUCKLING: Picture = cell(4);
const WATER: Picture = cell(8);
const BREAD: Picture = cell(12);
const RIPPLE: Picture = cell(13);
const CRASH: Picture = cell(14);
const DIZZY: Picture = cell(15);
const OBSTACLES: Picture = cell(16);

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    blurb: "Lead a growing line of ducklings to the bread.",
    cover: SheetName::CoverSnake,
    showpiece: "snake-banks",
    lessons: &[
        (
            Icon::of(MOTHER),
            "Steer the duck. She never stops, and two quick presses make a U-turn.",
        ),
        (
            Icon::of(BREAD),
            "Each piece of bread brings a duckling, points and a little more speed.",
        ),
        (
            Icon::of(DUCKLING),
            "Don't swim into your own ducklings. The cell that the last one is leaving is safe.",
        ),
        (
            Icon::of(OBSTACLES),
            "Don't swim into rocks or reeds. Where the edge is open, you come back on the far side.",
        ),
    ],
    touch_tip: "Swipe anywhere to steer",
    touch_lessons: &[(
        0,
        "Swipe anywhere to steer the duck. She never stops, and two quick swipes make a U-turn.",
    )],
    together: Some(
        "The last line swimming wins, and heads that meet both lose. After a while every line grows by itself.",
    ),
    frame: |game, now| game.inspect(pond::frame, now),
    draw: |game, canvas| {
        game.inspect(shore::draw, &mut *canvas);
        game.inspect(pond::draw_water, &mut *canvas);
        game.inspect(pond::draw_broods, canvas);
    },
    draw_ghost: Some(|game, canvas| game.inspect(pond::draw_broods, canvas)),
    sketching: Some(sketch::SKETCHING),
    react,
    music: |_| Tune::Snake.into(),
    gauges: |game| {
        if game.options().is_party() {
            game.inspect(contest::gauges, ())
        } else {
            Vec::new()
        }
    },
    margins: |_, _| default(),
    button: None,
    coach: None,
    puzzle_aids: None,
    turn_actions: None,
    ending: |game| {
        if game.options().is_party() {
            contest::ending(game)
        } else {
            game.inspect(ending, ())
        }
    },
    summary: |game| {
        if game.options().is_party() {
            game.inspect(contest::summarise, ())
        } else {
            game.inspect(summary, ())
        }
    },
};

fn summary(
    brood: Single<&Brood>,
    (pond, tick, score): (Res<Pond>, Res<TickCount>, Res<Score>),
) -> Summary {
    let water = pond
        .cells
        .iter()
        .filter(|&(_, &cell)| cell != Cell::Wall)
        .count();
    let filled = format!("{}%", 100 * brood.body.len() / water);
    Summary {
        figures: vec![
            ("Time", clock(tick.0)),
            ("Pond filled", filled),
            ("Points", grouped(score.0)),
        ],
        story: None,
        ..default()
    }
}

fn react(game: &Game, feedback: &mut Feedback) {
    for eaten in game.announced::<BreadEaten>() {
        feedback.sounds.push(Sound::PondEat);
        feedback.burst(BREAD, Color::WHITE, centre(eaten.at), 7, 1.4);
    }
    if game.options().is_party() {
        contest::react(game, feedback);
    }
    let (sound, cue, seconds) = match game.status() {
        Status::Playing if game.tick() > 0 => return,
        Status::Playing => return feedback.open_round(),
        Status::Won => (Sound::Win, Cue::Victory, 1.7),
        Status::Lost => (Sound::PondCrash, Cue::Impact, 1.7),
    };
    feedback.sounds.push(sound);
    feedback.hold(cue, seconds);
}

fn ending(brood: Single<&Brood>, pond: Res<Pond>) -> String {
    let obstacle = match brood.crash.map(|crash| pond.cells.get(crash.cell)) {
        None => return "The pond is full of ducks.".to_owned(),
        Some(Some(Cell::Duck)) => "her own line",
        Some(_) => "an obstacle",
    };
    match brood.body.len() - 1 {
        0 => format!("She swam into {obstacle}."),
        ducklings => format!(
            "She swam into {obstacle}, with {} in tow.",
            count_of(ducklings, "duckling", "ducklings")
        ),
    }
}
