//! Each seat's duck or enemy. Size, shape and hat say who is who, as well as colour.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::Maze,
        modes::pecking_order::{
            rivals::{Rival, RivalForm},
            rounds::ArenaRound,
            rules::MatchRules,
        },
    },
    grid::{
        sim::{
            seats::Seat,
            tick::{TICKS_PER_SECOND, TickCount},
        },
        space::{
            movement::{PreviousPosition, Stopped},
            position::{Direction, Position},
        },
    },
    view::{
        rendering::{
            canvas::{Canvas, Layer, SpriteId, interpolate_position, with_wrapped_copy},
            party::{self, DuckPose},
        },
        skins::duckman::{
            actors::walking_frame,
            coop::{HATTED_SIZE, stand},
        },
        theme::NAVY,
    },
};

const BIG_SIZE: f32 = 3.0;
const WARNING_TICKS: u16 = 3 * TICKS_PER_SECOND as u16 / 2;
const EGG_BAR: Vec2 = Vec2::new(2.0, 0.22);

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (maze, bout, rules, tick): (Res<Maze>, Res<ArenaRound>, Res<MatchRules>, Res<TickCount>),
    rivals: Query<(
        &Seat,
        &Rival,
        &PreviousPosition,
        &Position,
        &Direction,
        &Stopped,
    )>,
) {
    let mut spots = Vec::new();
    for (&seat, rival, previous, &position, &facing, &stopped) in &rivals {
        let at = interpolate_position(
            &maze.terrain,
            previous.0,
            position,
            canvas.time.interpolation,
        );
        let duck = party::duck_sprite(seat, DuckPose::Walking)
            .offset(walking_frame(facing, stopped, *tick));
        let wobble = (canvas.time.seconds * 5.0) as usize % 2;
        let enemy = party::duck_sprite(seat, DuckPose::Enemy)
            .offset(2 * party::walk_cycle_index(facing) + wobble);
        spots.push((seat, at));
        for at in with_wrapped_copy(&maze.terrain, at) {
            match rival.form {
                RivalForm::Small => _ = stand(canvas, Layer::Enemies, duck, at, HATTED_SIZE),
                RivalForm::Safe(_) => {
                    stand(canvas, Layer::Enemies, duck, at, HATTED_SIZE);
                    canvas
                        .draw_sprite(Layer::Faces, party::BUBBLE, at)
                        .size(2.1);
                }
                RivalForm::Growing(left) => {
                    let grown = 1.0 - f32::from(left) / f32::from(rules.growing_ticks.max(1));
                    stand(canvas, Layer::Player, duck, at, BIG_SIZE)
                        .scale((HATTED_SIZE / BIG_SIZE).lerp(1.0, grown));
                }
                RivalForm::Big(left) => draw_big(canvas, (seat, duck), at, left, &rules),
                // The round is over, so it will not be setting off.
                RivalForm::Waiting(_) if bout.result.is_some() => {}
                RivalForm::Waiting(_) => {
                    _ = stand(canvas, Layer::Player, enemy, at, HATTED_SIZE)
                        .tint(Color::WHITE.with_alpha(0.6))
                }
                RivalForm::Enemy => _ = stand(canvas, Layer::Enemies, enemy, at, HATTED_SIZE),
            }
        }
        if matches!(rival.form, RivalForm::Waiting(_))
            && bout.result.is_none()
            && canvas.time.pause.is_none()
        {
            party::draw_name_tag(
                canvas,
                seat,
                at,
                if at.y < canvas.visible_area.center().y {
                    Vec2::Y
                } else {
                    Vec2::NEG_Y
                },
            );
        }
    }
    party::draw_name_tags(canvas, &spots);
}

/// A big duck, with the time that she has left under her. She is drawn behind the others, or she would hide her prey.
fn draw_big(
    canvas: &mut Canvas,
    (seat, duck): (Seat, SpriteId),
    at: Vec2,
    left: u16,
    rules: &MatchRules,
) {
    let spin = if canvas.theme.reduced_motion {
        0.0
    } else {
        canvas.time.seconds * 2.0
    };
    let tint = if left <= WARNING_TICKS {
        Color::WHITE
    } else {
        party::duck_colour(seat)
    };
    canvas
        .draw_sprite(Layer::Objects, party::AURA, at)
        .size(BIG_SIZE + 0.8)
        .rotate(spin)
        .tint(tint.with_alpha(0.85));
    stand(canvas, Layer::Player, duck, at, BIG_SIZE);
    let (bar, fullness) = (
        at - Vec2::Y * 1.35,
        f32::from(left) / f32::from(rules.big_ticks.max(1)),
    );
    canvas.fill_rect(
        Layer::Effects,
        Rect::from_center_size(bar, EGG_BAR + 0.14),
        NAVY,
    );
    canvas.fill_rect(
        Layer::Overlay,
        Rect::from_center_size(bar, EGG_BAR * Vec2::new(fullness, 1.0)),
        tint,
    );
}
