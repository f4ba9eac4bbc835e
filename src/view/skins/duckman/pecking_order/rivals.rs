//! Draws each seat's duck or enemy. Hats tell the seats apart, as well as colours.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        maze::Maze,
        modes::pecking_order::{
            components::{Rival, RivalForm},
            resources::ArenaRound,
            rules::MatchRules,
        },
    },
    grid::{
        sim::{
            seats::Seat,
            teams::Sides,
            tick::{TICKS_PER_SECOND, TickCount},
        },
        space::{
            direction::Direction,
            movement::{PreviousPosition, Stopped},
            position::Position,
        },
    },
    view::{
        assets::SpriteId,
        rendering::{
            canvas::{Canvas, Layer, with_wrapped_copy},
            party::{self, DuckPose},
            teams::team_marker,
        },
        skins::duckman::{
            animation::{drawn_position, walking_frame, wobble_frame},
            coop::{HATTED_SIZE, draw_hatted, draw_shield},
        },
        theme::NAVY,
    },
};

const BIG_SIZE: f32 = 3.0;
/// The size of the team's marker under a duck. It is large enough to show all round the duck.
const MARKER_SIZE: f32 = 2.0;
const BIG_MARKER_SIZE: f32 = 3.6;
/// A big duck's aura and timer turn white this long before the duck shrinks.
const SHRINK_WARNING_TICKS: u16 = 3 * TICKS_PER_SECOND as u16 / 2;
const TIMER_SIZE: Vec2 = Vec2::new(2.0, 0.22);

pub(super) fn draw_rivals(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    round: Res<ArenaRound>,
    rules: Res<MatchRules>,
    sides: Res<Sides>,
    tick: Res<TickCount>,
    rivals: Query<(
        &Seat,
        &Rival,
        &PreviousPosition,
        &Position,
        &Direction,
        &Stopped,
    )>,
) {
    let mut centres = Vec::new();
    for (&seat, rival, previous, &position, &facing, &stopped) in &rivals {
        let centre = drawn_position(&maze, previous, position, canvas.time);
        centres.push((seat, centre));
        // A rival that is waiting when the round ends will never set off, so it is not shown.
        let is_waiting = matches!(rival.form, RivalForm::Waiting(_));
        if is_waiting && round.result.is_some() {
            continue;
        }

        let sprite = if rival.form.is_duck() {
            let frame = walking_frame(facing, stopped, *tick);
            party::duck_sprite(seat, DuckPose::Walking).offset(frame)
        } else {
            let frame = 2 * party::walk_cycle_index(facing) + wobble_frame(canvas);
            party::duck_sprite(seat, DuckPose::Enemy).offset(frame)
        };
        for centre in with_wrapped_copy(&maze.terrain, centre) {
            if let Some(team) = sides.team_of(seat) {
                let is_big = matches!(rival.form, RivalForm::Growing(_) | RivalForm::Big(_));
                let size = if is_big { BIG_MARKER_SIZE } else { MARKER_SIZE };
                canvas
                    .draw_sprite(Layer::GroundEffects, team_marker(team), centre)
                    .size(size);
            } else if let RivalForm::Big(ticks_left) = rival.form {
                draw_aura(canvas, centre, big_duck_colour(seat, ticks_left));
            }
            draw_rival(canvas, seat, rival.form, sprite, centre, &rules);
        }

        // A beaten rival has jumped across the arena, so a tag helps its player to find it.
        if is_waiting && canvas.time.pause.is_none() && party::needs_name_tag(canvas, seat) {
            let is_in_bottom_half = centre.y < canvas.visible_area.center().y;
            let tag_side = if is_in_bottom_half {
                Vec2::Y
            } else {
                Vec2::NEG_Y
            };
            party::draw_name_tag(canvas, seat, centre, tag_side);
        }
    }
    party::draw_name_tags(canvas, &centres);
}

fn draw_rival(
    canvas: &mut Canvas,
    seat: Seat,
    form: RivalForm,
    sprite: SpriteId,
    centre: Vec2,
    rules: &MatchRules,
) {
    // Big ducks use `Layer::Player`, which is behind the others, or they would hide their prey.
    match form {
        RivalForm::Small | RivalForm::Enemy => {
            draw_hatted(canvas, Layer::Enemies, sprite, centre, HATTED_SIZE);
        }
        RivalForm::Safe(_) => {
            draw_hatted(canvas, Layer::Enemies, sprite, centre, HATTED_SIZE);
            draw_shield(canvas, centre);
        }
        RivalForm::Growing(ticks_left) => {
            let progress = 1.0 - f32::from(ticks_left) / f32::from(rules.growing_ticks.max(1));
            let scale = (HATTED_SIZE / BIG_SIZE).lerp(1.0, progress);
            draw_hatted(canvas, Layer::Player, sprite, centre, BIG_SIZE).scale(scale);
        }
        RivalForm::Big(ticks_left) => {
            draw_big_duck(canvas, seat, sprite, centre, ticks_left, rules);
        }
        RivalForm::Waiting(_) => {
            draw_hatted(canvas, Layer::Player, sprite, centre, HATTED_SIZE)
                .tint(Color::WHITE.with_alpha(0.6));
        }
    }
}

fn big_duck_colour(seat: Seat, ticks_left: u16) -> Color {
    if ticks_left <= SHRINK_WARNING_TICKS {
        Color::WHITE
    } else {
        party::duck_colour(seat)
    }
}

/// Draws the spinning aura of a big duck that has no team's marker under it.
fn draw_aura(canvas: &mut Canvas, centre: Vec2, colour: Color) {
    let spin = if canvas.theme.reduced_motion {
        0.0
    } else {
        canvas.time.seconds * 2.0
    };
    canvas
        .draw_sprite(Layer::Objects, party::AURA, centre)
        .size(BIG_SIZE + 0.8)
        .rotate(spin)
        .tint(colour.with_alpha(0.85));
}

/// Draws a big duck, with a bar under it that shows the time left.
fn draw_big_duck(
    canvas: &mut Canvas,
    seat: Seat,
    sprite: SpriteId,
    centre: Vec2,
    ticks_left: u16,
    rules: &MatchRules,
) {
    draw_hatted(canvas, Layer::Player, sprite, centre, BIG_SIZE);

    let timer_centre = centre - Vec2::Y * 1.35;
    let fraction_left = f32::from(ticks_left) / f32::from(rules.big_ticks.max(1));
    let background = Rect::from_center_size(timer_centre, TIMER_SIZE + 0.14);
    let bar = Rect::from_center_size(timer_centre, TIMER_SIZE * Vec2::new(fraction_left, 1.0));
    canvas.fill_rect(Layer::Effects, background, NAVY);
    canvas.fill_rect(Layer::Overlay, bar, big_duck_colour(seat, ticks_left));
}
