//! The short scenes between mazes. Each draws one moment, from the time alone.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    part,
    theatre::{ACTOR, EnemyPose, StageFacing, Theatre, WINGS},
};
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
            DYING, SCARED_FACE,
            maze::scenery::{FULL_STOP, ONE_BRACKET, ONE_PARENTHESIS},
        },
    },
};

pub(crate) const SECONDS: f32 = 4.0;
const MAZES_BETWEEN: u32 = 2;

pub(crate) struct Interlude {
    title: &'static str,
    play: fn(&mut Theatre),
    /// With reduced motion only these two moments are shown: the danger, and the joke.
    stills: [f32; 2],
}

static INTERLUDES: [Interlude; 3] = [
    Interlude {
        title: "Full Stop",
        play: full_stop,
        stills: [1.0, 3.15],
    },
    Interlude {
        title: "Syntax Error",
        play: syntax_error,
        stills: [0.7, 3.5],
    },
    Interlude {
        title: "Caps Lock",
        play: caps_lock,
        stills: [0.8, 3.0],
    },
];

pub(crate) fn after(round: u32) -> Option<&'static Interlude> {
    let turn = (round / MAZES_BETWEEN)
        .checked_sub(1)
        .filter(|_| round.is_multiple_of(MAZES_BETWEEN))?;
    Some(&INTERLUDES[turn as usize % INTERLUDES.len()])
}

pub(crate) fn draw(game: &Game, canvas: &mut Canvas, elapsed: f32) {
    let Some(interlude) = after(game.round()) else {
        return;
    };
    let now = if canvas.theme.reduced_motion {
        interlude.stills[usize::from(elapsed > 0.4 * SECONDS)]
    } else {
        elapsed
    };
    let venue = game
        .world()
        .resource::<Maze>()
        .look
        .place
        .unwrap_or(MazeSetting::Pond);
    (interlude.play)(&mut Theatre::new(canvas, interlude.title, venue, now));
}

/// The pack runs into an enormous dot, and the duck rolls it over them.
fn full_stop(theatre: &mut Theatre) {
    let now = theatre.now;
    let (fallen, rolled) = (part(now, 1.05, 1.3), part(now, 2.3, 3.9));
    let dot = vec2(1.6 - 12.5 * rolled, 8.5 * (1.0 - fallen * fallen));
    if fallen > 0.0 {
        theatre.stand(FULL_STOP, dot, 3.6);
    }
    let x = (-WINGS).lerp(5.2, part(now, 0.0, 1.15))
        - 0.9 * part(now, 2.1, 2.3)
        - 1.3 * part(now, 2.3, 2.6);
    let facing = if now < 1.4 {
        StageFacing::Right
    } else {
        StageFacing::Left
    };
    theatre.duck(Vec2::X * x, ACTOR, facing, !(1.15..2.1).contains(&now));
    for (place, kind) in [(0.0, Chase), (1.0, Ambush), (2.0, Wander), (3.0, Wall)] {
        let (running, stop) = (
            -WINGS - 2.2 * place + 10.0 * (now - 0.45),
            -0.7 - 1.3 * place,
        );
        let (mood, shape) = if running < stop {
            (EnemyPose::Fierce(StageFacing::Right), Vec2::ONE)
        } else if dot.x > stop + 1.4 {
            (EnemyPose::Dazed, vec2(0.58, 1.2))
        } else {
            (EnemyPose::Dazed, vec2(0.75, 0.3))
        };
        theatre.enemy(kind, Vec2::X * running.min(stop), mood, shape);
    }
    match now {
        1.3..2.1 => theatre.say("BONK!", vec2(-2.4, 3.4), 1.0),
        2.7.. => theatre.say("End of sentence.", vec2(2.8, 3.0), 0.7),
        _ => {}
    }
}

/// Two enemies charge, the duck flies up, and they come out of the crash with each other's halves.
fn syntax_error(theatre: &mut Theatre) {
    let now = theatre.now;
    let height = 2.9 * (part(now, 0.85, 1.05) - part(now, 2.1, 2.4));
    if (0.45..0.85).contains(&now) {
        theatre.stand(DYING, Vec2::ZERO, ACTOR);
    } else {
        theatre.duck(Vec2::Y * height, ACTOR, StageFacing::Audience, now > 0.85);
    }
    for (side, kind, facing) in [
        (-1.0, Wander, StageFacing::Right),
        (1.0, Wall, StageFacing::Left),
    ] {
        if now < 1.15 {
            let x = side * WINGS.lerp(0.6, part(now, 0.0, 1.15));
            theatre.enemy(kind, Vec2::X * x, EnemyPose::Fierce(facing), Vec2::ONE);
        } else if now > 1.7 {
            let thrown = part(now, 1.7, 2.1);
            let at = vec2(side * 4.2 * thrown, (thrown * PI).sin());
            for (half, owner, is_on_right) in [
                (ONE_BRACKET, Wander, side > 0.0),
                (ONE_PARENTHESIS, Wall, side < 0.0),
            ] {
                let tint = theatre.colour_of(owner);
                theatre
                    .stand(half, at, ACTOR)
                    .tint(tint)
                    .rotate(if is_on_right { PI } else { 0.0 });
            }
            theatre.stand(SCARED_FACE, at, ACTOR);
            if now > 2.2 {
                theatre.say("?!", at + Vec2::Y * 2.5, 0.8);
            }
        }
    }
    match now {
        1.15..1.8 => {
            _ = theatre
                .stand(DYING.offset(4), Vec2::NEG_Y * 0.7, 3.8)
                .rotate(now * 14.0)
        }
        2.6.. => theatre.say("A perfect match!", Vec2::Y * 3.6, 0.7),
        _ => {}
    }
}

/// The semicolons chase a very small duck, who comes back in capitals.
fn caps_lock(theatre: &mut Theatre) {
    let now = theatre.now;
    if now < 1.6 {
        let x = (-WINGS).lerp(WINGS + 3.5, part(now, 0.0, 1.5));
        theatre.duck(Vec2::X * x, 1.2, StageFacing::Right, true);
        theatre.say("quack", vec2(x, 1.5), 0.5);
        theatre.enemy(
            Chase,
            Vec2::X * (x - 3.2),
            EnemyPose::Fierce(StageFacing::Right),
            Vec2::ONE,
        );
    } else {
        let x = WINGS.lerp(-WINGS - 4.0, part(now, 1.9, SECONDS));
        theatre.enemy(
            Chase,
            vec2(x, 0.5 * (now * 14.0).sin().abs()),
            EnemyPose::Edible,
            Vec2::ONE,
        );
        theatre.duck(
            vec2(x + 5.0, 0.25 * (now * 7.0).sin().abs()),
            4.8,
            StageFacing::Left,
            true,
        );
        theatre.say("QUACK!", vec2(x + 0.2, 3.6), 1.2);
    }
    if (1.4..2.0).contains(&now) {
        theatre.say("*click*", vec2(5.4, 3.6), 0.7);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interludes_take_turns_after_every_second_maze() {
        let titles = (1..=8).map(|round| after(round).map_or("", |interlude| interlude.title));
        assert!(titles.eq([
            "",
            "Full Stop",
            "",
            "Syntax Error",
            "",
            "Caps Lock",
            "",
            "Full Stop"
        ]));
    }
}
