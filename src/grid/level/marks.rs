//! The three marks of a story level: what each asks for, and which of them a game has earned.

use bevy::prelude::*;
use serde::Serialize;

/// One of a level's three marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Finish the level.
    Finish,
    /// Finish within the level's time.
    Time,
    /// Finish, and meet the level's own challenge.
    Challenge,
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::Finish, Self::Time, Self::Challenge];
}

/// What a level asks for its time mark and its challenge mark.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MarkTargets {
    /// The most that [`MarkProgress::clock_ticks`] may show at the finish.
    pub time_ticks: usize,
    /// The challenge as an instruction, such as "Wake no sleeper".
    pub challenge: String,
}

/// How a game stands with its marks. Only a game that restarts a caught player has this resource.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct MarkProgress {
    /// The level's time so far. It leaves out waiting, and the attempts that failed.
    pub clock_ticks: usize,
    /// How often the player has been caught.
    pub failures: u32,
    /// Whether finishing now would meet the challenge.
    pub is_challenge_met: bool,
}

impl MarkProgress {
    /// Returns whether a game that is won with this progress earns `mark`.
    pub(crate) fn earns(self, mark: Mark, targets: &MarkTargets) -> bool {
        match mark {
            Mark::Finish => true,
            Mark::Time => self.clock_ticks <= targets.time_ticks,
            Mark::Challenge => self.is_challenge_met,
        }
    }
}
