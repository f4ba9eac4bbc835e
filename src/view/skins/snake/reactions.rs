//! The sounds, pauses and particles that follow a tick of Snake.

use bevy::prelude::*;

use super::{sprites::BREAD, versus};
use crate::{
    games::snake::components::BreadEaten,
    grid::sim::{game::Game, tick::Status},
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::tile_centre,
    },
};

/// How long the end of a game stays on screen before the results.
const ENDING_SECONDS: f32 = 1.7;

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    for meal in game.messages::<BreadEaten>() {
        feedback.sounds.push(Sound::PondEat);
        feedback.spawn_particles(BREAD, Color::WHITE, tile_centre(meal.cell), 7, 1.4);
    }
    if game.options().is_party() {
        versus::trigger_feedback(game, feedback);
    }
    match game.status() {
        // A single player starts the game with a key, and needs no countdown.
        Status::Playing if game.tick() == 0 && game.options().is_party() => {
            feedback.start_round_countdown()
        }
        Status::Playing => {}
        Status::Won => {
            feedback.sounds.push(Sound::Win);
            feedback.pause_for(PauseKind::Victory, ENDING_SECONDS);
        }
        Status::Lost => {
            feedback.sounds.push(Sound::PondCrash);
            feedback.pause_for(PauseKind::HitStop, ENDING_SECONDS);
        }
    }
}
