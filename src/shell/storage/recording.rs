//! A played game together with its player's name, for watching, racing or sharing as a challenge.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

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
    /// The result in the game's own [`Measure`], or the clock's ticks in a level with marks. It is
    /// `None` if a puzzle or a level with marks was not finished.
    pub result: Option<u64>,
    /// The challenge that this game was played against, if the game is shared as an answer.
    pub answers: Option<RaceResult>,
}

/// How one player did in a race. An answer's code stores the challenger's in this form.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RaceResult {
    pub name: String,
    pub speed: u8,
    pub result: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used_hints: bool,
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
            answers: None,
        }
    }

    pub(crate) fn with_player_name(self, player_name: &str) -> Self {
        Self {
            player_name: player_name.to_owned(),
            ..self
        }
    }

    pub(crate) fn race_result(&self) -> RaceResult {
        RaceResult {
            name: self.player_name.clone(),
            speed: self.speed,
            result: self.result,
            used_hints: self.options.used_hints,
        }
    }

    pub(crate) fn can_be_raced(&self) -> bool {
        is_raceable(self.options)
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
        self.compare_to_result(result_of(game))
    }

    /// Returns `Greater` if `result` beats this recording's, and `Less` if it falls short.
    pub(crate) fn compare_to_result(&self, result: Option<u64>) -> Ordering {
        let is_fewer_better =
            self.level.kind.measure == Measure::Moves || self.level.data.marks.is_some();
        match (result, self.result) {
            (Some(played), Some(recorded)) if is_fewer_better => recorded.cmp(&played),
            // `None` sorts lowest, so an unsolved puzzle loses to any solved one.
            (played, recorded) => played.cmp(&recorded),
        }
    }
}

/// Whether a game can be a challenge. A party game, a practice round or a game with steered
/// enemies can only be watched.
pub(super) fn is_raceable(options: Options) -> bool {
    options.keys_per_tick() == 1 && options.round.is_none()
}

fn result_of(game: &Game) -> Option<u64> {
    if let Some(progress) = game.mark_progress() {
        return (game.status() == Status::Won).then_some(progress.clock_ticks as u64);
    }
    let is_unsolved_puzzle =
        game.level().kind.measure == Measure::Moves && game.status() != Status::Won;
    (!is_unsolved_puzzle).then(|| game.result())
}
