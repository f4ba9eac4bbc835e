//! The sounds, pauses and particles that answer a tick's messages.

use bevy::prelude::*;

use super::{FEATHER, coop, overlays};
use crate::{
    games::duckman::{
        mechanics::bonus::BonusEaten,
        messages::{EnemyEaten, FoodEaten, LifeEarned, MazeCleared, PlayerCaught},
        resources::{Food, RoundStartTick},
    },
    grid::sim::{game::Game, tick::Status},
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::{SpriteId, position_in_tiles},
        theme::{GOLD, format_number},
    },
};

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    let food = game.world().resource::<Food>();
    for eaten in game.messages::<FoodEaten>() {
        if eaten.was_egg {
            crack_egg(feedback, eaten);
        } else {
            feedback
                .sounds
                .push([Sound::DotA, Sound::DotB][food.left % 2]);
        }
    }
    for eaten in game.messages::<EnemyEaten>() {
        feedback.sounds.push(Sound::EatEnemy);
        feedback.show_popup(
            format_number(eaten.points.into()),
            position_in_tiles(eaten.position),
        );
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            GOLD,
            position_in_tiles(eaten.position),
            14,
            2.2,
        );
        feedback.pause_for(PauseKind::HitStop, 0.22);
    }
    for eaten in game.messages::<BonusEaten>() {
        feedback.sounds.push(Sound::Bonus);
        feedback.show_popup(
            format_number(eaten.points.into()),
            position_in_tiles(eaten.position),
        );
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            GOLD,
            position_in_tiles(eaten.position),
            10,
            1.6,
        );
    }
    if game.messages::<LifeEarned>().next().is_some() {
        feedback.sounds.push(Sound::ExtraLife);
        feedback.show_popup(
            "Extra life!",
            game.world().resource::<Food>().by_tile.size().as_vec2() / 2.0,
        );
    }
    coop::react(game, feedback);
    if let Some(caught) = game.messages::<PlayerCaught>().next() {
        scatter_feathers(feedback, caught);
        feedback.pause_for(PauseKind::Death(position_in_tiles(caught.position)), 1.3);
        if game.status() == Status::Playing {
            feedback.pause_for(PauseKind::Countdown, 1.2);
        }
    }
    if game.messages::<MazeCleared>().next().is_some() {
        feedback.sounds.push(Sound::Win);
        feedback.pause_for(PauseKind::Victory, 1.7);
        overlays::queue(game, feedback);
    }
    if game.world().resource::<RoundStartTick>().0 == game.tick() {
        feedback.start_round_countdown();
    }
}

pub(super) fn crack_egg(feedback: &mut Feedback, eaten: &FoodEaten) {
    feedback.sounds.push(Sound::Egg);
    feedback.spawn_particles(
        SpriteId::SPARKLE,
        Color::WHITE,
        position_in_tiles(eaten.position),
        12,
        2.0,
    );
}

pub(super) fn scatter_feathers(feedback: &mut Feedback, caught: &PlayerCaught) {
    feedback.sounds.push(Sound::Die);
    feedback.spawn_particles(FEATHER, GOLD, position_in_tiles(caught.position), 10, 1.8);
}
