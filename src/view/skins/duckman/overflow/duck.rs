//! Draws the duck with its effects: the speed trail, the daze, the quack and the egg's timer.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    sprites::{DIZZY_STAR, GLOW, SHOCKWAVE},
    timing::{EDIBLE_WARNING_TICKS, ticks_since},
};
use crate::{
    games::duckman::{
        components::Player,
        maze::Maze,
        modes::overflow::{
            resources::{Daze, Quacks, Stack, Streak},
            rules::RunRules,
            trail::Trail,
        },
        rules::{MazeRules, RoundParams},
    },
    grid::{
        sim::{game_reader::GameReader, tick::TickCount},
        space::{
            movement::PreviousPosition,
            position::{Position, TILE},
        },
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, position_in_tiles},
        skins::duckman::{
            actors,
            animation::drawn_position,
            sprites::{DYING_DUCK, EDIBLE_COLOUR, SPRITE_SIZE},
        },
        theme::{GOLD, NAVY, WARNING},
    },
};

/// The length of the speed trail at top speed, in hundredths of a tile.
const MAX_SPEED_TRAIL: i32 = 5 * TILE;
/// The speed trail starts this far behind the duck, or it would blur the duck's outline.
const SPEED_TRAIL_GAP: i32 = 80;
const SPEED_TRAIL_PUFFS: i32 = 14;
const DIZZY_STAR_COUNT: u32 = 3;
const SHOCKWAVE_TICKS: f32 = 12.0;
const SHOCKWAVE_SPRITE_SIZE: f32 = 4.0;
const EGG_TIMER_SIZE: Vec2 = Vec2::new(1.8, 0.22);

pub(super) fn draw_duck_and_effects(game: &mut GameReader, canvas: &mut Canvas) {
    game.inspect(draw_speed_trail, &mut *canvas);
    if game.world().resource::<Daze>().is_active() {
        game.inspect(draw_dazed_duck, &mut *canvas);
    } else {
        game.inspect(actors::draw_duck, &mut *canvas);
    }
    game.inspect(draw_quack, &mut *canvas);
    game.inspect(draw_egg_timer, canvas);
}

/// Draws a glow along the duck's recent path. It gets longer as the duck speeds up.
fn draw_speed_trail(
    InMut(canvas): InMut<Canvas>,
    rules: Res<MazeRules>,
    streak: Res<Streak>,
    trail: Res<Trail>,
) {
    let length = MAX_SPEED_TRAIL * streak.speed_percent(&rules) / 100;
    let is_moving = trail.growth > 0;
    if length == 0 || !is_moving || canvas.theme.reduced_motion {
        return;
    }
    // The duck is drawn between two ticks, which is a little short of the trail's end.
    let not_yet_shown = (trail.growth as f32 * (1.0 - canvas.time.interpolation)) as i32;
    let start = trail.length - not_yet_shown - SPEED_TRAIL_GAP;
    for index in 0..SPEED_TRAIL_PUFFS {
        let position = trail.position_at(start - length * index / SPEED_TRAIL_PUFFS);
        let strength = 1.0 - index as f32 / SPEED_TRAIL_PUFFS as f32;
        canvas
            .draw_sprite(Layer::GroundEffects, GLOW, position_in_tiles(position))
            .size(1.3)
            .scale(0.5 + strength / 2.0)
            .tint(GOLD.with_alpha(0.5 * strength));
    }
}

/// Draws the duck lying down, with stars circling it.
fn draw_dazed_duck(
    InMut(canvas): InMut<Canvas>,
    duck: Single<&Position, With<Player>>,
    daze: Res<Daze>,
    run: Res<RunRules>,
) {
    let centre = position_in_tiles(**duck);
    canvas
        .draw_player(Layer::Player, DYING_DUCK.offset(1), centre)
        .size(SPRITE_SIZE * 1.15);

    let spin = if canvas.theme.reduced_motion {
        0.0
    } else {
        canvas.time.seconds * 5.0
    };
    // The stars go out one by one, which tells the player when the duck will move again.
    let stars_left = (DIZZY_STAR_COUNT * daze.ticks_left).div_ceil(u32::from(run.daze_ticks) + 1);
    for star in 0..stars_left {
        let angle = spin + star as f32 * TAU / DIZZY_STAR_COUNT as f32;
        canvas
            .draw_sprite(
                Layer::Effects,
                DIZZY_STAR,
                centre + Vec2::from_angle(angle) * 0.9,
            )
            .size(0.6);
    }
}

/// Draws a ring that spreads to the edge of the latest quack's reach.
fn draw_quack(
    InMut(canvas): InMut<Canvas>,
    quacks: Res<Quacks>,
    run: Res<RunRules>,
    tick: Res<TickCount>,
) {
    let Some((quack_tick, position)) = quacks.last else {
        return;
    };
    let progress = ticks_since(canvas, *tick, quack_tick) / SHOCKWAVE_TICKS;
    if progress >= 1.0 {
        return;
    }
    let diameter = 2.0 * f32::from(run.quack.reach) / TILE as f32;
    let spread = if canvas.theme.reduced_motion {
        1.0
    } else {
        1.0 - (1.0 - progress).powi(3)
    };
    canvas
        .draw_sprite(Layer::Effects, SHOCKWAVE, position_in_tiles(position))
        .size(SHOCKWAVE_SPRITE_SIZE)
        .scale(spread * diameter / SHOCKWAVE_SPRITE_SIZE)
        .tint(GOLD.with_alpha(1.0 - progress * progress));
}

/// Draws a bar under the duck that shows how much longer the stack can be eaten.
fn draw_egg_timer(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    params: Res<RoundParams>,
    stack: Res<Stack>,
    duck: Single<(&PreviousPosition, &Position), With<Player>>,
) {
    if !stack.can_be_eaten() {
        return;
    }
    let (previous, &position) = *duck;
    let centre = drawn_position(&maze, previous, position, canvas.time) - canvas.screen_up() * 0.9;
    // Eating egg carriers can take the time above that of one egg.
    let fraction_left = (stack.edible_ticks as f32 / params.edible_ticks.max(1) as f32).min(1.0);
    let is_running_out = stack.edible_ticks <= EDIBLE_WARNING_TICKS;
    let colour = if is_running_out {
        WARNING
    } else {
        EDIBLE_COLOUR
    };

    let background = Rect::from_center_size(centre, EGG_TIMER_SIZE + 0.14);
    canvas.fill_rect(Layer::Faces, background, NAVY);
    let bar = canvas.draw_sprite(Layer::Effects, SpriteId::SQUARE, centre);
    bar.tint = colour;
    bar.stretch = EGG_TIMER_SIZE * Vec2::new(fraction_left, 1.0);
}
