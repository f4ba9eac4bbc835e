//! A match's figures: in the bar during play, and on the podium.

use bevy::prelude::*;

use crate::{
    games::duckman::modes::pecking_order::{
        rivals::Rival, rounds::RoundClock, rules::MatchRules, stats::MatchStats,
    },
    grid::{
        level::loaded::pluralise,
        sim::{
            game::Game,
            seats::{Seat, Standings},
            tick::TICKS_PER_SECOND,
        },
    },
    view::{
        rendering::{
            canvas::SpriteId,
            party::{DuckPose, NO_STAR, STAR},
        },
        skins::{GameSummary, SeatSummary},
        theme::format_ticks,
        ui::HudStat,
    },
};

/// A star for each round that is won, and a socket for each that is still needed.
pub(super) fn stars(won: u64, rules: &MatchRules) -> impl Iterator<Item = SpriteId> + use<> {
    (0..rules.rounds_to_win.into()).map(move |star| if star < won { STAR } else { NO_STAR })
}

pub(super) fn gauges(
    (rules, standings, round): (Res<MatchRules>, Res<Standings>, RoundClock),
    rivals: Query<(&Seat, &Rival)>,
) -> Vec<HudStat> {
    let time = format_ticks(
        round
            .ticks_left()
            .next_multiple_of(TICKS_PER_SECOND as usize),
    );
    let of_seat = |(&seat, rival): (&Seat, &Rival)| {
        let pose = if rival.form.is_duck() {
            DuckPose::Portrait
        } else {
            DuckPose::Enemy
        };
        let gauge =
            HudStat::for_seat(seat, pose, "").with_icons(stars(standings.scores[seat.0], &rules));
        // In the last quarter of a round, dots may well decide it.
        if 4 * round.ticks_left() <= rules.round_ticks.into() {
            gauge.with_label(pluralise(rival.dots.into(), "dot", "dots"))
        } else {
            gauge
        }
    };
    [HudStat::text("Time", time)]
        .into_iter()
        .chain(rivals.iter().sort::<&Seat>().map(of_seat))
        .collect()
}

pub(super) fn ending(game: &Game) -> String {
    format!(
        "It took {} and {}.",
        pluralise(game.round() as usize, "round", "rounds"),
        format_ticks(game.tick())
    )
}

pub(super) fn summarise(game: &Game) -> GameSummary {
    let of_seat = |seat: Seat| {
        let (feats, rounds) = (
            game.world().resource::<MatchStats>().0[seat.0],
            game.standings().scores[seat.0],
        );
        let figures = vec![
            pluralise(rounds as usize, "round", "rounds"),
            pluralise(feats.eggs, "egg", "eggs"),
            format!("ate {}", feats.ducks_eaten),
            pluralise(feats.comebacks, "catch", "catches"),
        ];
        // Of two with as many rounds, the one who has beaten more ducks stands higher.
        SeatSummary {
            ranking_score: (rounds << 32) + (feats.ducks_eaten + feats.comebacks) as u64,
            stats: figures,
        }
    };
    GameSummary {
        seats: game.seats().map(of_seat).collect(),
        ..default()
    }
}
