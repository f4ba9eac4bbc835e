//! A match's figures: in the bar during play, and on the podium.

use bevy::prelude::*;

use crate::{
    games::duckman::pecking_order::{
        rivals::Rival, rounds::RoundClock, rules::MatchRules, tally::RivalTally,
    },
    grid::{
        level::count_of,
        runner::Game,
        seats::{Seat, Standings},
        tick::TICKS_PER_SECOND,
    },
    view::{
        canvas::Picture,
        party::{NO_STAR, Pose, STAR},
        skins::{SeatSummary, Summary},
        theme::clock,
        ui::Gauge,
    },
};

/// A star for each round that is won, and a socket for each that is still needed.
pub(super) fn stars(won: u64, rules: &MatchRules) -> impl Iterator<Item = Picture> + use<> {
    (0..rules.rounds_to_win.into()).map(move |star| if star < won { STAR } else { NO_STAR })
}

pub(super) fn gauges(
    (rules, standings, round): (Res<MatchRules>, Res<Standings>, RoundClock),
    rivals: Query<(&Seat, &Rival)>,
) -> Vec<Gauge> {
    let time = clock(
        round
            .ticks_left()
            .next_multiple_of(TICKS_PER_SECOND as usize),
    );
    let of_seat = |(&seat, rival): (&Seat, &Rival)| {
        let pose = if rival.form.is_duck() {
            Pose::Portrait
        } else {
            Pose::Enemy
        };
        let gauge =
            Gauge::of_seat(seat, pose, "").and_icons(stars(standings.scores[seat.0], &rules));
        // In the last quarter of a round, dots may well decide it.
        if 4 * round.ticks_left() <= rules.round_ticks.into() {
            gauge.labelled(count_of(rival.dots.into(), "dot", "dots"))
        } else {
            gauge
        }
    };
    [Gauge::text("Time", time)]
        .into_iter()
        .chain(rivals.iter().sort::<&Seat>().map(of_seat))
        .collect()
}

pub(super) fn ending(game: &Game) -> String {
    format!(
        "It took {} and {}.",
        count_of(game.round() as usize, "round", "rounds"),
        clock(game.tick())
    )
}

pub(super) fn summarise(game: &Game) -> Summary {
    let of_seat = |seat: Seat| {
        let (feats, rounds) = (
            game.world().resource::<RivalTally>().0[seat.0],
            game.standings().scores[seat.0],
        );
        let figures = vec![
            count_of(rounds as usize, "round", "rounds"),
            count_of(feats.eggs, "egg", "eggs"),
            format!("ate {}", feats.ducks_eaten),
            count_of(feats.comebacks, "catch", "catches"),
        ];
        // Of two with as many rounds, the one who has beaten more ducks stands higher.
        SeatSummary {
            merit: (rounds << 32) + (feats.ducks_eaten + feats.comebacks) as u64,
            figures,
        }
    };
    Summary {
        seats: game.seats().map(of_seat).collect(),
        ..default()
    }
}
