//! Ducks who play a maze together: on the board, in the bar and on the podium.

use bevy::prelude::*;

use super::{DUCK, FEATHER, actors::walking_frame, maze::food::pulse, shows};
use crate::{
    games::duckman::{
        maze::Maze,
        partners::{Hatched, LAYING_TICKS, PartnerTally, TurnedToEgg},
        player::DuckState,
        scoring::Lives,
    },
    grid::{
        level::count_of,
        motion::{Previous, Stopped},
        runner::Game,
        seats::{MOST_SEATS, Seat},
        space::{Direction, Position},
        tick::{Status, TickCount},
    },
    view::{
        assets::Sound,
        canvas::{Canvas, Layer, Picture, Stamp, glide, in_tiles, with_twin},
        feedback::{Cue, Feedback},
        party::{self, Pose},
        skins::{SeatSummary, Summary},
        theme::{grouped, points},
        ui::Gauge,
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
    picture: Picture,
    at: Vec2,
    size: f32,
) -> &mut Stamp {
    canvas
        .stamp(layer, picture, at + Vec2::Y * HAT_ROOM * size)
        .size(size)
}

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (maze, status, tick): (Res<Maze>, Res<Status>, Res<TickCount>),
    ducks: Query<(
        &Seat,
        &DuckState,
        &Previous,
        &Position,
        &Direction,
        &Stopped,
    )>,
) {
    if shows::hides_maze(canvas) {
        return;
    }
    let have_all_fallen = *status == Status::Lost
        || canvas
            .now
            .beat
            .is_some_and(|beat| matches!(beat.cue, Cue::Death(_)));
    let blend = canvas.now.blend;
    let spots = Vec::from_iter(ducks.iter().map(|(&seat, _, previous, &position, ..)| {
        (seat, glide(&maze.ground, previous.0, position, blend))
    }));
    for ((_, &state, previous, _, &facing, &stopped), &(seat, at)) in ducks.iter().zip(&spots) {
        let at = stepped_aside(seat, at, &spots);
        if have_all_fallen {
            // The rules have sent everyone back to the start already.
            stand(
                canvas,
                Layer::Effects,
                party::picture(seat, Pose::Dazed),
                in_tiles(previous.0),
                HATTED_SIZE,
            );
        } else if let DuckState::Egg(ticks) = state {
            // Its ring opens out until it can be hatched.
            let (sway, readiness) = (
                pulse(canvas),
                1.0 - f32::from(ticks) / f32::from(LAYING_TICKS),
            );
            canvas
                .stamp(Layer::Things, Picture::DISC.plus(1), at)
                .size(2.4)
                .scale(readiness * (1.0 + 0.12 * sway))
                .tint(party::colour(seat));
            stand(
                canvas,
                Layer::Hero,
                party::picture(seat, Pose::Egg),
                at,
                HATTED_SIZE,
            )
            .turn(0.2 * sway);
        } else {
            for at in with_twin(&maze.ground, at) {
                let picture =
                    party::picture(seat, Pose::Walking).plus(walking_frame(facing, stopped, *tick));
                stand(canvas, Layer::Hero, picture, at, HATTED_SIZE);
                if matches!(state, DuckState::Safe(_)) {
                    canvas.stamp(Layer::Faces, party::BUBBLE, at).size(2.1);
                }
            }
        }
    }
    party::point_out(canvas, &spots);
}

/// Partners can share a spot, where one would hide the other, so each leans her own way as they meet.
fn stepped_aside(seat: Seat, at: Vec2, spots: &[(Seat, Vec2)]) -> Vec2 {
    const LEANS: [Vec2; MOST_SEATS] = [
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
    for egg in game.announced::<TurnedToEgg>() {
        feedback.sounds.push(Sound::PartyGulp);
        feedback.burst(FEATHER, party::colour(egg.seat), in_tiles(egg.at), 10, 1.8);
        feedback.popup("Hatch me!", in_tiles(egg.at) + Vec2::Y * 0.4);
    }
    for hatched in game.announced::<Hatched>() {
        feedback.sounds.push(Sound::PartyHatch);
        feedback.burst(
            Picture::SPARKLE,
            Color::WHITE,
            in_tiles(hatched.at),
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

pub(super) fn gauges(game: &Game) -> Vec<Gauge> {
    let shared = [
        Gauge::text("Score", grouped(game.score())),
        Gauge::icons("Lives", DUCK, game.world().resource::<Lives>().0),
    ];
    shared
        .into_iter()
        .chain(
            game.seats()
                .map(|seat| Gauge::of_seat(seat, Pose::Portrait, share(game, seat))),
        )
        .collect()
}

pub(super) fn summarise(game: &Game) -> Summary {
    let of_seat = |seat: Seat| {
        let (deeds, score) = (
            game.world().resource::<PartnerTally>().0[seat.0],
            game.standings().scores[seat.0],
        );
        let figures = vec![
            grouped(score),
            count_of(deeds.dots, "dot", "dots"),
            count_of(deeds.enemies, "enemy", "enemies"),
            count_of(deeds.rescues, "rescue", "rescues"),
        ];
        SeatSummary {
            merit: score,
            figures,
        }
    };
    let story = Some(format!("Together you scored {}.", points(game.score())));
    Summary {
        story,
        seats: game.seats().map(of_seat).collect(),
        ..default()
    }
}
