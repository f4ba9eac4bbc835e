//! The sounds, pauses and particles that follow a tick of the story.

use bevy::prelude::*;

use super::caught;
use crate::{
    games::duckman::{
        maze::Maze,
        messages::{EnemyEaten, MazeCleared, PlayerCaught},
        modes::story::rooms::RoomState,
        objective::Objective,
    },
    grid::sim::game::Game,
    view::{
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        rendering::canvas::position_in_tiles,
        skins::duckman::{
            coop, goal,
            part_sprites::STAR,
            parts::{self, boss::defeat},
            reactions::react_to_food,
        },
        theme::GOLD,
    },
};

const CLEARED_SECONDS: f32 = 0.9;

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    let is_cleared = game.messages::<MazeCleared>().next().is_some();
    let is_playing = *game.world().resource::<RoomState>() == RoomState::Playing;
    feedback.is_waiting_for_player = is_cleared || !is_playing;

    react_to_food(game, feedback);
    parts::reactions::trigger_feedback(game, feedback);
    coop::trigger_feedback(game, feedback);
    react_to_knockouts(game, feedback);

    if let Some(centre) = defeat::beaten_boss_position(game) {
        defeat::start_defeat(feedback, centre);
    } else if is_cleared {
        let centre = game.world().resource::<Maze>().terrain.size().as_vec2() / 2.0;
        feedback.sounds.push(Sound::RoomCleared);
        feedback.spawn_particles(STAR, Color::WHITE, centre, 24, 6.0);
        feedback.pause_for(PauseKind::Victory, CLEARED_SECONDS);
    } else if let Some(catch) = game.messages::<PlayerCaught>().next() {
        caught::start_effects(game, feedback, catch.position);
    }
}

/// Shows a knockout without its points, since the story is played for goals and marks.
fn react_to_knockouts(game: &Game, feedback: &mut Feedback) {
    let counts_for_goal = matches!(
        game.world().resource::<Objective>(),
        Objective::KnockOut(_) | Objective::EatAllEnemies
    );
    let mut last_position = None;
    for eaten in game.messages::<EnemyEaten>() {
        let centre = position_in_tiles(eaten.position);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, centre, 12, 2.0);
        last_position = Some(centre);
    }
    let Some(centre) = last_position else {
        return;
    };
    feedback.sounds.push(Sound::EatEnemy);
    feedback.pause_for(PauseKind::HitStop, 0.08);
    if counts_for_goal {
        feedback.show_popup(goal::describe_progress(game.world()), centre);
    }
}
