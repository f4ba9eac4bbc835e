//! The values in a level's `rules` field, which `docs/levels.md` explains for level authors.
//!
//! Every optional value defaults to Classic's behaviour, so that older levels play as they did.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::components::EnemyKind;
use crate::grid::space::movement::{MAX_SPEED, TurnRule};

/// However late the round, an egg lasts at least this percentage of its usual time.
const MIN_EDIBLE_PERCENT: i64 = 15;

/// The values that a level is played by. They stay the same for a whole game.
#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Rules")]
pub(crate) struct MazeRules {
    pub lives: u8,
    pub duck: MovementRules,
    pub enemy: MovementRules,
    pub points: PointRules,
    /// The most points, before the multiplier, that the enemies of one maze can give.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enemy_points_limit: Option<u16>,
    /// How long an egg makes the enemies edible.
    pub edible_ticks: u16,
    /// Whether an egg also makes the enemies edible that have not been released yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub egg_scares_waiting: bool,
    /// The kinds that a map's enemies take in turn, each with the ticks until it is released.
    pub cast: Vec<(EnemyKind, u16)>,
    /// Whether losing a life also sends the enemies home.
    #[serde(default)]
    pub death_resets_enemies: bool,
    /// The scores that each earn an extra life.
    #[serde(default)]
    pub extra_lives_at: Vec<u32>,
    /// With these values the enemies have Arcade's AI, and without them Classic's.
    #[serde(default)]
    pub hunting: Option<ArcadeAiRules>,
    #[serde(default)]
    pub bonus: Option<BonusRules>,
    /// One entry for each of the five difficulties, or none if the level has no difficulty setting.
    #[serde(default)]
    pub difficulties: Vec<DifficultyRules>,
    /// The width and height of the mazes that are generated after the level's own.
    #[serde(default)]
    pub endless: Option<(u8, u8)>,
    /// Whether the generated mazes get some of the parts that the level's own mazes have.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub endless_parts: bool,
    /// The last dots fly to the duck when only this percentage of them is left.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub last_dots_percent: u8,
    /// Without this, `last_dots_percent` makes every maze play as one with parts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_plain_mazes: bool,
}

fn is_zero(value: &u8) -> bool {
    *value == 0
}

impl MazeRules {
    /// Returns the speeds and points for `round` at `difficulty`, both counted from 1.
    pub(crate) fn round_params(&self, difficulty: u8, round: u32) -> RoundParams {
        let scaling = self
            .difficulties
            .get(usize::from(difficulty) - 1)
            .unwrap_or(&DifficultyRules::UNSCALED);
        let percent_in_round = |(first_round, gain_per_round): (u16, i8)| {
            i64::from(first_round) + i64::from(gain_per_round) * i64::from(round - 1)
        };
        let edible_percent =
            percent_in_round(scaling.edible_time).clamp(MIN_EDIBLE_PERCENT, u16::MAX.into());
        RoundParams {
            duck_speed: self.duck.speed_at(percent_in_round(scaling.duck_speed)),
            enemy_speed: self.enemy.speed_at(percent_in_round(scaling.enemy_speed)),
            edible_ticks: (i64::from(self.edible_ticks) * edible_percent / 100) as u32,
            multiplier: scaling.multiplier.into(),
        }
    }

    /// Returns how long an enemy of `kind` waits at home before it first moves.
    pub(crate) fn release_ticks(&self, kind: EnemyKind) -> u32 {
        self.cast
            .iter()
            .find(|&&(listed_kind, _)| listed_kind == kind)
            .map_or(0, |&(_, ticks)| ticks.into())
    }

    /// Returns the kinds for a map's enemies in reading order. The list repeats for ever.
    pub(super) fn enemy_kinds(&self) -> impl Iterator<Item = EnemyKind> {
        self.cast.iter().map(|&(kind, _)| kind).cycle()
    }
}

