//! Draws sleepers, with their snores and the range within which a duck wakes them.

use std::f32::consts::{FRAC_PI_4, PI, SQRT_2};

use bevy::prelude::*;

use super::body::{EnemyBody, EnemyLook};
use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::enemies::sleeper::{SleeperAi, WAKE_RANGE, WAKE_TICKS},
    },
    grid::space::position::TILE,
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer},
        skins::duckman::{
            animation::wobble_frame,
            part_sprites::{
                ALARM, CHASING_SLEEPER, DASHED_SQUARE, DROWSY_SLEEPER, EDIBLE_SLEEPER, SLEEPER,
                SNORE, STARTLED_SLEEPER,
            },
            parts::effects::cycle,
        },
    },
};

const RANGE_COLOUR: Color = Color::srgb(0.8, 0.68, 1.0);
/// The share of its cell's width that [`DASHED_SQUARE`] fills.
const OUTLINE_SHARE: f32 = 0.74;

pub(crate) fn draw_sleepers(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    sleepers: Query<(&SleeperAi, EnemyBody)>,
) {
    for (&sleeper, body) in &sleepers {
        let mut centre = body.centre(&maze, canvas);
        let up = canvas.screen_up();
        let (sprite, gaze) = match sleeper {
            SleeperAi::Asleep => {
                // An edible sleeper cannot be woken.
                if !body.is_edible() {
                    draw_waking_range(canvas, centre);
                }
                draw_snores(canvas, centre);
                (SLEEPER, None)
            }
            SleeperAi::Waking(ticks_left) => {
                let progress = 1.0 - f32::from(ticks_left) / f32::from(WAKE_TICKS);
                centre += up * 0.4 * (PI * (2.0 * progress).min(1.0)).sin();
                canvas.draw_sprite(Layer::Effects, ALARM, centre + up);
                (STARTLED_SLEEPER, None)
            }
            SleeperAi::Chasing(_) => (
                CHASING_SLEEPER.offset(wobble_frame(canvas)),
                Some(*body.facing),
            ),
            SleeperAi::GoingHome => (DROWSY_SLEEPER, None),
        };
        let look = EnemyLook {
            sprite,
            edible_sprite: Some(EDIBLE_SLEEPER),
            gaze,
        };
        body.draw(canvas, &maze, centre, look);
    }
}

/// Draws a diamond, because the range adds up the distances along both axes.
fn draw_waking_range(canvas: &mut Canvas, centre: Vec2) {
    let side = SQRT_2 * WAKE_RANGE as f32 / TILE as f32;
    canvas
        .draw_sprite(Layer::GroundEffects, SpriteId::SQUARE, centre)
        .size(side)
        .rotate(FRAC_PI_4)
        .tint(RANGE_COLOUR.with_alpha(0.08));
    canvas
        .draw_sprite(Layer::GroundEffects, DASHED_SQUARE, centre)
        .size(side / OUTLINE_SHARE)
        .rotate(FRAC_PI_4)
        .tint(RANGE_COLOUR.with_alpha(0.5));
}

fn draw_snores(canvas: &mut Canvas, centre: Vec2) {
    for head_start in [0.0, 0.4] {
        let age = (cycle(canvas, 0.5) + head_start).fract();
        let offset = Vec2::new(0.35, 0.5) + Vec2::new(0.4, 0.7) * age;
        canvas
            .draw_sprite(Layer::Effects, SNORE, centre + offset)
            .size(0.7)
            .scale(0.45 + 0.55 * age)
            .tint(Color::WHITE.with_alpha(1.0 - age.powi(6)));
    }
}
