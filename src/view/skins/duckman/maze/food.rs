//! The dots, eggs and bonus.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    games::duckman::{mechanics::bonus::Bonus, objective::ObjectiveProgress, resources::Food},
    grid::space::position::Position,
    view::{
        rendering::canvas::{Canvas, Layer, SpriteId, position_in_tiles, tile_centre},
        skins::duckman::{BONUS_KINDS, BONUSES, DOT, EGG, SPRITE_SIZE},
        theme::GOLD,
    },
};

/// When no more than these are left, they are made easy to find.
const LAST_FEW: usize = 8;
const RING_SECONDS: f32 = 1.2;

pub(in super::super) fn draw(
    canvas: &mut Canvas,
    food: &Food,
    progress: Option<&ObjectiveProgress>,
    is_egg: impl Fn(Entity) -> bool,
) {
    let is_nearly_gone = progress.is_some_and(|progress| {
        progress.remaining <= LAST_FEW && progress.remaining < progress.total
    });
    let (dot_size, egg_scale) = (
        if is_nearly_gone { 2.6 } else { SPRITE_SIZE },
        1.0 + 0.12 * pulse(canvas),
    );
    for tile in canvas.visible_tiles() {
        let Some(morsel) = food.by_tile.get(tile).copied().flatten() else {
            continue;
        };
        if is_egg(morsel) {
            canvas
                .draw_sprite(Layer::Objects, EGG, tile_centre(tile))
                .size(1.5)
                .scale(egg_scale);
        } else {
            canvas
                .draw_sprite(Layer::Objects, DOT, tile_centre(tile))
                .size(dot_size);
        }
        if is_nearly_gone {
            draw_ring(canvas, tile_centre(tile));
        }
    }
}

pub(in super::super) fn draw_ring(canvas: &mut Canvas, at: Vec2) {
    let age = (canvas.time.seconds / RING_SECONDS).fract();
    let (scale, alpha) = if canvas.theme.reduced_motion {
        (0.55, 1.0)
    } else {
        (0.3 + 0.7 * age, 1.0 - age * age)
    };
    canvas
        .draw_sprite(Layer::Objects, SpriteId::DISC.offset(1), at)
        .size(2.2)
        .scale(scale)
        .tint(GOLD.with_alpha(alpha));
}

pub(super) fn draw_bonus(canvas: &mut Canvas, at: Position, bonus: &Bonus) {
    let (picture, sway) = (
        BONUSES.offset(bonus.tier.min(BONUS_KINDS - 1)),
        0.12 * pulse(canvas),
    );
    let dwindling = (f32::from(bonus.ticks_left) / 45.0).clamp(0.3, 1.0);
    canvas
        .draw_sprite(Layer::Objects, picture, position_in_tiles(at))
        .size(SPRITE_SIZE)
        .scale(dwindling)
        .rotate(sway);
}

pub(in super::super) fn pulse(canvas: &Canvas) -> f32 {
    if canvas.theme.reduced_motion {
        0.0
    } else {
        (canvas.time.seconds * TAU).sin()
    }
}
