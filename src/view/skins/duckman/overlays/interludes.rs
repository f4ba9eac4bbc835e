//! The short comic scenes between mazes.
//!
//! A scene keeps no state. It draws each frame from the time alone, and its times are in seconds.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::theatre::{ACTOR_SIZE, EnemyPose, OFFSTAGE_X, StageFacing, Theatre};
use crate::{
    games::duckman::{
        components::EnemyKind::{Ambush, Chase, Wall, Wander},
        level::look::MazeSetting,
        maze::Maze,
    },
    grid::sim::game::Game,
    view::{
        rendering::canvas::Canvas,
        skins::duckman::{
            animation::progress_between,
            scenery::{FULL_STOP, ONE_BRACKET, ONE_PARENTHESIS},
            sprites::{DYING_DUCK, SCARED_FACE},
        },
    },
};

/// How long an interlude lasts.
pub(super) const SECONDS: f32 = 4.0;
const MAZES_PER_INTERLUDE: u32 = 2;

/// One scene.
pub(super) struct Interlude {
    title: &'static str,
    draw: fn(&mut Theatre),
    /// With reduced motion, only the frames at these two times are shown: the set-up and the joke.
    still_times: [f32; 2],
}

static INTERLUDES: [Interlude; 3] = [
    Interlude {
        title: "Full Stop",
        draw: draw_full_stop,
        still_times: [1.0, 3.15],
    },
    Interlude {
        title: "Syntax Error",
        draw: draw_syntax_error,
        still_times: [0.7, 3.5],
    },
    Interlude {
        title: "Caps Lock",
        draw: draw_caps_lock,
        still_times: [0.8, 3.0],
    },
];

/// Returns the interlude that follows this round's maze, if there is one.
pub(super) fn interlude_after(round: u32) -> Option<&'static Interlude> {
    if !round.is_multiple_of(MAZES_PER_INTERLUDE) {
        return None;
    }
    let shown_before = (round / MAZES_PER_INTERLUDE).checked_sub(1)?;
    Some(&INTERLUDES[shown_before as usize % INTERLUDES.len()])
}

pub(super) fn draw_interlude(game: &Game, canvas: &mut Canvas, elapsed: f32) {
    let Some(interlude) = interlude_after(game.round()) else {
        return;
    };
    let now = if canvas.theme.reduced_motion {
        let [set_up, joke] = interlude.still_times;
        if elapsed > 0.4 * SECONDS {
            joke
        } else {
            set_up
        }
    } else {
        elapsed
    };
    let cleared_maze = game.world().resource::<Maze>();
    let setting = cleared_maze.look.place.unwrap_or(MazeSetting::Pond);
    (interlude.draw)(&mut Theatre::new(canvas, interlude.title, setting, now));
}

/// The enemies run into an enormous dot, and the duck rolls it over them.
fn draw_full_stop(theatre: &mut Theatre) {
    let now = theatre.now;
    let fall = progress_between(now, 1.05, 1.3);
    let roll = progress_between(now, 2.3, 3.9);
    let dot = vec2(1.6 - 12.5 * roll, 8.5 * (1.0 - fall * fall));
    if fall > 0.0 {
        theatre.draw_standing(FULL_STOP, dot, 3.6);
    }

    // The duck runs past where the dot will land, turns round, steps up to it and pushes.
    let run_in = (-OFFSTAGE_X).lerp(5.2, progress_between(now, 0.0, 1.15));
    let step_up = 0.9 * progress_between(now, 2.1, 2.3);
    let push = 1.3 * progress_between(now, 2.3, 2.6);
    let facing = if now < 1.4 {
        StageFacing::Right
    } else {
        StageFacing::Left
    };
    let is_moving = !(1.15..2.1).contains(&now);
    theatre.draw_duck(
        Vec2::X * (run_in - step_up - push),
        ACTOR_SIZE,
        facing,
        is_moving,
    );

    // Each enemy runs until it piles into the one in front, and is then rolled flat.
    for (index, kind) in [Chase, Ambush, Wander, Wall].into_iter().enumerate() {
        let running_x = -OFFSTAGE_X - 2.2 * index as f32 + 10.0 * (now - 0.45);
        let crash_x = -0.7 - 1.3 * index as f32;
        let (pose, stretch) = if running_x < crash_x {
            (EnemyPose::Normal(StageFacing::Right), Vec2::ONE)
        } else if dot.x > crash_x + 1.4 {
            (EnemyPose::Dazed, vec2(0.58, 1.2))
        } else {
            (EnemyPose::Dazed, vec2(0.75, 0.3))
        };
        theatre.draw_enemy(kind, Vec2::X * running_x.min(crash_x), pose, stretch);
    }
    match now {
        1.3..2.1 => theatre.draw_speech("BONK!", vec2(-2.4, 3.4), 1.0),
        2.7.. => theatre.draw_speech("End of sentence.", vec2(2.8, 3.0), 0.7),
        _ => {}
    }
}

