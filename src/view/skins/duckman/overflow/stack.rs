//! Draws the sleepers, the stack, and the markers that tell hunters apart from them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    sprites::{EDIBLE_FOLLOWERS, FOLLOWERS, QUACK, SHOCKWAVE, SLEEPERS, SNORE},
    sweep::RebuildSweep,
    timing::{EDIBLE_WARNING_TICKS, ticks_since},
};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{Edible, Player, ReleaseTimer},
        maze::Maze,
        modes::overflow::{
            components::{Follower, Punctuation, Sleeper},
            resources::{Quacks, Stack},
            rules::RunRules,
        },
    },
    grid::{
        sim::tick::TickCount,
        space::{movement::PreviousPosition, position::Position},
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{Canvas, Layer, position_in_tiles},
        skins::duckman::animation::drawn_position,
        theme::NAVY,
    },
};

/// The size of a sleeper or a follower, in tiles.
const PUNCTUATION_SIZE: f32 = 1.15;
/// A sleeper that wakes takes this long to hop into the line.
const HOP_TICKS: f32 = 9.0;

pub(super) fn draw_sleepers(
    InMut(canvas): InMut<Canvas>,
    sweep: RebuildSweep,
    sleepers: Query<(&Position, &Sleeper)>,
) {
    let light_at = sweep.lighting(canvas);
    for (&position, &Sleeper(Punctuation(mark))) in &sleepers {
        let centre = position_in_tiles(position);
        let opacity = light_at(centre).opacity;
        canvas
            .draw_sprite(Layer::Objects, SLEEPERS.offset(mark), centre)
            .size(PUNCTUATION_SIZE)
            .tint(Color::WHITE.with_alpha(opacity));

        // Only some sleepers snore, and not in step, or a row of them would be too busy.
        if mark % 2 == 0 {
            let age = if canvas.theme.reduced_motion {
                0.4
            } else {
                (canvas.time.seconds / 2.0 + mark as f32 / 7.0).fract()
            };
            canvas
                .draw_sprite(
                    Layer::Effects,
                    SNORE,
                    centre + Vec2::splat(0.35 + 0.4 * age),
                )
                .size(0.45)
                .tint(Color::WHITE.with_alpha(opacity * (1.0 - age * age)));
        }
    }
}

pub(super) fn draw_followers(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    stack: Res<Stack>,
    tick: Res<TickCount>,
    followers: Query<(&Follower, &PreviousPosition, &Position)>,
) {
    let is_still = canvas.theme.reduced_motion;
    let line = followers.iter_many(&stack.followers);
    for (index, (follower, previous, &position)) in line.enumerate() {
        // The rules put a woken sleeper in line at once, but it is drawn hopping there.
        let hop = (ticks_since(canvas, *tick, follower.woke_at) / HOP_TICKS).min(1.0);
        let hop_height = if is_still {
            0.0
        } else {
            0.8 * (hop * PI).sin()
        };
        let place_in_line = drawn_position(&maze, previous, position, canvas.time);
        let on_ground = position_in_tiles(follower.slept_at).lerp(place_in_line, hop);
        let centre = on_ground + canvas.screen_up() * hop_height;

        // A follower that cannot catch the duck yet is small, so it does not look like a near miss.
        let scale = if follower.is_in_line { 1.0 } else { 0.75 };
        let frame = if is_still {
            0
        } else {
            (tick.0 / 5 + index) % 2
        };
        let normal_sprite = FOLLOWERS[frame].offset(follower.punctuation.0);
        let edible_sprite = EDIBLE_FOLLOWERS.offset(follower.punctuation.0);
        let mut draw = |sprite, relative_scale: f32| {
            canvas
                .draw_sprite(Layer::Objects, sprite, centre)
                .size(PUNCTUATION_SIZE)
                .scale(scale * relative_scale);
        };
        match stack.edible_ticks {
            0 => draw(normal_sprite, 1.0),
            // As a warning, the usual sprite shows around an edible one that flickers in size.
            ticks @ 1..=EDIBLE_WARNING_TICKS => {
                let is_shrunk = is_still || ticks / 4 % 2 == 0;
                draw(normal_sprite, 1.1);
                draw(edible_sprite, if is_shrunk { 0.7 } else { 1.0 });
            }
            _ => draw(edible_sprite, 1.0),
        }
    }
}

/// Draws a dark disc with a white ring behind each dangerous hunter.
///
/// That keeps a hunter easy to see within a long stack, and against red walls.
pub(super) fn draw_hunter_markers(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    run: Res<RunRules>,
    quacks: Res<Quacks>,
    duck: Single<&Position, With<Player>>,
    hunters: Query<(
        &ArcadeAi,
        &PreviousPosition,
        &Position,
        &Edible,
        &ReleaseTimer,
    )>,
) {
    for (ai, previous, &position, edible, release) in &hunters {
        if edible.0 > 0 || !release.is_over() || ai.is_returning_home() {
            continue;
        }
        let centre = drawn_position(&maze, previous, position, canvas.time);
        canvas
            .draw_sprite(Layer::Player, SpriteId::DISC, centre)
            .size(1.8)
            .tint(NAVY);
        canvas
            .draw_sprite(Layer::Player, SHOCKWAVE, centre)
            .size(2.0);
        // The quack's icon shows that a quack would reach this hunter.
        if quacks.left > 0 && run.quack.reaches(**duck, position) {
            canvas
                .draw_sprite(Layer::Effects, QUACK, centre + Vec2::splat(0.8))
                .size(0.9);
        }
    }
}
