//! Several lines on one pond: their crashes, their lengths in the bar, and the podium.

use bevy::prelude::*;

use crate::{
    games::snake::{
        movement::{Snake, SnakeCrashed},
        versus::AUTO_GROWTH_START,
    },
    grid::{
        level::loaded::{Options, pluralise},
        sim::{
            game::Game,
            seats::{Seat, Standings},
            tick::{Status, TickCount},
        },
    },
    view::{
        assets::Sound,
        feedback::Feedback,
        rendering::{
            canvas::tile_centre,
            party::{self, DuckPose},
        },
        skins::{GameSummary, SeatSummary},
        theme::format_ticks,
        ui::HudStat,
    },
};

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    for SnakeCrashed { seat, cells } in game
        .messages::<SnakeCrashed>()
        .filter(|_| game.status() == Status::Playing)
    {
        feedback.sounds.push(Sound::PondCrash);
        feedback.show_popup(
            format!("{} is out!", party::duck_name(*seat)),
            tile_centre(cells[0]),
        );
        for &cell in cells {
            feedback.spawn_particles(
                party::duck_sprite(*seat, DuckPose::Duckling),
                Color::WHITE,
                tile_centre(cell),
                2,
                1.6,
            );
        }
    }
    if game.tick() == AUTO_GROWTH_START {
        feedback.sounds.push(Sound::PartyHatch);
        feedback.show_popup("More ducklings!", game.level().data.size.as_vec2() / 2.0);
    }
}

fn length(brood: &Snake) -> usize {
    brood.crash.map_or(brood.body.len(), |crash| crash.length)
}

pub(super) fn gauges(broods: Query<(&Seat, &Snake)>, tick: Res<TickCount>) -> Vec<HudStat> {
    let of_seat = |(&seat, brood): (&Seat, &Snake)| match brood.crash {
        Some(_) => HudStat::for_seat(seat, DuckPose::Absent, "out"),
        None => HudStat::for_seat(seat, DuckPose::Portrait, length(brood).to_string()),
    };
    [HudStat::text("Time", format_ticks(tick.0))]
        .into_iter()
        .chain(broods.iter().sort::<&Seat>().map(of_seat))
        .collect()
}

pub(super) fn ending(game: &Game) -> String {
    match game.standings().winner {
        Some(seat) => format!("{} led the last line swimming.", party::duck_name(seat)),
        None => "The last lines crashed together.".to_owned(),
    }
}

pub(super) fn summarise(
    broods: Query<(&Seat, &Snake)>,
    (standings, options, tick): (Res<Standings>, Res<Options>, Res<TickCount>),
) -> GameSummary {
    let of_seat = |(seat, brood): (&Seat, &Snake)| {
        let meals = standings.scores[seat.0] / u64::from(options.difficulty());
        let lasted = brood.crash.map(|crash| crash.tick);
        let figures = vec![
            format_ticks(lasted.unwrap_or(tick.0)),
            format!("length {}", length(brood)),
            pluralise(meals as usize, "meal", "meals"),
        ];
        SeatSummary {
            ranking_score: lasted.map_or(u64::MAX, |ticks| ticks as u64),
            stats: figures,
        }
    };
    GameSummary {
        seats: broods.iter().sort::<&Seat>().map(of_seat).collect(),
        ..default()
    }
}
