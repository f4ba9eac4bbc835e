//! Each seat's duck or enemy. Size, shape and hat say who is who, as well as colour.

use bevy::prelude::*;

use super::super::{
    actors::walking_frame,
    partners::{HATTED_SIZE, stand},
};
use crate::{
    games::duckman::{
        maze::Maze,
        pecking_order::{
            rivals::{Form, Rival},
            rounds::Bout,
            rules::MatchRules,
        },
    },
    grid::{
        motion::{Previous, Stopped},
        seats::Seat,
        space::{Direction, Position},
        tick::{TICKS_PER_SECOND, TickCount},
    },
    view::{
        canvas::{Canvas, Layer, Picture, glide, with_twin},
        party::{self, Pose},
        theme::NIGHT,
    },
};

const BIG_SIZE: f32 = 3.0;
const WARNING_TICKS: u16 = 3 * TICKS_PER_SECOND as u16 / 2;
const EGG_BAR: Vec2 = Vec2::new(2.0, 0.22);

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (maze, bout, rules, tick): (Res<Maze>, Res<Bout>, Res<MatchRules>, Res<TickCount>),
    rivals: Query<(&Seat, &Rival, &Previous, &Position, &Direction, &Stopped)>,
) {
    let mut spots = Vec::new();
    for (&seat, rival, previous, &position, &facing, &stopped) in &rivals {
        let at = glide(&maze.ground, previous.0, position, canvas.now.blend);
        let duck = party::picture(seat, Pose::Walking).plus(walking_frame(facing, stopped, *tick));
        let wobble = (canvas.now.seconds * 5.0) as usize % 2;
        let enemy = party::picture(seat, Pose::Enemy).plus(2 * party::facing_set(facing) + wobble);
        spots.push((seat, at));
        for at in with_twin(&maze.ground, at) {
            match rival.form {
                Form::Small => _ = stand(canvas, Layer::Foes, duck, at, HATTED_SIZE),
                Form::Safe(_) => {
                    stand(canvas, Layer::Foes, duck, at, HATTED_SIZE);
                    canvas.stamp(Layer::Faces, party::BUBBLE, at).size(2.1);
                }
                Form::Growing(left) => {
                    let grown = 1.0 - f32::from(left) / f32::from(rules.growing_ticks.max(1));
                    stand(canvas, Layer::Hero, duck, at, BIG_SIZE)
                        .scale((HATTED_SIZE / BIG_SIZE).lerp(1.0, grown));
                }
                Form::Big(left) => draw_big(canvas, (seat, duck), at, left, &rules),
                // The round is over, so it will not be setting off.
                Form::Waiting(_) if bout.result.is_some() => {}
                Form::Waiting(_) => {
                    _ = stand(canvas, Layer::Hero, enemy, at, HATTED_SIZE)
                        .tint(Color::WHITE.with_alpha(0.6))
                }
                Form::Enemy => _ = stand(canvas, Layer::Foes, enemy, at, HATTED_SIZE),
            }
        }
        if matches!(rival.form, Form::Waiting(_))
            && bout.result.is_none()
            && canvas.now.beat.is_none()
        {
            party::tag(
                canvas,
                seat,
                at,
                if at.y < canvas.visible.center().y {
                    Vec2::Y
                } else {
                    Vec2::NEG_Y
                },
            );
        }
    }
    party::point_out(canvas, &spots);
}

/// A big duck, with the time that she has left under her. She is drawn behind the others, or she would hide her prey.
fn draw_big(
    canvas: &mut Canvas,
    (seat, duck): (Seat, Picture),
    at: Vec2,
    left: u16,
    rules: &MatchRules,
) {
    let spin = if canvas.theme.calm {
        0.0
    } else {
        canvas.now.seconds * 2.0
    };
    let tint = if left <= WARNING_TICKS {
        Color::WHITE
    } else {
        party::colour(seat)
    };
    canvas
        .stamp(Layer::Things, party::AURA, at)
        .size(BIG_SIZE + 0.8)
        .turn(spin)
        .tint(tint.with_alpha(0.85));
    stand(canvas, Layer::Hero, duck, at, BIG_SIZE);
    let (bar, fullness) = (
        at - Vec2::Y * 1.35,
        f32::from(left) / f32::from(rules.big_ticks.max(1)),
    );
    canvas.fill(
        Layer::Effects,
        Rect::from_center_size(bar, EGG_BAR + 0.14),
        NIGHT,
    );
    canvas.fill(
        Layer::Curtain,
        Rect::from_center_size(bar, EGG_BAR * Vec2::new(fullness, 1.0)),
        tint,
    );
}
