//! The card that says who has won a round, and how the match stands.

use bevy::prelude::*;

use super::hud::star_sprites;
use crate::{
    games::duckman::modes::pecking_order::{
        components::{Rival, side_dots},
        resources::ArenaRound,
        rules::MatchRules,
    },
    grid::{
        level::text::pluralise,
        sim::{
            seats::{Seat, Standings},
            teams::Sides,
        },
    },
    view::{
        feedback::PauseKind,
        rendering::{
            canvas::{Canvas, Layer},
            party::{self, DuckPose},
            seat_names::SHORT_NAME_LENGTH,
            teams::{announce_winner, team_marker},
        },
        skins::duckman::{
            animation::{progress_between, slide_in_offset},
            overlays::overlay_canvas::OverlayCanvas,
        },
        theme::{MUTED, RAISED},
        ui::truncate_with_ellipsis,
    },
};

/// How long the pause at the end of a round lasts.
pub(super) const SECONDS: f32 = 3.0;
/// The card waits this long, so that everyone can first see what ended the round.
const DELAY_SECONDS: f32 = 0.8;
const ROW_HEIGHT: f32 = 2.0;

pub(super) fn draw_round_card(
    InMut(canvas): InMut<Canvas>,
    round: Res<ArenaRound>,
    rules: Res<MatchRules>,
    sides: Res<Sides>,
    standings: Res<Standings>,
    rivals: Query<(&Seat, &Rival)>,
) {
    let Some(result) = round.result else {
        return;
    };
    let Some(pause) = canvas.time.pause else {
        return;
    };
    if pause.kind != PauseKind::Victory || pause.elapsed < DELAY_SECONDS {
        return;
    }
    // With reduced motion, the card is complete from the start.
    let now = if canvas.theme.reduced_motion {
        SECONDS
    } else {
        pause.elapsed - DELAY_SECONDS
    };

    // The seats' rows are centred, with the two lines of the heading above them.
    let top = ROW_HEIGHT * rivals.count() as f32 / 2.0;
    let mut overlay = OverlayCanvas::fitting(canvas, Rect::new(-7.5, -8.0, 7.5, 9.0));
    overlay.move_origin(Vec2::NEG_Y * slide_in_offset(now, 0.2));
    overlay.draw_card(Rect::new(-6.6, -top - 1.0, 6.6, top + 2.4));

    let is_match_over = standings.winner.is_some() && rules.rounds_to_win > 1;
    let prize = if is_match_over { "match" } else { "round" };
    let winner = announce_winner(result.winner, *sides, &overlay.canvas.seat_names);
    let title = format!("{winner} the {prize}!");
    let is_tied_with_winner = |(&seat, rival): (&Seat, &Rival)| {
        rival.form.is_duck()
            && !sides.are_allies(seat, result.winner)
            && side_dots(seat, *sides, rivals) == side_dots(result.winner, *sides, rivals)
    };
    let reason = if rivals.iter().any(is_tied_with_winner) {
        "at random, after a tie on dots"
    } else if result.won_on_dots {
        "with the most dots"
    } else if sides.has_teams() {
        "as the last team standing"
    } else {
        "as the last duck standing"
    };
    overlay.draw_title(&title, Vec2::Y * (top + 1.3), 1.1, 14.0);
    overlay.draw_text(reason, Vec2::Y * (top + 0.3), 0.55, MUTED);
    for (&seat, rival) in &rivals {
        let y = top - 0.4 - ROW_HEIGHT * (seat.0 as f32 + 0.5);
        let is_winner = sides.are_allies(seat, result.winner);
        draw_player(&mut overlay, seat, rival, *sides, is_winner, y);
        draw_stars(
            &mut overlay,
            standings.scores[seat.0],
            &rules,
            is_winner,
            y,
            now,
        );
    }
}

/// Draws a seat's portrait, name and dots.
fn draw_player(
    overlay: &mut OverlayCanvas,
    seat: Seat,
    rival: &Rival,
    sides: Sides,
    is_winner: bool,
    y: f32,
) {
    if is_winner {
        let area = Rect::from_center_size(Vec2::Y * y, vec2(12.2, ROW_HEIGHT - 0.1));
        overlay.fill_rounded_rect(Layer::OverlayFront, area, 0.4, RAISED);
    }
    let pose = if is_winner {
        DuckPose::Cheering
    } else {
        DuckPose::Portrait
    };
    let portrait = overlay.canvas.theme.dress(party::duck_sprite(seat, pose));
    overlay.draw_sprite(Layer::OverlayFront, portrait, vec2(-4.9, y), 1.8);
    let name = truncate_with_ellipsis(overlay.canvas.seat_names.get(seat), SHORT_NAME_LENGTH);
    // A name of more than five letters shrinks to fit between the portrait and the team's marker.
    let height = 0.9 * (5.0 / name.chars().count() as f32).clamp(0.6, 1.0);
    overlay.draw_text(name, vec2(-2.1, y + 0.35), height, party::duck_colour(seat));
    let dots = pluralise(rival.dots.into(), "dot", "dots");
    overlay.draw_text(dots, vec2(-2.1, y - 0.5), 0.55, MUTED);
    if let Some(team) = sides.team_of(seat) {
        overlay.draw_sprite(Layer::OverlayFront, team_marker(team), vec2(0.6, y), 1.2);
    }
}

/// Draws a seat's stars, which end at the right-hand edge of the card.
fn draw_stars(
    overlay: &mut OverlayCanvas,
    rounds_won: u64,
    rules: &MatchRules,
    is_winner: bool,
    y: f32,
    now: f32,
) {
    // More than three stars shrink to fit the same room.
    let spacing = 4.5 / f32::from(rules.rounds_to_win.max(3));
    let left = 5.8 - spacing * f32::from(rules.rounds_to_win);
    for (star, number) in star_sprites(rounds_won, rules).zip(1..) {
        // The star for this round starts large, and lands in its place.
        let is_new = is_winner && number == rounds_won;
        let scale = if is_new {
            2.0 - progress_between(now, 0.3, 0.6)
        } else {
            1.0
        };
        let centre = vec2(left + spacing * (number as f32 - 0.5), y);
        overlay
            .draw_sprite(Layer::OverlayFront, star, centre, 0.9 * spacing)
            .scale(scale);
    }
}
