//! A game that has been played, and who played it. It can be watched, raced, or sent as a challenge.

use std::cmp::Ordering;

use crate::grid::{
    level::{
        loaded::{Level, Options},
        medals::Measure,
    },
    sim::{
        game::{Checkpoint, Game},
        tick::Status,
    },
};

#[derive(Clone)]
pub(crate) struct Recording {
    /// The game at its last tick.
    pub end: Checkpoint,
    pub level: Level,
    pub options: Options,
    /// Empty for the best game of whoever is racing it.
    pub player_name: String,
    /// The slowest that any of it was played, as a percentage.
    pub speed: u8,
    /// By its game's measure. A puzzle that was not solved has none.
    pub result: Option<u64>,
}

impl Recording {
    pub(crate) fn from_game(game: &Game, name: &str, speed: u8) -> Self {
        let (level, options) = (game.level().clone(), game.options());
        Self {
            end: game.checkpoint(),
            level,
            options,
            player_name: name.to_owned(),
            speed,
            result: result_of(game),
        }
    }

    pub(crate) fn with_player_name(self, player: &str) -> Self {
        Self {
            player_name: player.to_owned(),
            ..self
        }
    }

    /// A party's game, or one maze of practice, can only be watched.
    pub(crate) fn can_be_raced(&self) -> bool {
        !self.options.is_party() && self.options.round.is_none()
    }

    /// What to call its player in the middle of a sentence.
    pub(crate) fn player_label(&self) -> &str {
        if self.player_name.is_empty() {
            "your best"
        } else {
            &self.player_name
        }
    }

    /// `Greater` if `game` has beaten it.
    pub(crate) fn compare_result(&self, game: &Game) -> Ordering {
        match (result_of(game), self.result) {
            (Some(ours), Some(theirs)) if self.level.kind.measure == Measure::Moves => {
                theirs.cmp(&ours)
            }
            (ours, theirs) => ours.cmp(&theirs),
        }
    }
}

fn result_of(game: &Game) -> Option<u64> {
    (game.level().kind.measure != Measure::Moves || game.status() == Status::Won)
        .then(|| game.result())
}
