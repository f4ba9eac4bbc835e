//! The sleepers, the stack, and the ring that tells a hunter from them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{ASLEEP, AWAKE, EDIBLE, QUACK, SHOCK, SNORE, course::RebuildSweep, ticks_since};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{Edible, Player, ReleaseTimer},
        maze::Maze,
        modes::overflow::{
            quack::Quacks,
            rules::RunRules,
            sleepers::Sleeper,
            stack::{Follower, Stack},
        },
    },
    grid::{
        sim::tick::TickCount,
        space::{movement::PreviousPosition, position::Position},
    },
    view::{
        rendering::canvas::{Canvas, Layer, SpriteId, interpolate_position, position_in_tiles},
        theme::NAVY,
    },
};

const SIZE: f32 = 1.15;
/// How long a sleeper takes to hop from its bed into the line.
const HOP_TICKS: f32 = 9.0;
/// For this long before an egg wears off, the stack shows its own colours again.
pub(super) const WARNING_TICKS: u32 = 40;

pub(super) fn draw_sleepers(
    InMut(canvas): InMut<Canvas>,
    lighting: RebuildSweep,
    sleepers: Query<(&Position, &Sleeper)>,
) {
    let light = lighting.at(canvas);
    for (&bed, Sleeper(mark)) in &sleepers {
        let (at, visible) = (position_in_tiles(bed), light(position_in_tiles(bed)).0);
        canvas
            .draw_sprite(Layer::Objects, ASLEEP.offset(mark.0), at)
            .size(SIZE)
            .tint(Color::WHITE.with_alpha(visible));
        if mark.0 % 2 == 0 {
            let age = if canvas.theme.reduced_motion {
                0.4
            } else {
                (canvas.time.seconds / 2.0 + mark.0 as f32 / 7.0).fract()
            };
            let snore =
                canvas.draw_sprite(Layer::Effects, SNORE, at + Vec2::splat(0.35 + 0.4 * age));
            snore
                .size(0.45)
                .tint(Color::WHITE.with_alpha(visible * (1.0 - age * age)));
        }
    }
}

pub(super) fn draw_followers(
    InMut(canvas): InMut<Canvas>,
    (maze, stack, tick): (Res<Maze>, Res<Stack>, Res<TickCount>),
    followers: Query<(&Follower, &PreviousPosition, &Position)>,
) {
    let is_calm = canvas.theme.reduced_motion;
    for (place, (follower, previous, &position)) in
        followers.iter_many(&stack.followers).enumerate()
    {
        let (mark, hop) = (
            follower.punctuation.0,
            (ticks_since(canvas, *tick, follower.woke_at) / HOP_TICKS).min(1.0),
        );
        let height = if is_calm { 0.0 } else { 0.8 * (hop * PI).sin() };
        let in_line = interpolate_position(
            &maze.terrain,
            previous.0,
            position,
            canvas.time.interpolation,
        );
        let at =
            position_in_tiles(follower.slept_at).lerp(in_line, hop) + canvas.screen_up() * height;
        // One that cannot touch her yet is small, so that it does not look like a near miss.
        let scale = if follower.is_in_line { 1.0 } else { 0.75 };
        let awake = AWAKE[if is_calm { 0 } else { (tick.0 / 5 + place) % 2 }].offset(mark);
        let mut draw = |picture, part: f32| {
            _ = canvas
                .draw_sprite(Layer::Objects, picture, at)
                .size(SIZE)
                .scale(scale * part)
        };
        match stack.edible_ticks {
            0 => draw(awake, 1.0),
            1..=WARNING_TICKS => {
                draw(awake, 1.1);
                draw(
                    EDIBLE.offset(mark),
                    if is_calm || stack.edible_ticks / 4 % 2 == 0 {
                        0.7
                    } else {
                        1.0
                    },
                );
            }
            _ => draw(EDIBLE.offset(mark), 1.0),
        }
    }
}

type HunterMarkerData<'a> = (
    &'a ArcadeAi,
    &'a PreviousPosition,
    &'a Position,
    &'a Edible,
    &'a ReleaseTimer,
);

/// A dark disc in a white ring keeps a hunter plain to see in a long stack, and against red walls.
pub(super) fn mark_hunters(
    InMut(canvas): InMut<Canvas>,
    (maze, run, quacks): (Res<Maze>, Res<RunRules>, Res<Quacks>),
    duck: Single<&Position, With<Player>>,
    hunters: Query<HunterMarkerData>,
) {
    for (hunter, previous, &position, edible, release) in &hunters {
        if edible.0 > 0 || !release.is_over() || hunter.is_returning_home() {
            continue;
        }
        let at = interpolate_position(
            &maze.terrain,
            previous.0,
            position,
            canvas.time.interpolation,
        );
        canvas
            .draw_sprite(Layer::Player, SpriteId::DISC, at)
            .size(1.8)
            .tint(NAVY);
        canvas.draw_sprite(Layer::Player, SHOCK, at).size(2.0);
        if quacks.left > 0 && run.quack.reaches(**duck, position) {
            canvas
                .draw_sprite(Layer::Effects, QUACK, at + Vec2::splat(0.8))
                .size(0.9);
        }
    }
}
