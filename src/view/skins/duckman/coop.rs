//! Ducks who play a maze together: on the board, in the bar and on the podium.

use bevy::prelude::*;

use super::{DUCK, FEATHER, actors::walking_frame, maze::food::pulse, overlays};
use crate::{
    games::duckman::{
        components::DuckState,
        maze::Maze,
        mechanics::coop::{CoopStats, HATCH_DELAY_TICKS, Hatched, TurnedToEgg},
        resources::Lives,
    },
    grid::{
        level::loaded::pluralise,
        sim::{
            game::Game,
            seats::{MAX_SEATS, Seat},
            tick::{Status, TickCount},
        },
        space::{
            movement::{PreviousPosition, Stopped},
            position::{Direction, Position},
        },
    },
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::{
            canvas::{
                Canvas, Layer, SpriteDraw, SpriteId, interpolate_position, position_in_tiles,
                with_wrapped_copy,
            },
            party::{self, DuckPose},
        },
        skins::{GameSummary, SeatSummary},
        theme::{format_number, format_points},
        ui::HudStat,
    },
};

/// A hat takes up the top of its cell, so this gives a body as large as the lone duck's.
pub(super) const HATTED_SIZE: f32 = 1.6;
/// How far that body is below the middle of its cell, for its size.
const HAT_ROOM: f32 = 0.1;

/// Draws a hatted picture with its body at `at`.
pub(super) fn stand(
    canvas: &mut Canvas,
    layer: Layer,
    picture: SpriteId,
    at: Vec2,
    size: f32,
) -> &mut SpriteDraw {
    canvas
        .draw_sprite(layer, picture, at + Vec2::Y * HAT_ROOM * size)
        .size(size)
}

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (maze, status, tick): (Res<Maze>, Res<Status>, Res<TickCount>),
    ducks: Query<(
        &Seat,
        &DuckState,
        &PreviousPosition,
        &Position,
        &Direction,
        &Stopped,
    )>,
) {
    if overlays::hides_maze(canvas) {
        return;
    }
    let have_all_fallen = *status == Status::Lost
        || canvas
            .time
            .pause
            .is_some_and(|beat| matches!(beat.kind, PauseKind::Death(_)));
    let blend = canvas.time.interpolation;
    let spots = Vec::from_iter(ducks.iter().map(|(&seat, _, previous, &position, ..)| {
        (
            seat,
            interpolate_position(&maze.terrain, previous.0, position, blend),
        )
    }));
    for ((_, &state, previous, _, &facing, &stopped), &(seat, at)) in ducks.iter().zip(&spots) {
        let at = stepped_aside(seat, at, &spots);
        if have_all_fallen {
            // The rules have sent everyone back to the start already.
            stand(
                canvas,
                Layer::Effects,
                party::duck_sprite(seat, DuckPose::Dazed),
                position_in_tiles(previous.0),
                HATTED_SIZE,
            );
        } else if let DuckState::Egg(ticks) = state {
            // Its ring opens out until it can be hatched.
            let (sway, readiness) = (
                pulse(canvas),
                1.0 - f32::from(ticks) / f32::from(HATCH_DELAY_TICKS),
            );
            canvas
                .draw_sprite(Layer::Objects, SpriteId::DISC.offset(1), at)
                .size(2.4)
                .scale(readiness * (1.0 + 0.12 * sway))
                .tint(party::duck_colour(seat));
            stand(
                canvas,
                Layer::Player,
                party::duck_sprite(seat, DuckPose::Egg),
                at,
                HATTED_SIZE,
            )
            .rotate(0.2 * sway);
        } else {
            for at in with_wrapped_copy(&maze.terrain, at) {
                let picture = party::duck_sprite(seat, DuckPose::Walking)
                    .offset(walking_frame(facing, stopped, *tick));
                stand(canvas, Layer::Player, picture, at, HATTED_SIZE);
                if matches!(state, DuckState::Invulnerable(_)) {
                    canvas
                        .draw_sprite(Layer::Faces, party::BUBBLE, at)
                        .size(2.1);
                }
            }
        }
    }
    party::draw_name_tags(canvas, &spots);
}

/// Partners can share a spot, where one would hide the other, so each leans her own way as they meet.
fn stepped_aside(seat: Seat, at: Vec2, spots: &[(Seat, Vec2)]) -> Vec2 {
    const LEANS: [Vec2; MAX_SEATS] = [
        vec2(-0.3, 0.1),
        vec2(0.3, 0.1),
        vec2(0.3, -0.1),
        vec2(-0.3, -0.1),
    ];
    let others = spots.iter().filter(|(other, _)| *other != seat);
    let overlap = others
        .map(|(_, other)| 1.0 - other.distance(at))
        .fold(0.0, f32::max);
    at + LEANS[seat.0] * overlap
}

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    for egg in game.messages::<TurnedToEgg>() {
        feedback.sounds.push(Sound::PartyGulp);
        feedback.spawn_particles(
            FEATHER,
            party::duck_colour(egg.seat),
            position_in_tiles(egg.position),
            10,
            1.8,
        );
        feedback.show_popup("Hatch me!", position_in_tiles(egg.position) + Vec2::Y * 0.4);
    }
    for hatched in game.messages::<Hatched>() {
        feedback.sounds.push(Sound::PartyHatch);
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            Color::WHITE,
            position_in_tiles(hatched.position),
            12,
            2.0,
        );
    }
}

fn share(game: &Game, seat: Seat) -> String {
    format!(
        "{}%",
        (100 * game.standings().scores[seat.0] + game.score() / 2) / game.score().max(1)
    )
}

pub(super) fn gauges(game: &Game) -> Vec<HudStat> {
    let shared = [
        HudStat::text("Score", format_number(game.score())),
        HudStat::icons("Lives", DUCK, game.world().resource::<Lives>().0),
    ];
    shared
        .into_iter()
        .chain(
            game.seats()
                .map(|seat| HudStat::for_seat(seat, DuckPose::Portrait, share(game, seat))),
        )
        .collect()
}

pub(super) fn summarise(game: &Game) -> GameSummary {
    let of_seat = |seat: Seat| {
        let (deeds, score) = (
            game.world().resource::<CoopStats>().0[seat.0],
            game.standings().scores[seat.0],
        );
        let figures = vec![
            format_number(score),
            pluralise(deeds.dots, "dot", "dots"),
            pluralise(deeds.enemies, "enemy", "enemies"),
            pluralise(deeds.rescues, "rescue", "rescues"),
        ];
        SeatSummary {
            ranking_score: score,
            stats: figures,
        }
    };
    let story = Some(format!(
        "Together you scored {}.",
        format_points(game.score())
    ));
    GameSummary {
        extra_sentence: story,
        seats: game.seats().map(of_seat).collect(),
        ..default()
    }
}
