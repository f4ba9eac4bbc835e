//! The player's streak: the days in a row on which they have finished a daily game.
//!
//! The streak is worked out from the high scores, so it needs no file, and a backup restores it.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::{daily_levels::parse_daily_id, scores::Scores};

/// The lengths of the player's streaks, in days.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DailyStreak {
    /// A streak that reached yesterday still counts, because today is not over.
    pub current: usize,
    pub longest: usize,
}

impl DailyStreak {
    pub(crate) fn new(scores: &Scores, today: NaiveDate) -> Self {
        let mut streak = Self::default();
        let mut previous_day = None;
        for &day in played_days(scores).range(..=today) {
            let is_unbroken = previous_day == day.pred_opt();
            streak.current = if is_unbroken { streak.current + 1 } else { 1 };
            streak.longest = streak.longest.max(streak.current);
            previous_day = Some(day);
        }
        if previous_day < today.pred_opt() {
            streak.current = 0;
        }
        streak
    }
}

/// Returns the date of each daily level in which the player has a score.
pub(super) fn played_days(scores: &Scores) -> BTreeSet<NaiveDate> {
    scores
        .tables
        .iter()
        .filter(|table| !table.entries.is_empty())
        .filter_map(|table| parse_daily_id(&table.level_id))
        .map(|(_, date)| date)
        .collect()
}
