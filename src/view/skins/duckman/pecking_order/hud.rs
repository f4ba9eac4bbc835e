//! What the HUD and the podium say about a match.

use bevy::prelude::*;

use crate::{
    games::duckman::modes::pecking_order::{
        components::Rival, resources::RoundClock, rules::MatchRules, stats::MatchStats,
    },
    grid::{
        level::text::pluralise,
        sim::{
            game::Game,
            seats::{Seat, Standings},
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

pub(super) fn hud_stats(
    rules: Res<MatchRules>,
    standings: Res<Standings>,
    clock: RoundClock,
    rivals: Query<(&Seat, &Rival)>,
) -> Vec<HudStat> {
    let ticks_left = clock.ticks_left();
    // The time is rounded up, so that it shows zero only when the round is over.
    let time_left = format_ticks(ticks_left.next_multiple_of(TICKS_PER_SECOND as usize));
    // Dots are shown only in the last quarter of a round, when they may well decide it.
    let shows_dots = 4 * ticks_left <= rules.round_ticks.into();

    let mut stats = vec![HudStat::text("Time", time_left)];
    for (&seat, rival) in rivals.iter().sort::<&Seat>() {
        let pose = if rival.form.is_duck() {
            DuckPose::Portrait
        } else {
            DuckPose::Enemy
        };
        let stars = star_sprites(standings.scores[seat.0], &rules);
        let mut stat = HudStat::for_seat(seat, pose, "").with_icons(stars);
        if shows_dots {
            stat = stat.with_label(pluralise(rival.dots.into(), "dot", "dots"));
        }
        stats.push(stat);
    }
    stats
}

pub(super) fn ending_text(game: &Game) -> String {
    let rounds = pluralise(game.round() as usize, "round", "rounds");
    format!("The match lasted {rounds} ({}).", format_ticks(game.tick()))
}

pub(super) fn summarise_match(game: &Game) -> GameSummary {
    let stats_of = |seat: Seat| game.world().resource::<MatchStats>().0[seat.0];
    let rounds_won = |seat: Seat| game.standings().scores[seat.0];
    // Seats rank by rounds won, and then by how many ducks they beat.
    let result_of = |seat: Seat| {
        let stats = stats_of(seat);
        (rounds_won(seat), stats.ducks_eaten + stats.ducks_caught)
    };
    let summarise_seat = |seat: Seat| {
        let stats = stats_of(seat);
        let seats_behind = game
            .seats()
            .filter(|&other| result_of(other) < result_of(seat));
        SeatSummary {
            ranking_score: seats_behind.count() as u64,
            stats: vec![
                pluralise(rounds_won(seat) as usize, "round", "rounds"),
                pluralise(stats.eggs, "egg", "eggs"),
                format!("ate {}", stats.ducks_eaten),
                pluralise(stats.ducks_caught, "catch", "catches"),
            ],
        }
    };
    GameSummary {
        seats: game.seats().map(summarise_seat).collect(),
        ..default()
    }
}