/// How the ducks or the enemies move. Speeds are in hundredths of a tile for each tick.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Gait")]
pub(crate) struct MovementRules {
    pub speed: i32,
    pub turning: TurnRule,
    /// The limit for the speed as it rises during a game.
    #[serde(default)]
    pub top_speed: Option<u8>,
}

impl MovementRules {
    pub(super) fn max_speed(self) -> i32 {
        self.top_speed.map_or(MAX_SPEED, i32::from)
    }

    /// Returns `percent` of the usual speed, up to the top speed.
    fn speed_at(self, percent: i64) -> i32 {
        scaled_speed(self.speed, percent).min(self.max_speed())
    }
}

/// The points for eating each thing, before the difficulty's multiplier.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Points")]
pub(crate) struct PointRules {
    pub dot: u16,
    pub egg: u16,
    /// The points for the first, second and later enemies eaten on one egg. The last entry repeats.
    pub enemies: Vec<u16>,
    /// How much more each enemy beyond that list is worth than the one before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enemy_step: Option<u8>,
}

impl PointRules {
    /// Returns the points for an enemy that is eaten after `eaten_before` others on the same egg.
    pub(crate) fn for_enemy(&self, eaten_before: usize) -> u32 {
        // The limit keeps the multiplication below from overflowing.
        let beyond_list = (eaten_before + 1)
            .saturating_sub(self.enemies.len())
            .min(u16::MAX.into());
        let step = u32::from(self.enemy_step.unwrap_or(0));
        entry_or_last(&self.enemies, eaten_before) + beyond_list as u32 * step
    }
}

/// The values for Arcade's enemy AI. Its speeds are percentages of an enemy's usual speed.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Hunting")]
pub(crate) struct ArcadeAiRules {
    /// How long the enemies head for their corners, in each cycle of scattering and chasing.
    pub scatter_ticks: u16,
    /// How long the enemies chase, in each such cycle.
    pub hunt_ticks: u16,
    /// How far ahead of the duck an ambusher aims.
    pub ambush_tiles: u8,
    pub edible_speed: u16,
    pub tunnel_speed: u16,
    /// The speed of an eaten enemy on its way home.
    pub homing_speed: u16,
    /// How long an eaten enemy then waits at home.
    pub rest_ticks: u16,
}

/// When the bonus appears, and what it is worth.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BonusRules {
    /// A bonus appears when each of these percentages of the food has been eaten.
    pub at_percent: Vec<u8>,
    /// How long a bonus stays.
    pub ticks: u16,
    /// The points in each round. The last entry repeats.
    pub points: Vec<u16>,
}

/// How one difficulty scales the rules.
///
/// Each pair is a percentage of the usual value in round 1, and what every later round adds to it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Difficulty")]
pub(crate) struct DifficultyRules {
    pub duck_speed: (u16, i8),
    pub enemy_speed: (u16, i8),
    pub edible_time: (u16, i8),
    /// All points are multiplied by this.
    pub multiplier: u8,
}

impl DifficultyRules {
    /// The scaling for a level that lists no difficulties.
    const UNSCALED: Self = Self {
        duck_speed: (100, 0),
        enemy_speed: (100, 0),
        edible_time: (100, 0),
        multiplier: 1,
    };
}

/// The values that depend on the difficulty and the round.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct RoundParams {
    pub duck_speed: i32,
    pub enemy_speed: i32,
    pub edible_ticks: u32,
    /// All points are multiplied by this.
    pub multiplier: u32,
}

/// Returns `percent` of `speed`, rounded, and limited to the speeds that movement supports.
pub(super) fn scaled_speed(speed: i32, percent: i64) -> i32 {
    let rounded = (i64::from(speed) * percent + 50) / 100;
    rounded.clamp(1, MAX_SPEED.into()) as i32
}

/// Returns the entry at `index`, or the last entry if the list is shorter than that.
pub(super) fn entry_or_last(list: &[u16], index: usize) -> u32 {
    list.get(index)
        .or(list.last())
        .map_or(0, |&value| value.into())
}
