//! Several lines on one pond: their crashes, their lengths in the bar, and the podium.

use bevy::prelude::*;

use crate::{
    games::snake::{
        contest::CROWDING_FROM,
        swimming::{Brood, Crashed},
    },
    grid::{
        level::{Options, count_of},
        runner::Game,
        seats::{Seat, Standings},
        tick::{Status, TickCount},
    },
    view::{
        assets::Sound,
        canvas::centre,
        feedback::Feedback,
        party::{self, Pose},
        skins::{SeatSummary, Summary},
        theme::clock,
        ui::Gauge,
    },
};

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    for Crashed { seat, cells } in game
        .announced::<Crashed>()
        .filter(|_| game.status() == Status::Playing)
    {
        feedback.sounds.push(Sound::PondCrash);
        feedback.popup(format!("{} is out!", party::name(*seat)), centre(cells[0]));
        for &cell in cells {
            feedback.burst(
                party::picture(*seat, Pose::Duckling),
                Color::WHITE,
                centre(cell),
                2,
                1.6,
            );
        }
    }
    if game.tick() == CROWDING_FROM {
        feedback.sounds.push(Sound::PartyHatch);
        feedback.popup(
            "More ducklings!",
            game.level().blueprint.size.as_vec2() / 2.0,
        );
    }
}

fn length(brood: &Brood) -> usize {
    brood.crash.map_or(brood.body.len(), |crash| crash.length)
}

pub(super) fn gauges(broods: Query<(&Seat, &Brood)>, tick: Res<TickCount>) -> Vec<Gauge> {
    let of_seat = |(&seat, brood): (&Seat, &Brood)| match brood.crash {
        Some(_) => Gauge::of_seat(seat, Pose::Absent, "out"),
        None => Gauge::of_seat(seat, Pose::Portrait, length(brood).to_string()),
    };
    [Gauge::text("Time", clock(tick.0))]
        .into_iter()
        .chain(broods.iter().sort::<&Seat>().map(of_seat))
        .collect()
}

pub(super) fn ending(game: &Game) -> String {
    match game.standings().winner {
        Some(seat) => format!("{} led the last line swimming.", party::name(seat)),
        None => "The last lines crashed together.".to_owned(),
    }
}

pub(super) fn summarise(
    broods: Query<(&Seat, &Brood)>,
    (standings, options, tick): (Res<Standings>, Res<Options>, Res<TickCount>),
) -> Summary {
    let of_seat = |(seat, brood): (&Seat, &Brood)| {
        let meals = standings.scores[seat.0] / u64::from(options.difficulty());
        let lasted = brood.crash.map(|crash| crash.tick);
        let figures = vec![
            clock(lasted.unwrap_or(tick.0)),
            format!("length {}", length(brood)),
            count_of(meals as usize, "meal", "meals"),
        ];
        SeatSummary {
            merit: lasted.map_or(u64::MAX, |ticks| ticks as u64),
            figures,
        }
    };
    Summary {
        seats: broods.iter().sort::<&Seat>().map(of_seat).collect(),
        ..default()
    }
}
