//! The sleepers, the stack, and the ring that tells a hunter from them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{ASLEEP, AWAKE, EDIBLE, QUACK, SHOCK, SNORE, course::Lighting, ticks_since};
use crate::{
    games::duckman::{
        enemies::{Edible, ReleaseTimer},
        hunters::Hunter,
        maze::Maze,
        overflow::{
            quack::Quacks,
            rules::RunRules,
            sleepers::Sleeper,
            stack::{Follower, Stack},
        },
        player::Player,
    },
    grid::{motion::Previous, space::Position, tick::TickCount},
    view::{
        canvas::{Canvas, Layer, Picture, glide, in_tiles},
        theme::NIGHT,
    },
};

const SIZE: f32 = 1.15;
/// How long a sleeper takes to hop from its bed into the line.
const HOP_TICKS: f32 = 9.0;
/// For this long before an egg wears off, the stack shows its own colours again.
pub(super) const WARNING_TICKS: u32 = 40;

pub(super) fn draw_sleepers(
    InMut(canvas): InMut<Canvas>,
    lighting: Lighting,
    sleepers: Query<(&Position, &Sleeper)>,
) {
    let light = lighting.at(canvas);
    for (&bed, Sleeper(mark)) in &sleepers {
        let (at, visible) = (in_tiles(bed), light(in_tiles(bed)).0);
        canvas
            .stamp(Layer::Things, ASLEEP.plus(mark.0), at)
            .size(SIZE)
            .tint(Color::WHITE.with_alpha(visible));
        if mark.0 % 2 == 0 {
            let age = if canvas.theme.calm {
                0.4
            } else {
                (canvas.now.seconds / 2.0 + mark.0 as f32 / 7.0).fract()
            };
            let snore = canvas.stamp(Layer::Effects, SNORE, at + Vec2::splat(0.35 + 0.4 * age));
            snore
                .size(0.45)
                .tint(Color::WHITE.with_alpha(visible * (1.0 - age * age)));
        }
    }
}

pub(super) fn draw_followers(
    InMut(canvas): InMut<Canvas>,
    (maze, stack, tick): (Res<Maze>, Res<Stack>, Res<TickCount>),
    followers: Query<(&Follower, &Previous, &Position)>,
) {
    let is_calm = canvas.theme.calm;
    for (place, (follower, previous, &position)) in followers.iter_many(&stack.line).enumerate() {
        let (mark, hop) = (
            follower.mark.0,
            (ticks_since(canvas, *tick, follower.woke_at) / HOP_TICKS).min(1.0),
        );
        let height = if is_calm { 0.0 } else { 0.8 * (hop * PI).sin() };
        let in_line = glide(&maze.ground, previous.0, position, canvas.now.blend);
        let at = in_tiles(follower.bed).lerp(in_line, hop) + canvas.up() * height;
        // One that cannot touch her yet is small, so that it does not look like a near miss.
        let scale = if follower.is_in_line { 1.0 } else { 0.75 };
        let awake = AWAKE[if is_calm { 0 } else { (tick.0 / 5 + place) % 2 }].plus(mark);
        let mut draw = |picture, part: f32| {
            _ = canvas
                .stamp(Layer::Things, picture, at)
                .size(SIZE)
                .scale(scale * part)
        };
        match stack.edible {
            0 => draw(awake, 1.0),
            1..=WARNING_TICKS => {
                draw(awake, 1.1);
                draw(
                    EDIBLE.plus(mark),
                    if is_calm || stack.edible / 4 % 2 == 0 {
                        0.7
                    } else {
                        1.0
                    },
                );
            }
            _ => draw(EDIBLE.plus(mark), 1.0),
        }
    }
}

type Hunting<'a> = (
    &'a Hunter,
    &'a Previous,
    &'a Position,
    &'a Edible,
    &'a ReleaseTimer,
);

/// A dark disc in a white ring keeps a hunter plain to see in a long stack, and against red walls.
pub(super) fn mark_hunters(
    InMut(canvas): InMut<Canvas>,
    (maze, run, quacks): (Res<Maze>, Res<RunRules>, Res<Quacks>),
    duck: Single<&Position, With<Player>>,
    hunters: Query<Hunting>,
) {
    for (hunter, previous, &position, edible, release) in &hunters {
        if edible.0 > 0 || !release.is_over() || hunter.is_homing() {
            continue;
        }
        let at = glide(&maze.ground, previous.0, position, canvas.now.blend);
        canvas
            .stamp(Layer::Hero, Picture::DISC, at)
            .size(1.8)
            .tint(NIGHT);
        canvas.stamp(Layer::Hero, SHOCK, at).size(2.0);
        if quacks.left > 0 && run.quack.reaches(**duck, position) {
            canvas
                .stamp(Layer::Effects, QUACK, at + Vec2::splat(0.8))
                .size(0.9);
        }
    }
}
