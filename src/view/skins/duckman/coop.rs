//! What the skin does for several players in one maze: their ducks, the HUD and the podium.

use bevy::prelude::*;

use super::{
    animation::{drawn_position, pulse, walking_frame},
    goal,
    sprites::{DUCK, FEATHER},
};
use crate::{
    games::duckman::{
        components::DuckState,
        maze::Maze,
        mechanics::coop::{CoopStats, HATCH_DELAY_TICKS, Hatched, TurnedToEgg},
        resources::Lives,
    },
    grid::{
        level::text::pluralise,
        sim::{
            game::Game,
            seats::{MAX_SEATS, Seat},
            tick::{Status, TickCount},
        },
        space::{
            direction::Direction,
            movement::{PreviousPosition, Stopped},
            position::Position,
        },
    },
    view::{
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        formatting::{format_number, format_points},
        rendering::{
            canvas::{Canvas, Layer, SpriteDraw, position_in_tiles, with_wrapped_copy},
            party::{self, DuckPose},
        },
        skins::skin::{GameSummary, SeatSummary},
        ui::HudStat,
    },
};

/// The size of a duck with a hat. The hat takes up room, so this gives the usual size of body.
pub(super) const HATTED_SIZE: f32 = 1.6;
/// How far a hatted duck's body is below the centre of its sprite, as a share of the sprite's size.
const HATTED_BODY_OFFSET: f32 = 0.1;

/// Draws a sprite that has a hat, with the centre of its body at `centre`.
pub(super) fn draw_hatted(
    canvas: &mut Canvas,
    layer: Layer,
    sprite: SpriteId,
    centre: Vec2,
    size: f32,
) -> &mut SpriteDraw {
    canvas
        .draw_player(layer, sprite, centre + Vec2::Y * HATTED_BODY_OFFSET * size)
        .size(size)
}

/// Draws the bubble around a duck that cannot be harmed.
pub(super) fn draw_shield(canvas: &mut Canvas, centre: Vec2) {
    canvas
        .draw_sprite(Layer::Faces, party::BUBBLE, centre)
        .size(2.1);
}

pub(super) fn draw_ducks(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    status: Res<Status>,
    tick: Res<TickCount>,
    ducks: Query<(
        &Seat,
        &DuckState,
        &PreviousPosition,
        &Position,
        &Direction,
        &Stopped,
    )>,
) {
    let time = canvas.time;
    let is_death_pause = time
        .pause
        .is_some_and(|pause| matches!(pause.kind, PauseKind::Death(_)));
    let are_all_caught = is_death_pause || *status == Status::Lost;
    let centres: Vec<(Seat, Vec2)> = ducks
        .iter()
        .map(|(&seat, _, previous, &position, ..)| {
            (seat, drawn_position(&maze, previous, position, time))
        })
        .collect();

    for ((&seat, &state, previous, _, &facing, &stopped), &(_, centre)) in
        ducks.iter().zip(&centres)
    {
        let centre = centre + sidestep(seat, centre, &centres);
        if are_all_caught {
            // The rules have already sent everyone back to the start, so show where they were.
            let sprite = party::duck_sprite(seat, DuckPose::Dazed);
            let caught_at = position_in_tiles(previous.0);
            draw_hatted(canvas, Layer::Effects, sprite, caught_at, HATTED_SIZE);
        } else if let DuckState::Egg(ticks_until_ready) = state {
            draw_egg(canvas, seat, centre, ticks_until_ready.into());
        } else {
            let frame = walking_frame(facing, stopped, *tick);
            let sprite = party::duck_sprite(seat, DuckPose::Walking).offset(frame);
            for centre in with_wrapped_copy(&maze.terrain, centre) {
                draw_hatted(canvas, Layer::Player, sprite, centre, HATTED_SIZE);
                if matches!(state, DuckState::Invulnerable(_)) {
                    draw_shield(canvas, centre);
                }
            }
        }
    }
    party::draw_name_tags(canvas, &centres);
}

/// Draws a caught duck as an egg, in a ring that grows until a partner can hatch it.
fn draw_egg(canvas: &mut Canvas, seat: Seat, centre: Vec2, ticks_until_ready: f32) {
    let sway = pulse(canvas);
    let readiness = 1.0 - ticks_until_ready / f32::from(HATCH_DELAY_TICKS);
    canvas
        .draw_sprite(Layer::Objects, SpriteId::RING, centre)
        .size(2.4)
        .scale(readiness * (1.0 + 0.12 * sway))
        .tint(party::duck_colour(seat));
    let sprite = party::duck_sprite(seat, DuckPose::Egg);
    draw_hatted(canvas, Layer::Player, sprite, centre, HATTED_SIZE).rotate(0.2 * sway);
}

/// Returns how far to move a duck aside, so that partners in one place do not hide each other.
fn sidestep(seat: Seat, centre: Vec2, all_centres: &[(Seat, Vec2)]) -> Vec2 {
    const FULL_SIDESTEPS: [Vec2; MAX_SEATS] = [
        vec2(-0.3, 0.1),
        vec2(0.3, 0.1),
        vec2(0.3, -0.1),
        vec2(-0.3, -0.1),
    ];
    let overlap = all_centres
        .iter()
        .filter(|(other_seat, _)| *other_seat != seat)
        .map(|(_, other_centre)| 1.0 - other_centre.distance(centre))
        .fold(0.0, f32::max);
    FULL_SIDESTEPS[seat.0] * overlap
}

/// Adds the effects for ducks that turn into eggs, and for eggs that hatch.
pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    for egg in game.messages::<TurnedToEgg>() {
        let centre = position_in_tiles(egg.position);
        feedback.sounds.push(Sound::PartyGulp);
        feedback.spawn_particles(FEATHER, party::duck_colour(egg.seat), centre, 10, 1.8);
        feedback.show_popup("Hatch me!", centre + Vec2::Y * 0.4);
    }
    for hatched in game.messages::<Hatched>() {
        let centre = position_in_tiles(hatched.position);
        feedback.sounds.push(Sound::PartyHatch);
        feedback.spawn_particles(SpriteId::SPARKLE, Color::WHITE, centre, 12, 2.0);
    }
}

/// Returns the shared score and lives, and each seat's share of the score.
pub(super) fn hud_stats(game: &Game) -> Vec<HudStat> {
    let total = game.score();
    let mut stats = vec![HudStat::text("Score", format_number(total))];
    stats.extend(goal::custom_goal_stat(game.world()));
    stats.push(HudStat::icons(
        "Lives",
        DUCK,
        game.world().resource::<Lives>().0,
    ));
    for seat in game.seats() {
        // Adding half of the total rounds to the nearest percent.
        let percent = (100 * game.standings().scores[seat.0] + total / 2) / total.max(1);
        stats.push(HudStat::for_seat(
            seat,
            DuckPose::Portrait,
            format!("{percent}%"),
        ));
    }
    stats
}

pub(super) fn summarise_game(game: &Game) -> GameSummary {
    let summarise_seat = |seat: Seat| {
        let stats = game.world().resource::<CoopStats>().0[seat.0];
        let score = game.standings().scores[seat.0];
        SeatSummary {
            ranking_score: score,
            stats: vec![
                format_number(score),
                pluralise(stats.dots, "dot", "dots"),
                pluralise(stats.enemies, "enemy", "enemies"),
                pluralise(stats.rescues, "rescue", "rescues"),
            ],
        }
    };
    let total = format_points(game.score());
    GameSummary {
        extra_sentence: Some(format!("Together you scored {total}.")),
        seats: game.seats().map(summarise_seat).collect(),
        ..default()
    }
}
