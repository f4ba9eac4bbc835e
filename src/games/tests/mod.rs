//! What must hold for every game. A new one gets these tests by being in `GAMES`.

mod checkpoints;
mod levels;
mod parties;

use super::GAMES;

/// The name and the text of every built-in level.
fn built_in() -> Vec<(&'static str, &'static str)> {
    GAMES.iter().flat_map(|kind| kind.levels).copied().collect()
}

/// The same for those that one player can win medals in.
fn with_medals() -> Vec<(&'static str, &'static str)> {
    GAMES
        .iter()
        .filter(|kind| !kind.is_party_only)
        .flat_map(|kind| kind.levels)
        .copied()
        .collect()
}
