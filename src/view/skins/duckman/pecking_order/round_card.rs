//! The card that says who has taken a round, and how the match stands.

use bevy::prelude::*;

use super::hud::stars;
use crate::{
    games::duckman::modes::pecking_order::{rounds::ArenaRound, rules::MatchRules},
    grid::sim::game::Game,
    view::{
        feedback::PauseKind,
        rendering::{
            canvas::{Canvas, Layer},
            party::{self, DuckPose},
        },
        skins::duckman::overlays::{overlay_canvas::OverlayCanvas, part},
        theme::{MUTED, RAISED},
    },
};

pub(super) const SECONDS: f32 = 3.0;
/// Until then the board stays in full view, so that everyone sees what ended the round.
const COMES_AT: f32 = 0.8;
const LINE_HEIGHT: f32 = 2.0;

pub(super) fn draw(game: &Game, canvas: &mut Canvas) {
    let beat = canvas
        .time
        .pause
        .filter(|beat| beat.kind == PauseKind::Victory && beat.elapsed >= COMES_AT);
    let (Some(beat), Some(taken)) = (beat, game.world().resource::<ArenaRound>().result) else {
        return;
    };
    let now = if canvas.theme.reduced_motion {
        SECONDS
    } else {
        beat.elapsed - COMES_AT
    };
    let (rules, standings) = (game.world().resource::<MatchRules>(), game.standings());
    let top = LINE_HEIGHT * game.options().players() as f32 / 2.0;
    let mut poster = OverlayCanvas::fitting(canvas, Rect::new(-7.5, -8.0, 7.5, 9.0));
    poster.shift(Vec2::NEG_Y * (1.0 - part(now, 0.0, 0.2)).powi(3));
    poster.card(Rect::new(-6.6, -top - 1.0, 6.6, top + 2.4));
    let what = if standings.winner.is_some() {
        "match"
    } else {
        "round"
    };
    poster.title(
        &format!("{} takes the {what}!", party::duck_name(taken.winner)),
        Vec2::Y * (top + 1.3),
        1.1,
        14.0,
    );
    let how = if taken.won_on_dots {
        "with the most dots"
    } else {
        "as the last duck standing"
    };
    poster.label(how, Vec2::Y * (top + 0.3), 0.55, MUTED);
    for seat in game.seats() {
        let (y, has_taken_it) = (
            top - 0.4 - LINE_HEIGHT * (seat.0 as f32 + 0.5),
            seat == taken.winner,
        );
        if has_taken_it {
            poster.plate(
                Layer::OverlayFront,
                Rect::from_center_size(Vec2::Y * y, vec2(12.2, LINE_HEIGHT - 0.1)),
                0.4,
                RAISED,
            );
        }
        let pose = if has_taken_it {
            DuckPose::Cheering
        } else {
            DuckPose::Portrait
        };
        poster.stamp(
            Layer::OverlayFront,
            party::duck_sprite(seat, pose),
            vec2(-4.9, y),
            1.8,
        );
        poster.label(
            party::duck_name(seat),
            vec2(-2.1, y),
            0.9,
            party::duck_colour(seat),
        );
        let (won, pitch) = (
            standings.scores[seat.0],
            5.4 / f32::from(rules.rounds_to_win.max(3)),
        );
        for (star, number) in stars(won, rules).zip(1..) {
            let landing = if has_taken_it && number == won {
                2.0 - part(now, 0.3, 0.6)
            } else {
                1.0
            };
            poster
                .stamp(
                    Layer::OverlayFront,
                    star,
                    vec2(0.3 + pitch * (number as f32 - 0.5), y),
                    0.9 * pitch,
                )
                .scale(landing);
        }
    }
}
