//! The three strengths that a bot can play at.

use serde::{Deserialize, Serialize};

use super::{seats::Seat, tie_breaker::TieBreaker};

/// How long one lapse of a bot's attention lasts: a fifth of a second, as a person's might.
const DISTRACTION_TICKS: usize = 6;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Strength {
    /// The bot is distracted more than half of the time.
    Easy,
    /// The bot is sometimes distracted.
    Fair,
    /// The bot is never distracted. The autopilot plays at this strength.
    Hard,
}

impl Strength {
    /// Returns the next strength up, or `None` for the strongest.
    pub(crate) fn stronger(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Fair),
            Self::Fair => Some(Self::Hard),
            Self::Hard => None,
        }
    }

    /// Returns whether a bot of this strength is not paying attention on the current tick.
    pub(crate) fn is_distracted(self, tie_breaker: &TieBreaker, seat: Seat) -> bool {
        let percent = match self {
            Self::Easy => 55,
            Self::Fair => 30,
            Self::Hard => 0,
        };
        tie_breaker
            .rng_for_period(seat, DISTRACTION_TICKS)
            .percent_chance(percent)
    }
}
