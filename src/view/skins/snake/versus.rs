//! What the skin adds for several players: crash effects, lengths in the HUD, and the podium.

use bevy::prelude::*;

use crate::{
    games::snake::{
        components::{Snake, SnakeCrashed},
        versus::AUTO_GROWTH_START,
    },
    grid::{
        level::text::pluralise,
        sim::{
            game::Game,
            options::Options,
            seats::{Seat, Standings},
            tick::{Status, TickCount},
        },
    },
    view::{
        assets::Sound,
        feedback::Feedback,
        formatting::format_ticks,
        rendering::{
            canvas::tile_centre,
            party::{self, DuckPose},
        },
        skins::skin::{GameSummary, SeatSummary},
        ui::HudStat,
    },
};

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    // A crash that ends the game gets the effects of the ending instead.
    if game.status() == Status::Playing {
        for crash in game.messages::<SnakeCrashed>() {
            show_crash(crash, feedback);
        }
    }
    if game.tick() == AUTO_GROWTH_START {
        feedback.sounds.push(Sound::PartyHatch);
        feedback.show_popup("More ducklings!", game.level().data.size.as_vec2() / 2.0);
    }
}

/// Says who is out, and scatters that snake's ducklings.
fn show_crash(crash: &SnakeCrashed, feedback: &mut Feedback) {
    feedback.sounds.push(Sound::PondCrash);
    let name = party::duck_name(crash.seat);
    feedback.show_popup(format!("{name} is out!"), tile_centre(crash.cells[0]));
    let duckling = party::duck_sprite(crash.seat, DuckPose::Duckling);
    for &cell in &crash.cells {
        feedback.spawn_particles(duckling, Color::WHITE, tile_centre(cell), 2, 1.6);
    }
}

/// The snake's length now, or when it crashed.
fn length_reached(snake: &Snake) -> usize {
    snake.crash.map_or(snake.body.len(), |crash| crash.length)
}

pub(super) fn hud_stats(snakes: Query<(&Seat, &Snake)>, tick: Res<TickCount>) -> Vec<HudStat> {
    let mut stats = vec![HudStat::text("Time", format_ticks(tick.0))];
    for (&seat, snake) in snakes.iter().sort::<&Seat>() {
        stats.push(if snake.is_out() {
            HudStat::for_seat(seat, DuckPose::Absent, "out")
        } else {
            HudStat::for_seat(seat, DuckPose::Portrait, snake.body.len().to_string())
        });
    }
    stats
}

pub(super) fn ending_text(game: &Game) -> String {
    let has_crashed = |seat| {
        game.messages::<SnakeCrashed>()
            .any(|crash| crash.seat == seat)
    };
    match game.standings().winner {
        Some(seat) if has_crashed(seat) => {
            "The last ducks crashed together, so the longest line wins.".to_owned()
        }
        Some(seat) => format!("{} was the last duck swimming.", party::duck_name(seat)),
        None => "The last ducks crashed together.".to_owned(),
    }
}

pub(super) fn summarise_game(
    snakes: Query<(&Seat, &Snake)>,
    standings: Res<Standings>,
    options: Res<Options>,
    tick: Res<TickCount>,
) -> GameSummary {
    let summarise_seat = |(seat, snake): (&Seat, &Snake)| {
        // Each meal scores as many points as the difficulty.
        let meals = standings.scores[seat.0] / u64::from(options.difficulty());
        let crash_tick = snake.crash.map(|crash| crash.tick);
        SeatSummary {
            ranking_score: standings.ranking[seat.0],
            stats: vec![
                format_ticks(crash_tick.unwrap_or(tick.0)),
                format!("length {}", length_reached(snake)),
                pluralise(meals as usize, "meal", "meals"),
            ],
        }
    };
    GameSummary {
        seats: snakes.iter().sort::<&Seat>().map(summarise_seat).collect(),
        ..default()
    }
}
