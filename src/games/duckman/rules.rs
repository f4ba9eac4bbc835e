//! The numbers that a level plays by. `docs/levels.md` explains each.
//!
//! Every value that Classic does not set defaults to Classic's behaviour.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{enemies::EnemyKind, level::generator};
use crate::grid::{
    level::{loaded::DIFFICULTIES, ron_text::RonText, source::Problem},
    space::movement::{MAX_SPEED, TurnRule},
};

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Rules")]
pub(crate) struct MazeRules {
    pub lives: u8,
    pub duck: MovementRules,
    pub enemy: MovementRules,
    pub points: PointRules,
    pub edible_ticks: u16,
    /// Whether an egg also scares the enemies that are waiting, whose time then runs like the others'.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub egg_scares_waiting: bool,
    /// The kinds that a map's enemies take in turn, each with the ticks that it waits at the start.
    pub cast: Vec<(EnemyKind, u16)>,
    #[serde(default)]
    pub death_resets_enemies: bool,
    #[serde(default)]
    pub extra_lives_at: Vec<u32>,
    #[serde(default)]
    pub hunting: Option<HuntingRules>,
    #[serde(default)]
    pub bonus: Option<BonusRules>,
    #[serde(default)]
    pub difficulties: Vec<DifficultyRules>,
    /// The width and height of the mazes that are generated after the level's own.
    #[serde(default)]
    pub endless: Option<(u8, u8)>,
    /// Whether being caught is only announced, for other systems to say what it costs. No file sets it.
    #[serde(skip)]
    pub keeps_lives: bool,
    /// Likewise, whether an egg leaves the count of enemies eaten in a row to other systems.
    #[serde(skip)]
    pub keeps_chain: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Gait")]
pub(crate) struct MovementRules {
    pub speed: i32,
    pub turning: TurnRule,
    #[serde(default)]
    pub top_speed: Option<u8>,
}

impl MovementRules {
    pub(super) fn max_speed(self) -> i32 {
        self.top_speed.map_or(MAX_SPEED, i32::from)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Points")]
pub(crate) struct PointRules {
    pub dot: u16,
    pub egg: u16,
    /// For the first, second, … enemy eaten on one egg. The last repeats.
    pub enemies: Vec<u16>,
    /// What each enemy beyond that list is worth more than the one before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enemy_step: Option<u8>,
}

impl PointRules {
    /// For an enemy that is eaten after so many others on the same egg.
    pub(crate) fn for_enemy(&self, eaten_before: usize) -> u32 {
        let beyond = (eaten_before + 1)
            .saturating_sub(self.enemies.len())
            .min(u16::MAX.into());
        entry_or_last(&self.enemies, eaten_before)
            + beyond as u32 * u32::from(self.enemy_step.unwrap_or(0))
    }
}

/// Makes the enemies [`super::hunters`]. Speeds are percentages of their usual one.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Hunting")]
pub(crate) struct HuntingRules {
    pub scatter_ticks: u16,
    pub hunt_ticks: u16,
    pub ambush_tiles: u8,
    pub edible_speed: u16,
    pub tunnel_speed: u16,
    pub homing_speed: u16,
    pub rest_ticks: u16,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BonusRules {
    /// One appears as each of these percentages of the food has been eaten.
    pub at_percent: Vec<u8>,
    pub ticks: u16,
    /// By round. The last repeats.
    pub points: Vec<u16>,
}

/// Percentages of the plain values in round 1, and what each later round adds to them.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Difficulty")]
pub(crate) struct DifficultyRules {
    pub duck_speed: (u16, i8),
    pub enemy_speed: (u16, i8),
    pub edible_time: (u16, i8),
    pub multiplier: u8,
}

/// The values in force this round.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundParams {
    pub duck_speed: i32,
    pub enemy_speed: i32,
    pub edible_ticks: u32,
    pub multiplier: u32,
}

/// However late the round, an egg keeps this percentage of its time.
const LEAST_EDIBLE_PERCENT: i64 = 15;

impl MazeRules {
    pub(crate) fn round_params(&self, difficulty: u8, round: u32) -> RoundParams {
        const PLAIN: DifficultyRules = DifficultyRules {
            duck_speed: (100, 0),
            enemy_speed: (100, 0),
            edible_time: (100, 0),
            multiplier: 1,
        };
        let step = self
            .difficulties
            .get(usize::from(difficulty) - 1)
            .unwrap_or(&PLAIN);
        let percent =
            |(start, gain): (u16, i8)| i64::from(start) + i64::from(gain) * i64::from(round - 1);
        let speed = |gait: MovementRules, ramp: (u16, i8)| {
            scaled_speed(gait.speed, percent(ramp)).min(gait.max_speed())
        };
        let edible_percent = percent(step.edible_time).clamp(LEAST_EDIBLE_PERCENT, u16::MAX.into());
        RoundParams {
            duck_speed: speed(self.duck, step.duck_speed),
            enemy_speed: speed(self.enemy, step.enemy_speed),
            edible_ticks: (i64::from(self.edible_ticks) * edible_percent / 100) as u32,
            multiplier: step.multiplier.into(),
        }
    }

    pub(crate) fn release_ticks(&self, kind: EnemyKind) -> u32 {
        self.cast
            .iter()
            .find(|&&(listed, _)| listed == kind)
            .map_or(0, |&(_, ticks)| ticks.into())
    }

    pub(super) fn validate(&self, ron: &RonText) -> Result<(), Problem> {
        let require = |holds: bool, path: &[&str], cause: &str| {
            if holds {
                Ok(())
            } else {
                Err(ron.field(&[&["rules"], path].concat()).problem(cause))
            }
        };
        let crossing = |gait: MovementRules| matches!(gait.turning, TurnRule::Crossing { .. });
        for (name, gait) in [("duck", self.duck), ("enemy", self.enemy)] {
            if let Some(fault) = gait.turning.speed_error(gait.speed) {
                require(false, &[name, "speed"], &fault)?;
            }
            let top = gait.max_speed();
            let cause = format!(
                "`top_speed` must be from the speed, {}, to {MAX_SPEED}",
                gait.speed
            );
            require(
                (gait.speed..=MAX_SPEED).contains(&top),
                &[name, "top_speed"],
                &cause,
            )?;
            let cause =
                "`difficulties` change the speeds, which only turning by `Crossing` can serve";
            require(
                self.difficulties.is_empty() || crossing(gait),
                &[name, "turning"],
                cause,
            )?;
        }
        require(
            self.lives > 0,
            &["lives"],
            "there must be at least one life",
        )?;
        require(
            !self.points.enemies.is_empty(),
            &["points", "enemies"],
            "list at least one score",
        )?;
        require(
            !self.cast.is_empty(),
            &["cast"],
            "list at least one kind of enemy",
        )?;
        let count = self.difficulties.len();
        require(
            count == 0 || count == DIFFICULTIES.len(),
            &["difficulties"],
            "list five difficulties or none",
        )?;
        let cause = "with `hunting`, enemies must turn by `Crossing(late: 0)`";
        let can_hunt = self.enemy.turning == TurnRule::Crossing { late: 0 };
        require(
            self.hunting.is_none() || can_hunt,
            &["enemy", "turning"],
            cause,
        )?;
        let ambushes = self.cast.iter().any(|&(kind, _)| kind == EnemyKind::Ambush);
        require(
            self.hunting.is_some() || !ambushes,
            &["cast"],
            "an `ambush` enemy needs `hunting` rules",
        )?;
        let priced = self
            .bonus
            .as_ref()
            .is_none_or(|bonus| !bonus.points.is_empty());
        require(priced, &["bonus", "points"], "list at least one score")?;
        let sized = self
            .endless
            .is_none_or(|(width, height)| generator::SIDE_RANGE.contains(&width.min(height)));
        require(
            sized,
            &["endless"],
            "a generated maze is from 15 to 255 tiles a side",
        )
    }
}

/// `percent` of `speed`, rounded, and kept to what the movement rules can serve.
pub(super) fn scaled_speed(speed: i32, percent: i64) -> i32 {
    ((i64::from(speed) * percent + 50) / 100).clamp(1, MAX_SPEED.into()) as i32
}

/// The entry at `index`, or the last one if the list is shorter.
pub(super) fn entry_or_last(list: &[u16], index: usize) -> u32 {
    list.get(index)
        .or(list.last())
        .map_or(0, |&value| value.into())
}
