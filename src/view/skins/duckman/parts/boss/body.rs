//! Draws a boss, its health, and the place where it will land.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::{Maze, MazeTerrain},
        mechanics::boss::{
            ball::Ball,
            body::{BODY_RANGE, Boss, BossState, FLIGHT_TICKS},
            strikes::Strike,
        },
        objective::ObjectiveProgress,
    },
    grid::{
        sim::tick::TickCount,
        space::{
            movement::PreviousPosition,
            position::{Position, TILE},
        },
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, clamp_inside, tile_centre},
        skins::duckman::{
            animation::drawn_position,
            maze::food::draw_highlight,
            part_sprites::{BossPose, HEART, LANDING_MARK, LOST_HEART, SWITCHES, boss_sprite},
            parts::effects::{DANGER, cycle, progress_since, wave},
        },
        theme::WARNING,
    },
};

pub(super) const BOSS_SIZE: f32 = 3.8;
/// The side of the square in which a boss that has landed catches a duck.
const FOOTPRINT: f32 = 2.0 * BODY_RANGE as f32 / TILE as f32;
/// The height of a flight's middle, in tiles.
const FLIGHT_HEIGHT: f32 = 1.5;
const HURT_TICKS: f32 = 24.0;
const SQUASH_TICKS: f32 = 8.0;
/// A tint above 1 brightens a sprite, which shows on a boss of any colour.
const HURT_TINT: Color = Color::linear_rgb(7.0, 3.0, 3.0);

pub(super) fn draw_body(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    tick: Res<TickCount>,
    progress: Res<ObjectiveProgress>,
    boss: Single<(&Boss, &PreviousPosition, &Position)>,
    strikes: Query<&Strike>,
    balls: Query<&Ball>,
) {
    let (boss, previous, &position) = *boss;
    let Some(rules) = &maze.boss else {
        return;
    };
    let ground = drawn_position(&maze, previous, position, canvas.time);
    let is_hurt = progress_since(canvas, *tick, boss.hit_tick, HURT_TICKS) < 1.0;
    let is_attacking = !strikes.is_empty() || balls.iter().any(|ball| ball.warning_ticks > 0);
    let pose = match boss.state {
        _ if is_hurt => BossPose::Hurt,
        BossState::Landed(_) if is_attacking => BossPose::Warning,
        BossState::Landed(_) => BossPose::Idle,
        _ => BossPose::Laughing,
    };

    let mut height = 0.0;
    let mut squash = 0.025 * wave(canvas, 1.3);
    let mut tint = Color::WHITE;
    match boss.state {
        BossState::Flying { ticks_left, .. } => {
            let ticks_left = f32::from(ticks_left) + 1.0 - canvas.time.interpolation;
            let flown = (1.0 - ticks_left / f32::from(FLIGHT_TICKS)).clamp(0.0, 1.0);
            // The root keeps the boss high for most of the way, and then slams it down.
            height = (PI * flown).sin().max(0.0).sqrt();
            draw_landing_mark(canvas, tile_centre(boss.stop), flown);
            // A boss in the air is harmless, and must not hide the duck.
            tint.set_alpha(1.0 - 0.25 * height);
        }
        BossState::Landed(ticks) => {
            squash += 0.2 * (1.0 - ticks as f32 / SQUASH_TICKS).max(0.0);
            let footprint = Rect::from_center_size(ground, Vec2::splat(FOOTPRINT));
            canvas.fill_rect(Layer::GroundEffects, footprint, DANGER.with_alpha(0.18));
        }
        BossState::TakingOff => {}
    }
    if is_hurt && cycle(canvas, 3.0) <= 0.5 {
        tint = HURT_TINT;
    }

    let up = canvas.screen_up();
    let shadow = canvas.draw_sprite(Layer::GroundEffects, SpriteId::DISC, ground - up);
    shadow.size(3.0).scale(1.0 - 0.35 * height);
    shadow.tint(Color::BLACK.with_alpha(0.5)).stretch.y = 0.4;

    let raised = ground + up * (0.2 + FLIGHT_HEIGHT * height);
    // The boss stays whole on screen even at the map's edge.
    let centre = clamp_inside(raised, Vec2::splat(0.8 * BOSS_SIZE), canvas.visible_area);
    let tremble = match pose {
        BossPose::Warning | BossPose::Hurt => 0.05 * wave(canvas, 7.0),
        _ => 0.1 * height * wave(canvas, 1.0),
    };
    let body = canvas.draw_sprite(Layer::Effects, boss_sprite(rules.kind, pose), centre);
    body.size(BOSS_SIZE).rotate(tremble).tint(tint);
    body.stretch = Vec2::new(1.0 + squash, 1.0 - squash);
    draw_health(canvas, centre + up * (BOSS_SIZE / 2.0 + 0.25), &progress);
    if boss.is_landed() {
        point_at_switches(canvas, &maze, boss.stop);
    }
}

/// Shows which switches work the door that a boss is standing on, since the boss hides that door.
fn point_at_switches(canvas: &mut Canvas, maze: &Maze, stop: IVec2) {
    let MazeTerrain::ColouredDoor { colour, .. } = maze.terrain[stop] else {
        return;
    };
    let at_feet = tile_centre(stop) - canvas.screen_up() * 1.3;
    canvas.draw_sprite(Layer::Effects, SWITCHES.offset(colour as usize), at_feet);
    for (tile, &terrain) in maze.terrain.iter() {
        if terrain == MazeTerrain::Switch(colour) {
            draw_highlight(canvas, tile_centre(tile));
        }
    }
}

/// Draws a target whose middle fills as the boss comes down.
fn draw_landing_mark(canvas: &mut Canvas, centre: Vec2, flown: f32) {
    let size = FOOTPRINT + 0.7;
    let angle = cycle(canvas, 0.25) * TAU;
    canvas
        .draw_sprite(Layer::GroundEffects, SpriteId::DISC, centre)
        .size(size)
        .scale(0.9 * flown)
        .tint(DANGER.with_alpha(0.4));
    canvas
        .draw_sprite(Layer::Objects, LANDING_MARK, centre)
        .size(size)
        .rotate(angle)
        .tint(WARNING);
}

/// Draws a heart for each hit that the boss can still take, and a broken one for each it has taken.
fn draw_health(canvas: &mut Canvas, centre: Vec2, progress: &ObjectiveProgress) {
    let count = progress.total as f32;
    let spacing = (4.5 / count).min(0.7);
    let centre = clamp_inside(centre, Vec2::new(count * spacing, 0.8), canvas.visible_area);
    let right = canvas.screen_up().yx();
    for index in 0..progress.total {
        let sprite = if index < progress.remaining {
            HEART
        } else {
            LOST_HEART
        };
        let offset = right * (index as f32 - (count - 1.0) / 2.0) * spacing;
        canvas
            .draw_sprite(Layer::Effects, sprite, centre + offset)
            .size(0.68);
    }
}
