//! What the results screen says about a single-player game.

use bevy::prelude::*;

use crate::{
    games::snake::{
        components::Snake,
        pond::{Pond, PondCell},
    },
    grid::{
        level::text::pluralise,
        sim::tick::{Score, TickCount},
    },
    view::{
        formatting::{format_number, format_ticks},
        skins::skin::GameSummary,
    },
};

pub(super) fn ending_text(snake: Single<&Snake>, pond: Res<Pond>) -> String {
    let Some(crash) = snake.crash else {
        return "The pond is full of ducks.".to_owned();
    };
    let obstacle = match pond.cells.get(crash.cell) {
        Some(PondCell::Duck) => "your own line",
        _ => "an obstacle",
    };
    match snake.body.len() - 1 {
        0 => format!("You swam into {obstacle}."),
        ducklings => format!(
            "You swam into {obstacle}, with {} in tow.",
            pluralise(ducklings, "duckling", "ducklings")
        ),
    }
}

pub(super) fn summarise_game(
    snake: Single<&Snake>,
    pond: Res<Pond>,
    tick: Res<TickCount>,
    score: Res<Score>,
) -> GameSummary {
    let water_cells = pond
        .cells
        .iter()
        .filter(|&(_, &cell)| !matches!(cell, PondCell::Wall | PondCell::CutOff))
        .count();
    let percent_filled = 100 * snake.body.len() / water_cells;
    GameSummary {
        stats: vec![
            ("Time", format_ticks(tick.0)),
            ("Pond filled", format!("{percent_filled}%")),
            ("Points", format_number(score.0)),
        ],
        ..default()
    }
}
