//! Draws the dots, the eggs and the bonus.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        mechanics::bonus::Bonus,
        resources::{Food, FoodKind},
    },
    grid::space::position::Position,
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, position_in_tiles, tile_centre},
        skins::duckman::{
            animation::pulse,
            sprites::{BONUS_SPRITE_COUNT, BONUSES, DOT, EGG, SPRITE_SIZE},
        },
        theme::GOLD,
    },
};

/// A highlight's ring spreads out once in this time.
const HIGHLIGHT_SECONDS: f32 = 1.2;
/// A bonus shrinks during its last ticks, as a warning that it will disappear.
const BONUS_SHRINK_TICKS: f32 = 45.0;

/// Draws the visible dots and eggs. If `is_highlighted`, they are made easy to find.
pub(crate) fn draw_food(canvas: &mut Canvas, food: &Food, is_highlighted: bool) {
    let dot_size = if is_highlighted { 2.6 } else { SPRITE_SIZE };
    let egg_scale = 1.0 + 0.12 * pulse(canvas);
    for tile in canvas.visible_tiles() {
        let Some(&Some(kind)) = food.by_tile.get(tile) else {
            continue;
        };
        let centre = tile_centre(tile);
        if kind == FoodKind::Egg {
            canvas
                .draw_sprite(Layer::Objects, EGG, centre)
                .size(1.5)
                .scale(egg_scale);
        } else {
            canvas
                .draw_sprite(Layer::Objects, DOT, centre)
                .size(dot_size);
        }
        if is_highlighted {
            draw_highlight(canvas, centre);
        }
    }
}

/// Draws a gold ring that spreads and fades, to point something out.
pub(crate) fn draw_highlight(canvas: &mut Canvas, centre: Vec2) {
    let age = (canvas.time.seconds / HIGHLIGHT_SECONDS).fract();
    let is_still = canvas.theme.reduced_motion;
    let scale = if is_still { 0.55 } else { 0.3 + 0.7 * age };
    let opacity = if is_still { 1.0 } else { 1.0 - age * age };
    canvas
        .draw_sprite(Layer::Objects, SpriteId::RING, centre)
        .size(2.2)
        .scale(scale)
        .tint(GOLD.with_alpha(opacity));
}

pub(super) fn draw_bonus(canvas: &mut Canvas, position: Position, bonus: &Bonus) {
    let sprite = BONUSES.offset(bonus.tier.min(BONUS_SPRITE_COUNT - 1));
    let scale = (f32::from(bonus.ticks_left) / BONUS_SHRINK_TICKS).clamp(0.3, 1.0);
    let sway = 0.12 * pulse(canvas);
    canvas
        .draw_sprite(Layer::Objects, sprite, position_in_tiles(position))
        .size(SPRITE_SIZE)
        .scale(scale)
        .rotate(sway);
}
