//! How fast a level's snakes start, and how much each meal speeds them up.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A level's `speeds` field. All values are in hundredths of a cell per tick.
#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Speeds")]
pub(super) struct SnakeSpeeds {
    pub base: u8,
    /// Added to `base` once for each level of difficulty.
    pub per_difficulty: u8,
    /// Multiplied by the difficulty, and added after each meal.
    pub per_meal: u8,
    pub top: u8,
}

impl Default for SnakeSpeeds {
    fn default() -> Self {
        Self {
            base: 12,
            per_difficulty: 4,
            per_meal: 1,
            top: 95,
        }
    }
}

impl SnakeSpeeds {
    pub(super) fn at_start(self, difficulty: u8) -> i32 {
        self.increased(self.base.into(), self.per_difficulty, difficulty)
    }

    pub(super) fn after_meal(self, speed: i32, difficulty: u8) -> i32 {
        self.increased(speed, self.per_meal, difficulty)
    }

    fn increased(self, speed: i32, step: u8, difficulty: u8) -> i32 {
        let increase = i32::from(step) * i32::from(difficulty);
        (speed + increase).min(self.top.into())
    }
}