/// Two enemies charge, the duck flies up, and they come out of the crash with each other's halves.
fn draw_syntax_error(theatre: &mut Theatre) {
    let now = theatre.now;
    let is_startled = (0.45..0.85).contains(&now);
    if is_startled {
        theatre.draw_standing(DYING_DUCK, Vec2::ZERO, ACTOR_SIZE);
    } else {
        let height = 2.9 * (progress_between(now, 0.85, 1.05) - progress_between(now, 2.1, 2.4));
        theatre.draw_duck(
            Vec2::Y * height,
            ACTOR_SIZE,
            StageFacing::Audience,
            now > 0.85,
        );
    }

    for (side, kind, facing) in [
        (-1.0, Wander, StageFacing::Right),
        (1.0, Wall, StageFacing::Left),
    ] {
        if now < 1.15 {
            let x = side * OFFSTAGE_X.lerp(0.6, progress_between(now, 0.0, 1.15));
            theatre.draw_enemy(kind, Vec2::X * x, EnemyPose::Normal(facing), Vec2::ONE);
        } else if now > 1.7 {
            draw_mismatched_enemy(theatre, side);
        }
    }
    match now {
        // A spinning cloud of feathers hides the crash.
        1.15..1.8 => {
            theatre
                .draw_standing(DYING_DUCK.offset(4), Vec2::NEG_Y * 0.7, 3.8)
                .rotate(now * 14.0);
        }
        2.6.. => theatre.draw_speech("A perfect match!", Vec2::Y * 3.6, 0.7),
        _ => {}
    }
}

/// Draws an enemy that is half bracket and half parenthesis, thrown to the left (-1) or right (1).
fn draw_mismatched_enemy(theatre: &mut Theatre, side: f32) {
    let flight = progress_between(theatre.now, 1.7, 2.1);
    let feet = vec2(side * 4.2 * flight, (flight * PI).sin());
    for (sprite, former_owner, is_closing_half) in [
        (ONE_BRACKET, Wander, side > 0.0),
        (ONE_PARENTHESIS, Wall, side < 0.0),
    ] {
        let tint = theatre.colour_of(former_owner);
        theatre
            .draw_standing(sprite, feet, ACTOR_SIZE)
            .tint(tint)
            .rotate(if is_closing_half { PI } else { 0.0 });
    }
    theatre.draw_standing(SCARED_FACE, feet, ACTOR_SIZE);
    if theatre.now > 2.2 {
        theatre.draw_speech("?!", feet + Vec2::Y * 2.5, 0.8);
    }
}

/// A semicolon chases a very small duck off the stage, and the duck comes back in capitals.
fn draw_caps_lock(theatre: &mut Theatre) {
    let now = theatre.now;
    if now < 1.6 {
        let duck_x = (-OFFSTAGE_X).lerp(OFFSTAGE_X + 3.5, progress_between(now, 0.0, 1.5));
        theatre.draw_duck(Vec2::X * duck_x, 1.2, StageFacing::Right, true);
        theatre.draw_speech("quack", vec2(duck_x, 1.5), 0.5);
        let chasing = EnemyPose::Normal(StageFacing::Right);
        theatre.draw_enemy(Chase, Vec2::X * (duck_x - 3.2), chasing, Vec2::ONE);
    } else {
        let enemy_x = OFFSTAGE_X.lerp(-OFFSTAGE_X - 4.0, progress_between(now, 1.9, SECONDS));
        let enemy_hop = 0.5 * (now * 14.0).sin().abs();
        let duck_hop = 0.25 * (now * 7.0).sin().abs();
        theatre.draw_enemy(
            Chase,
            vec2(enemy_x, enemy_hop),
            EnemyPose::Edible,
            Vec2::ONE,
        );
        theatre.draw_duck(vec2(enemy_x + 5.0, duck_hop), 4.8, StageFacing::Left, true);
        theatre.draw_speech("QUACK!", vec2(enemy_x + 0.2, 3.6), 1.2);
    }
    if (1.4..2.0).contains(&now) {
        theatre.draw_speech("*click*", vec2(5.4, 3.6), 0.7);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interludes_take_turns_after_every_second_maze() {
        let titles: Vec<&str> = (1..=8)
            .map(|round| interlude_after(round).map_or("", |interlude| interlude.title))
            .collect();
        assert_eq!(
            titles,
            [
                "",
                "Full Stop",
                "",
                "Syntax Error",
                "",
                "Caps Lock",
                "",
                "Full Stop"
            ]
        );
    }
}
