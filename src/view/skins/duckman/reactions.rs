//! The sounds, pauses and particles that answer a tick's messages.

use bevy::prelude::*;

use super::{FEATHER, partners, shows};
use crate::{
    games::duckman::{
        bonus::BonusEaten,
        collisions::{EnemyEaten, Food, FoodEaten, PlayerCaught},
        rounds::{MazeCleared, RoundStarted},
        scoring::LifeEarned,
    },
    grid::{runner::Game, tick::Status},
    view::{
        assets::Sound,
        canvas::{Picture, in_tiles},
        feedback::{Cue, Feedback},
        theme::{GOLD, grouped},
    },
};

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    let food = game.world().resource::<Food>();
    for eaten in game.announced::<FoodEaten>() {
        if eaten.was_egg {
            crack_egg(feedback, eaten);
        } else {
            feedback
                .sounds
                .push([Sound::DotA, Sound::DotB][food.left % 2]);
        }
    }
    for eaten in game.announced::<EnemyEaten>() {
        feedback.sounds.push(Sound::EatEnemy);
        feedback.popup(grouped(eaten.points.into()), in_tiles(eaten.at));
        feedback.burst(Picture::SPARKLE, GOLD, in_tiles(eaten.at), 14, 2.2);
        feedback.hold(Cue::Impact, 0.22);
    }
    for eaten in game.announced::<BonusEaten>() {
        feedback.sounds.push(Sound::Bonus);
        feedback.popup(grouped(eaten.points.into()), in_tiles(eaten.at));
        feedback.burst(Picture::SPARKLE, GOLD, in_tiles(eaten.at), 10, 1.6);
    }
    if game.announced::<LifeEarned>().next().is_some() {
        feedback.sounds.push(Sound::ExtraLife);
        feedback.popup(
            "Extra life!",
            game.world().resource::<Food>().at.size().as_vec2() / 2.0,
        );
    }
    partners::react(game, feedback);
    if let Some(caught) = game.announced::<PlayerCaught>().next() {
        scatter_feathers(feedback, caught);
        feedback.hold(Cue::Death(in_tiles(caught.at)), 1.3);
        if game.status() == Status::Playing {
            feedback.hold(Cue::Ready, 1.2);
        }
    }
    if game.announced::<MazeCleared>().next().is_some() {
        feedback.sounds.push(Sound::Win);
        feedback.hold(Cue::Victory, 1.7);
        shows::queue(game, feedback);
    }
    if game.world().resource::<RoundStarted>().0 == game.tick() {
        feedback.open_round();
    }
}

pub(super) fn crack_egg(feedback: &mut Feedback, eaten: &FoodEaten) {
    feedback.sounds.push(Sound::Egg);
    feedback.burst(Picture::SPARKLE, Color::WHITE, in_tiles(eaten.at), 12, 2.0);
}

pub(super) fn scatter_feathers(feedback: &mut Feedback, caught: &PlayerCaught) {
    feedback.sounds.push(Sound::Die);
    feedback.burst(FEATHER, GOLD, in_tiles(caught.at), 10, 1.8);
}
