//! A played game together with its player's name, for watching, racing or sharing as a challenge.

use std::cmp::Ordering;

use crate::grid::{
    level::{loaded::Level, medals::Measure},
    sim::{
        game::{Checkpoint, Game},
        options::Options,
        tick::Status,
    },
};

/// A played game in memory. Its checkpoint has all of its keys, so it can be rewound to any tick.
#[derive(Clone)]
pub(crate) struct Recording {
    /// The game at its last tick.
    pub end: Checkpoint,
    pub level: Level,
    pub options: Options,
    /// This is empty when the player races their own best game.
    pub player_name: String,
    /// The slowest speed setting that was used, as a percentage.
    pub speed: u8,
    /// The result in the game's own [`Measure`], or `None` for a puzzle that was not solved.
    pub result: Option<u64>,
}

impl Recording {
    pub(crate) fn from_game(game: &Game, player_name: &str, speed: u8) -> Self {
        Self {
            end: game.checkpoint(),
            level: game.level().clone(),
            options: game.options(),
            player_name: player_name.to_owned(),
            speed,
            result: result_of(game),
        }
    }

    pub(crate) fn with_player_name(self, player_name: &str) -> Self {
        Self {
            player_name: player_name.to_owned(),
            ..self
        }
    }

    /// Whether this can be a challenge. A party game or a practice round can only be watched.
    pub(crate) fn can_be_raced(&self) -> bool {
        !self.options.is_party() && self.options.round.is_none()
    }

    /// Returns what to call the recording's player in the middle of a sentence.
    pub(crate) fn player_label(&self) -> &str {
        if self.player_name.is_empty() {
            "your best"
        } else {
            &self.player_name
        }
    }

    /// Returns `Greater` if `game` has beaten this recording, and `Less` if it has not matched it.
    pub(crate) fn compare_result(&self, game: &Game) -> Ordering {
        let is_fewer_better = self.level.kind.measure == Measure::Moves;
        match (result_of(game), self.result) {
            (Some(played), Some(recorded)) if is_fewer_better => recorded.cmp(&played),
            // `None` sorts lowest, so an unsolved puzzle loses to any solved one.
            (played, recorded) => played.cmp(&recorded),
        }
    }
}

fn result_of(game: &Game) -> Option<u64> {
    let is_unsolved_puzzle =
        game.level().kind.measure == Measure::Moves && game.status() != Status::Won;
    (!is_unsolved_puzzle).then(|| game.result())
}
