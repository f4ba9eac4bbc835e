//! Small pieces of drawing that several parts share.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    games::duckman::mechanics::loot::Loot,
    grid::{sim::tick::TickCount, space::direction::Direction},
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, SpriteDraw, tile_centre},
        skins::duckman::part_sprites::{ARROW, STAR, STREAK},
        theme::WARNING,
    },
};

/// The colour of anything that marks where harm is coming.
pub(super) const DANGER: Color = Color::srgb(1.0, 0.2, 0.26);

/// Returns the rotation that makes a sprite point in `direction` on the map.
pub(crate) fn angle_of(canvas: &Canvas, direction: Direction) -> f32 {
    let on_screen = canvas.screen_direction(direction);
    on_screen.step().as_vec2().to_angle()
}

/// Returns a number that rises from 0 to 1 `rate` times a second. With reduced motion it stays at
/// one half.
pub(super) fn cycle(canvas: &Canvas, rate: f32) -> f32 {
    if canvas.theme.reduced_motion {
        0.5
    } else {
        (canvas.time.seconds * rate).fract()
    }
}

/// Returns a wave between -1 and 1, with `rate` peaks a second. With reduced motion it stays at 0.
pub(super) fn wave(canvas: &Canvas, rate: f32) -> f32 {
    (cycle(canvas, rate) * TAU).sin()
}

/// Returns the progress, from 0 to 1, of an animation of `ticks` that began on the tick `start`.
/// One that never began counts as finished.
pub(super) fn progress_since(
    canvas: &Canvas,
    now: TickCount,
    start: Option<usize>,
    ticks: f32,
) -> f32 {
    start.map_or(1.0, |start| {
        let age = now.0.saturating_sub(start) as f32 + canvas.time.interpolation;
        (age / ticks).min(1.0)
    })
}

/// Draws a sprite in the cached background, so it must be one that seldom changes.
pub(super) fn draw_on_floor(
    canvas: &mut Canvas,
    sprite: SpriteId,
    tile: IVec2,
    size: f32,
) -> &mut SpriteDraw {
    canvas
        .draw_sprite(Layer::StillObjects, sprite, tile_centre(tile))
        .size(size)
}

/// Draws a key or a duckling. A thief holds its loot over its head.
pub(super) fn draw_loot<'a>(
    canvas: &'a mut Canvas,
    sprite: SpriteId,
    centre: Vec2,
    size: f32,
    loot: Option<&Loot>,
) -> &'a mut SpriteDraw {
    if loot.is_some_and(Loot::is_carried) {
        let overhead = centre + canvas.screen_up() * 0.8;
        canvas
            .draw_sprite(Layer::Effects, sprite, overhead)
            .size(size)
            .scale(0.85)
    } else {
        canvas
            .draw_sprite(Layer::Objects, sprite, centre)
            .size(size)
    }
}

/// Draws speed lines behind something at `centre` that rushes in `direction`.
pub(super) fn draw_streak(canvas: &mut Canvas, centre: Vec2, direction: Direction, tint: Color) {
    let angle = angle_of(canvas, direction);
    let behind = centre - direction.step().as_vec2();
    let streak = canvas.draw_sprite(Layer::GroundEffects, STREAK, behind);
    streak.size(1.3).rotate(angle).tint(tint);
    streak.stretch.x = 1.5;
}

/// Marks the tiles that something is about to rush down. The arrows light up one after another,
/// and are all lit when `readiness` reaches 1.
pub(super) fn draw_lane(
    canvas: &mut Canvas,
    tiles: &[IVec2],
    direction: Direction,
    readiness: f32,
) {
    let angle = angle_of(canvas, direction);
    for (index, &tile) in tiles.iter().enumerate() {
        let centre = tile_centre(tile);
        let is_lit = index as f32 <= readiness * tiles.len() as f32;
        let area = Rect::from_center_size(centre, Vec2::ONE);
        canvas.fill_rect(Layer::GroundEffects, area, DANGER.with_alpha(0.2));
        canvas
            .draw_sprite(Layer::Objects, ARROW, centre)
            .size(0.8)
            .scale(if is_lit { 1.1 } else { 0.75 })
            .rotate(angle)
            .tint(if is_lit { Color::WHITE } else { WARNING });
    }
}

/// Draws three stars that circle over something dazed.
pub(super) fn draw_dizzy_stars(canvas: &mut Canvas, centre: Vec2) {
    for index in 0..3 {
        let angle = (cycle(canvas, 1.2) + index as f32 / 3.0) * TAU;
        let offset = Vec2::from_angle(angle) * Vec2::new(0.55, 0.18) + canvas.screen_up() * 0.6;
        canvas
            .draw_sprite(Layer::Effects, STAR, centre + offset)
            .size(0.45);
    }
}
