//! What the HUD and the podium say about a match.

use bevy::prelude::*;

use crate::{
    games::duckman::modes::pecking_order::{
        components::{Rival, side_dots},
        resources::RoundClock,
        rules::MatchRules,
        stats::MatchStats,
    },
    grid::{
        level::text::pluralise,
        sim::{
            game::Game,
            seats::{Seat, Standings},
            teams::Sides,
            tick::TICKS_PER_SECOND,
        },
    },
    view::{
        assets::SpriteId,
        formatting::format_ticks,
        rendering::party::{DuckPose, NO_STAR, STAR},
        skins::skin::{GameSummary, SeatSummary},
        ui::HudStat,
    },
};

/// Returns a star for each round won, and an empty star for each round that is still needed.
pub(super) fn star_sprites(
    rounds_won: u64,
    rules: &MatchRules,
) -> impl Iterator<Item = SpriteId> + use<> {
    (0..rules.rounds_to_win.into())
        .map(move |index| if index < rounds_won { STAR } else { NO_STAR })
}

/// Shows the time left, and the dots and the rounds won of each player or team.
pub(super) fn hud_stats(
    rules: Res<MatchRules>,
    standings: Res<Standings>,
    sides: Res<Sides>,
    clock: RoundClock,
    rivals: Query<(&Seat, &Rival)>,
) -> Vec<HudStat> {
    let ticks_left = clock.ticks_left();
    // The time is rounded up, so that it shows zero only when the round is over.
    let time_left = format_ticks(ticks_left.next_multiple_of(TICKS_PER_SECOND as usize));

    let mut stats = vec![HudStat::text("Time", time_left).with_room_for("", "0:00")];
    for (&seat, rival) in rivals.iter().sort::<&Seat>() {
        let pose = if rival.form.is_duck() {
            DuckPose::Portrait
        } else {
            DuckPose::Enemy
        };
        let stars = star_sprites(standings.scores[seat.0], &rules);
        let stat = HudStat::for_seat(seat, pose, rival.dots.to_string()).with_room_for("", "00");
        match sides.team_of(seat) {
            Some(team) if seat == team.seats()[0] => {
                let dots = side_dots(seat, *sides, rivals).to_string();
                stats.extend([HudStat::for_team(team, dots).with_badges(stars), stat]);
            }
            None if rules.rounds_to_win > 1 => stats.push(stat.with_badges(stars)),
            _ => stats.push(stat),
        }
    }
    stats
}

pub(super) fn ending_text(game: &Game) -> String {
    let rounds = pluralise(game.round() as usize, "round", "rounds");
    format!("The match lasted {rounds} ({}).", format_ticks(game.tick()))
}

pub(super) fn summarise_match(
    rules: Res<MatchRules>,
    standings: Res<Standings>,
    match_stats: Res<MatchStats>,
    rivals: Query<(&Seat, &Rival)>,
) -> GameSummary {
    let summarise_seat = |(seat, rival): (&Seat, &Rival)| {
        let stats = match_stats.0[seat.0];
        let result = if rules.rounds_to_win == 1 {
            pluralise(rival.dots.into(), "dot", "dots")
        } else {
            pluralise(standings.scores[seat.0] as usize, "round", "rounds")
        };
        SeatSummary {
            ranking_score: standings.ranking[seat.0],
            stats: vec![
                result,
                pluralise(stats.eggs, "egg", "eggs"),
                format!("ate {}", stats.ducks_eaten),
                pluralise(stats.ducks_caught, "catch", "catches"),
            ],
        }
    };
    GameSummary {
        seats: rivals.iter().sort::<&Seat>().map(summarise_seat).collect(),
        ..default()
    }
}
