//! The sounds, pauses and particles that follow a tick of Duck-Man.

use bevy::prelude::*;

use super::{
    coop, overlays,
    parts::{self, boss::defeat},
    sprites::FEATHER,
};
use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::bonus::BonusEaten,
        messages::{EnemyEaten, FoodEaten, LifeEarned, MazeCleared, PlayerCaught},
        resources::{EnemyPointsLeft, Food, RoundStartTick},
    },
    grid::sim::{game::Game, tick::Status},
    view::{
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        formatting::format_number,
        rendering::canvas::position_in_tiles,
        theme::GOLD,
    },
};

/// Dots alternate between these two sounds.
pub(super) const DOT_SOUNDS: [Sound; 2] = [Sound::DotA, Sound::DotB];
/// A maze with a hint has a longer countdown, which gives time to read it.
const HINT_COUNTDOWN_SECONDS: f32 = 4.2;

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    react_to_food(game, feedback);
    react_to_prizes(game, feedback);
    parts::reactions::trigger_feedback(game, feedback);
    if game.messages::<LifeEarned>().next().is_some() {
        let maze_centre = game.world().resource::<Maze>().terrain.size().as_vec2() / 2.0;
        feedback.sounds.push(Sound::ExtraLife);
        feedback.show_popup("Extra life!", maze_centre);
    }
    coop::trigger_feedback(game, feedback);

    // Pauses play one after another, in the order in which they are added here.
    if let Some(caught) = game.messages::<PlayerCaught>().next() {
        scatter_feathers(feedback, caught);
        feedback.pause_for(PauseKind::Death(position_in_tiles(caught.position)), 1.3);
        if game.status() == Status::Playing {
            feedback.pause_for(PauseKind::Countdown, 1.2);
        }
    }
    if let Some(centre) = defeat::beaten_boss_position(game) {
        defeat::start_defeat(feedback, centre);
    } else if game.messages::<MazeCleared>().next().is_some() {
        feedback.sounds.push(Sound::Win);
        feedback.pause_for(PauseKind::Victory, 1.7);
        overlays::queue_between_mazes(game, feedback);
    }
    if game.world().resource::<RoundStartTick>().0 == game.tick() {
        if game.world().resource::<Maze>().hint.is_empty() {
            feedback.start_round_countdown();
        } else {
            feedback.start_round_countdown_of(HINT_COUNTDOWN_SECONDS);
        }
    }
}

pub(super) fn react_to_food(game: &Game, feedback: &mut Feedback) {
    let food_left = game.world().resource::<Food>().left;
    for eaten in game.messages::<FoodEaten>() {
        if eaten.was_egg {
            crack_egg(feedback, eaten);
        } else {
            feedback.sounds.push(DOT_SOUNDS[food_left % 2]);
        }
    }
}

/// Adds the effects for the enemies and the bonuses that were eaten.
fn react_to_prizes(game: &Game, feedback: &mut Feedback) {
    for eaten in game.messages::<EnemyEaten>() {
        let centre = position_in_tiles(eaten.position);
        feedback.sounds.push(Sound::EatEnemy);
        let points_left = game.world().get_resource::<EnemyPointsLeft>();
        if eaten.points == 0 && points_left.is_some_and(|left| left.0 == 0) {
            feedback.show_popup("No more points", centre);
        } else {
            feedback.show_popup(format_number(eaten.points.into()), centre);
        }
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, centre, 14, 2.2);
        feedback.pause_for(PauseKind::HitStop, 0.22);
    }
    for eaten in game.messages::<BonusEaten>() {
        let centre = position_in_tiles(eaten.position);
        feedback.sounds.push(Sound::Bonus);
        feedback.show_popup(format_number(eaten.points.into()), centre);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, centre, 10, 1.6);
    }
}

/// Adds the sound and the particles for eating an egg.
pub(super) fn crack_egg(feedback: &mut Feedback, eaten: &FoodEaten) {
    let centre = position_in_tiles(eaten.position);
    feedback.sounds.push(Sound::Egg);
    feedback.spawn_particles(SpriteId::SPARKLE, Color::WHITE, centre, 12, 2.0);
}

/// Adds the sound and the particles for being caught.
pub(super) fn scatter_feathers(feedback: &mut Feedback, caught: &PlayerCaught) {
    feedback.sounds.push(Sound::Die);
    feedback.spawn_particles(FEATHER, GOLD, position_in_tiles(caught.position), 10, 1.8);
}
