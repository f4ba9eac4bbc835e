//! What the player has achieved, over all their games, in a level that has marks.

use serde::{Deserialize, Serialize};

use crate::grid::level::marks::Mark;

/// One level's marks and best time. A record only ever improves, so records merge in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MarkRecord {
    finish: bool,
    time: bool,
    challenge: bool,
    /// Whether the player has ever skipped the level. It may have been finished since.
    skipped: bool,
    /// The lowest reading of the level's clock in a win at full speed.
    pub best_clock_ticks: Option<usize>,
}

impl MarkRecord {
    pub(crate) fn new(marks: &[Mark], best_clock_ticks: Option<usize>) -> Self {
        Self {
            finish: marks.contains(&Mark::Finish),
            time: marks.contains(&Mark::Time),
            challenge: marks.contains(&Mark::Challenge),
            skipped: false,
            best_clock_ticks,
        }
    }

    pub(crate) fn skipped() -> Self {
        Self {
            skipped: true,
            ..Self::default()
        }
    }

    pub(crate) fn has(self, mark: Mark) -> bool {
        match mark {
            Mark::Finish => self.finish,
            Mark::Time => self.time,
            Mark::Challenge => self.challenge,
        }
    }

    pub(crate) fn count(self) -> usize {
        Mark::ALL.into_iter().filter(|&mark| self.has(mark)).count()
    }

    /// Whether the level is finished or skipped, either of which unlocks the next.
    pub(crate) fn is_passed(self) -> bool {
        self.finish || self.skipped
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the best of both records.
    pub(crate) fn merged(self, other: Self) -> Self {
        let times = [self.best_clock_ticks, other.best_clock_ticks];
        Self {
            finish: self.finish || other.finish,
            time: self.time || other.time,
            challenge: self.challenge || other.challenge,
            skipped: self.skipped || other.skipped,
            best_clock_ticks: times.into_iter().flatten().min(),
        }
    }
}
