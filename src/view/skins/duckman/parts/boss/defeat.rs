//! The end of a boss that has been beaten in a level's last maze.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::body::BOSS_SIZE;
use crate::{
    games::duckman::{maze::Maze, mechanics::boss::body::Boss},
    grid::{
        sim::{game::Game, tick::Status},
        space::position::Position,
    },
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::{Canvas, Layer, position_in_tiles},
        skins::duckman::{
            animation::progress_between,
            part_sprites::{BLAST, BossPose, PUFF, STAR, boss_sprite},
            parts::effects::wave,
        },
    },
};

const DEFEAT_SECONDS: f32 = 3.2;
/// The boss bursts this long after the last hit.
pub(crate) const BURST_SECONDS: f32 = 1.2;
const BLAST_COUNT: usize = 9;

/// Returns where the boss was when it was beaten, if that has won the game.
pub(crate) fn beaten_boss_position(game: &Game) -> Option<Vec2> {
    if game.status() != Status::Won {
        return None;
    }
    let world = game.world();
    let mut bosses = world.try_query_filtered::<&Position, With<Boss>>()?;
    let &position = bosses.iter(world).next()?;
    Some(position_in_tiles(position))
}

/// Starts the pause, the sounds and the particles of a defeat at `centre`.
pub(crate) fn start_defeat(feedback: &mut Feedback, centre: Vec2) {
    feedback.sounds.push(Sound::BossDefeated);
    let delay = feedback.pause_seconds_left() + BURST_SECONDS;
    feedback.delay_effects(delay, |feedback| {
        feedback.sounds.push(Sound::BossStrike);
        feedback.spawn_particles(PUFF, Color::WHITE, centre, 20, 3.5);
        feedback.spawn_particles(STAR, Color::WHITE, centre, 36, 7.0);
    });
    feedback.pause_for(PauseKind::Victory, DEFEAT_SECONDS);
}

/// Returns how long a defeat has been shown. Once its pause is over, that is its whole length.
pub(crate) fn defeat_seconds(canvas: &Canvas) -> f32 {
    match canvas.time.pause {
        Some(pause) if pause.kind == PauseKind::Victory => pause.elapsed,
        Some(_) => 0.0,
        None => DEFEAT_SECONDS,
    }
}

/// Draws the boss swelling among explosions, until it bursts.
pub(super) fn draw_defeat(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    boss: Single<&Position, With<Boss>>,
) {
    let Some(rules) = &maze.boss else {
        return;
    };
    let seconds = defeat_seconds(canvas);
    let centre = position_in_tiles(**boss);
    if seconds >= BURST_SECONDS {
        let fade = progress_between(seconds, BURST_SECONDS, BURST_SECONDS + 0.35);
        if fade < 1.0 {
            canvas
                .draw_sprite(Layer::Effects, BLAST, centre)
                .size(BOSS_SIZE)
                .scale(1.2 + fade)
                .tint(Color::WHITE.with_alpha(1.0 - fade));
        }
        return;
    }
    let progress = seconds / BURST_SECONDS;
    let tremble = 0.12 * wave(canvas, 8.0);
    canvas
        .draw_sprite(
            Layer::Effects,
            boss_sprite(rules.kind, BossPose::Hurt),
            centre,
        )
        .size(BOSS_SIZE)
        .scale(1.0 + 0.4 * progress * progress)
        .rotate(tremble);
    if canvas.theme.reduced_motion {
        return;
    }
    for index in 0..BLAST_COUNT {
        let start = index as f32 / BLAST_COUNT as f32;
        let age = progress_between(progress, start, start + 0.25);
        // Turning by this share of a circle never puts two blasts in a row close together.
        let offset = Vec2::from_angle(index as f32 * 0.38 * TAU) * 1.3;
        canvas
            .draw_sprite(Layer::Effects, BLAST, centre + offset)
            .size(1.9)
            .scale(4.0 * age * (1.0 - age));
    }
}
