//! Bots that play a seat, at three strengths.

use serde::{Deserialize, Serialize};

use super::{
    game::Game,
    seats::{Seat, TieBreaker},
    tick::{Key, Status, TICKS_PER_SECOND},
};
use crate::grid::level::loaded::{Level, Options};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "bench",
    expect(missing_docs, reason = "the names say it all")
)]
pub enum Strength {
    Easy,
    Fair,
    /// The autopilot.
    Hard,
}

impl Strength {
    /// Whether a bot's attention has wandered, as a person's does for a fifth of a second at a time.
    pub(crate) fn is_distracted(self, lots: &TieBreaker, seat: Seat) -> bool {
        let percent = match self {
            Self::Easy => 55,
            Self::Fair => 30,
            Self::Hard => 0,
        };
        lots.rng_for_period(seat, 6).percent_chance(percent)
    }
}

/// A game that bots of these strengths have played to its end, or for an hour.
pub fn played_by_bots(level: &Level, options: Options, bots: &[Strength]) -> Game {
    const AN_HOUR: usize = 60 * 60 * TICKS_PER_SECOND as usize;
    let mut game = Game::recorded(level, options.with_players(bots.len()));
    while game.status() == Status::Playing && game.tick() < AN_HOUR {
        let keys: Vec<Key> = game
            .seats()
            .filter_map(|seat| game.bot_key(seat, bots[seat.0]))
            .collect();
        game.step_all(&keys);
    }
    game
}
