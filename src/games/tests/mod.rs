//! Tests that every game must pass. A new game gets them by being listed in `GAMES`.

mod checkpoints;
mod levels;
mod number_ranges;
mod parties;

use super::GAMES;
use crate::grid::{
    level::loaded::Level,
    sim::{game::Game, options::Options},
};

fn start_built_in(name: &str, options: Options) -> Game {
    Game::new(&Level::built_in(name).unwrap(), options)
}

/// The name and the text of every built-in level.
fn built_in_levels() -> Vec<(&'static str, &'static str)> {
    GAMES.iter().flat_map(|kind| kind.levels).copied().collect()
}

/// The name and the text of every built-in level that has medals.
/// Party-only levels have none, and the story has marks in their place.
fn levels_with_medals() -> Vec<(&'static str, &'static str)> {
    GAMES
        .iter()
        .filter(|kind| !kind.is_party_only && kind.id != "story")
        .flat_map(|kind| kind.levels)
        .copied()
        .collect()
}
