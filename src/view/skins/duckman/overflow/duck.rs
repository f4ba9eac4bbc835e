//! The duck, and what goes with her: her wake, her quack, her daze, and the count of a meal.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{DIZZY, GLOW, SHOCK, billboard, dim_billboard, stack::WARNING_TICKS, ticks_since};
use crate::{
    games::duckman::{
        components::Player,
        maze::Maze,
        modes::overflow::{
            daze::Daze, quack::Quacks, rules::RunRules, stack::Stack, streak::Streak, trail::Trail,
        },
        resources::EnemyChain,
        rules::{MazeRules, RoundParams},
    },
    grid::{
        sim::{reader::GameReader, tick::TickCount},
        space::{
            movement::PreviousPosition,
            position::{Position, TILE},
        },
    },
    view::{
        rendering::canvas::{Canvas, Layer, SpriteId, interpolate_position, position_in_tiles},
        skins::duckman::{DYING, SPRITE_SIZE, actors},
        theme::{GOLD, NAVY, WARNING, format_number},
    },
};

const LONGEST_WAKE: i32 = 5 * TILE;
/// It starts a little behind her, or it would blur her outline.
const WAKE_GAP: i32 = 80;
const WAKE_PUFFS: i32 = 14;
const SHOCK_TICKS: f32 = 12.0;
const EGG_BAR: Vec2 = Vec2::new(1.8, 0.22);

pub(super) fn draw(game: &mut GameReader, canvas: &mut Canvas) {
    game.inspect(draw_wake, &mut *canvas);
    if game.world().resource::<Daze>().is_active() {
        game.inspect(draw_dazed, &mut *canvas);
    } else {
        game.inspect(actors::draw_duck, &mut *canvas);
    }
    game.inspect(draw_quack, &mut *canvas);
    game.inspect(draw_meal, canvas);
}

fn draw_wake(
    InMut(canvas): InMut<Canvas>,
    (rules, streak, trail): (Res<MazeRules>, Res<Streak>, Res<Trail>),
) {
    let length = LONGEST_WAKE * streak.speed_percent(&rules) / 100;
    if length == 0 || trail.growth <= 0 || canvas.theme.reduced_motion {
        return;
    }
    let duck = trail.length - (trail.growth as f32 * (1.0 - canvas.time.interpolation)) as i32;
    for puff in 0..WAKE_PUFFS {
        let (at, left) = (
            trail.point(duck - WAKE_GAP - length * puff / WAKE_PUFFS),
            1.0 - puff as f32 / WAKE_PUFFS as f32,
        );
        canvas
            .draw_sprite(Layer::Scenery, GLOW, position_in_tiles(at))
            .size(1.3)
            .scale(0.5 + left / 2.0)
            .tint(GOLD.with_alpha(0.5 * left));
    }
}

fn draw_dazed(
    InMut(canvas): InMut<Canvas>,
    duck: Single<&Position, With<Player>>,
    (daze, run): (Res<Daze>, Res<RunRules>),
) {
    let (at, spin) = (
        position_in_tiles(**duck),
        if canvas.theme.reduced_motion {
            0.0
        } else {
            canvas.time.seconds * 5.0
        },
    );
    canvas
        .draw_sprite(Layer::Player, DYING.offset(1), at)
        .size(SPRITE_SIZE * 1.15);
    // The stars go out one by one, so that she is not off before the player is ready.
    for star in 0..(3 * daze.ticks_left).div_ceil(u32::from(run.daze_ticks) + 1) {
        canvas
            .draw_sprite(
                Layer::Effects,
                DIZZY,
                at + Vec2::from_angle(spin + star as f32 * TAU / 3.0) * 0.9,
            )
            .size(0.6);
    }
}

fn draw_quack(
    InMut(canvas): InMut<Canvas>,
    (quacks, run, tick): (Res<Quacks>, Res<RunRules>, Res<TickCount>),
) {
    let Some((quacked, at)) = quacks.last else {
        return;
    };
    let age = ticks_since(canvas, *tick, quacked) / SHOCK_TICKS;
    if age < 1.0 {
        let width = 2.0 * f32::from(run.quack.reach) / TILE as f32;
        let spread = if canvas.theme.reduced_motion {
            1.0
        } else {
            1.0 - (1.0 - age).powi(3)
        };
        let ring = canvas
            .draw_sprite(Layer::Effects, SHOCK, position_in_tiles(at))
            .size(4.0);
        ring.scale(spread * width / 4.0)
            .tint(GOLD.with_alpha(1.0 - age * age));
    }
}

/// The egg's time under her, and over the pen how many she has eaten on it and what the last was worth.
fn draw_meal(
    InMut(canvas): InMut<Canvas>,
    (maze, rules, tempo): (Res<Maze>, Res<MazeRules>, Res<RoundParams>),
    (stack, in_a_row): (Res<Stack>, Res<EnemyChain>),
    duck: Single<(&PreviousPosition, &Position), With<Player>>,
) {
    if !stack.can_be_eaten() {
        return;
    }
    let (at, up) = (
        interpolate_position(&maze.terrain, duck.0.0, *duck.1, canvas.time.interpolation),
        canvas.screen_up(),
    );
    let fullness = (stack.edible_ticks as f32 / tempo.edible_ticks.max(1) as f32).min(1.0);
    let colour = if stack.edible_ticks <= WARNING_TICKS {
        WARNING
    } else {
        actors::JELLY
    };
    canvas.fill_rect(
        Layer::Faces,
        Rect::from_center_size(at - up * 0.9, EGG_BAR + 0.14),
        NAVY,
    );
    canvas
        .draw_sprite(Layer::Effects, SpriteId::SQUARE, at - up * 0.9)
        .tint(colour)
        .stretch = EGG_BAR * Vec2::new(fullness, 1.0);

    let Some(before) = in_a_row.0.checked_sub(1) else {
        return;
    };
    // In steps, since every size of text costs a font atlas.
    let height = 1.6
        + if canvas.theme.reduced_motion {
            0.0
        } else {
            0.35 * (in_a_row.0 / 8).min(5) as f32
        };
    let spot = billboard(&maze) - up * 0.7;
    dim_billboard(canvas, &maze);
    canvas.draw_text(
        in_a_row.0.to_string(),
        spot + up * height / 2.5,
        height,
        GOLD,
    );
    let points = rules.points.for_enemy(before) * tempo.multiplier;
    canvas.draw_text(
        format!("+{}", format_number(points.into())),
        spot - up * 0.6,
        0.85,
        Color::WHITE,
    );
}
