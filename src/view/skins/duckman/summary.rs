//! What the results say of a game.

use bevy::prelude::*;

use crate::{
    games::duckman::stats::{LifeLost, PlayStats},
    grid::sim::tick::{Round, TickCount},
    view::{
        skins::GameSummary,
        theme::{format_number, format_ticks},
    },
};

/// Of more lives than this, only the last are told.
const MOST_TOLD: usize = 6;

pub(super) fn summarise(
    (tally, tick, round): (Res<PlayStats>, Res<TickCount>, Res<Round>),
) -> GameSummary {
    let PlayStats {
        game, lives_lost, ..
    } = &*tally;
    let counts = [
        ("Dots", game.dots),
        ("Enemies", game.enemies),
        ("Best chain", game.best_chain),
    ];
    let counts = counts.map(|(label, count)| (label, format_number(count.into())));
    let tell = |lost: &LifeLost| {
        let maze = if round.0 > 1 {
            format!(" of maze {}", lost.round)
        } else {
            String::new()
        };
        format!(
            "{}{maze} at {}",
            part_of_maze(lost),
            format_ticks(lost.tick)
        )
    };
    let told: Vec<String> = lives_lost[lives_lost.len().saturating_sub(MOST_TOLD)..]
        .iter()
        .map(tell)
        .collect();
    let story = if told.is_empty() {
        "No life lost.".to_owned()
    } else {
        format!("Lives lost: {}.", told.join("; "))
    };
    GameSummary {
        stats: [("Time", format_ticks(tick.0))]
            .into_iter()
            .chain(counts)
            .collect(),
        extra_sentence: Some(story),
        ..default()
    }
}

fn part_of_maze(lost: &LifeLost) -> &'static str {
    const PARTS: [[&str; 3]; 3] = [
        ["bottom left", "bottom", "bottom right"],
        ["left", "middle", "right"],
        ["top left", "top", "top right"],
    ];
    let third =
        ((2 * lost.tile + 1) * 3 / (2 * lost.maze_size)).clamp(IVec2::ZERO, IVec2::splat(2));
    PARTS[third.y as usize][third.x as usize]
}
