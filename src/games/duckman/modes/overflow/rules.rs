//! The `run` field of a course, which tunes what Overflow adds to Duck-Man's `rules`.
//!
//! Distances are in hundredths of a tile. `docs/overflow.md` explains each value.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    games::duckman::rules::MazeRules,
    grid::{
        level::{number_ranges::FieldRange, ron_text::RonText, source::Problem},
        space::{
            movement::{MAX_SPEED, TurnRule},
            position::{Position, TILE},
        },
    },
};

/// Together with the limits on hunters and sleepers, this keeps a course within a map's enemy
/// limit.
const MAX_STACK_LENGTH: u8 = 120;
const MAX_WAKE_DISTANCE: i32 = 10 * TILE;
/// With a shorter lead, the first follower would touch a duck that only turned a corner.
const MIN_LEAD: i32 = TILE + MAX_SPEED + 1;

/// The values that tune a run.
#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RunRules {
    /// The length of a run.
    pub ticks: u16,
    /// How long the duck cannot move after it is caught.
    pub daze_ticks: u16,
    /// A half that is built this close to the end of the run also gets its late eggs.
    pub late_egg_ticks: u16,
    /// The points for a bonus, indexed by the number of rebuilds so far. The last entry repeats.
    pub bonus_points: Vec<u16>,
    pub stack: StackRules,
    pub streak: StreakRules,
    pub quack: QuackRules,
}

/// The values that tune the stack.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StackRules {
    /// How close the duck must pass to wake a sleeper.
    pub wake_within: u16,
    /// The distance from the duck to the first follower, along the duck's path.
    pub lead: u16,
    /// The distance from one follower to the next.
    pub gap: u8,
    /// The most followers that the stack can have.
    pub longest: u8,
    /// The extra edible time for eating a follower that carries an egg.
    pub carrier_ticks: u16,
}

/// The values that tune the streak.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StreakRules {
    /// The number of dots that raises the duck's speed by one.
    pub dots_to_speed_up: u16,
    /// The number of dots that raises the score multiplier by one.
    pub dots_to_multiply: u16,
    pub top_multiplier: u8,
}

/// The values that tune the quack.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuackRules {
    /// The number of quacks that the duck starts with, and the most that it can have.
    pub count: u8,
    /// The radius within which enemies are blown away.
    pub reach: u16,
    /// How much a quack lowers the duck's speed.
    pub speed_cost: u8,
    /// The number of rebuilds that earns a used quack back.
    pub halves_to_earn: u16,
}

impl QuackRules {
    /// Returns whether a quack at `duck` would blow away an enemy at `enemy`.
    pub(crate) fn reaches(self, duck: Position, enemy: Position) -> bool {
        let distance_squared = duck.point().distance_squared(enemy.point());
        i64::from(distance_squared) <= i64::from(self.reach).pow(2)
    }
}

impl RunRules {
    /// The ranges that [`Self::validate`] enforces.
    pub(super) const RANGES: &[FieldRange] = &[
        FieldRange::at_least("run.ticks", 1),
        FieldRange::at_least("lead", MIN_LEAD),
        FieldRange::at_least("gap", 1),
        FieldRange::new("wake_within", 0, MAX_WAKE_DISTANCE),
        FieldRange::new("longest", 1, MAX_STACK_LENGTH as i32),
        FieldRange::at_least("streak", 1),
        FieldRange::at_least("halves_to_earn", 1),
    ];

    /// Returns how many ticks of the run are left after `tick`.
    pub(crate) fn ticks_left(&self, tick: usize) -> usize {
        usize::from(self.ticks).saturating_sub(tick)
    }

    /// Checks these values, and that the course's Duck-Man `rules` suit a run.
    pub(super) fn validate(&self, rules: &MazeRules, ron: &RonText) -> Result<(), Problem> {
        let cursor = ron.field(&["run"]);
        let require_positive =
            |value: u16, field: &str| cursor.require(value > 0, field, "must be at least 1");
        require_positive(self.ticks, "ticks")?;
        cursor.require(
            !self.bonus_points.is_empty(),
            "bonus_points",
            "must list at least one score",
        )?;
        cursor.require(
            i32::from(self.stack.lead) >= MIN_LEAD,
            "lead",
            &format!("must be at least {MIN_LEAD}"),
        )?;
        require_positive(self.stack.gap.into(), "gap")?;
        cursor.require(
            i32::from(self.stack.wake_within) <= MAX_WAKE_DISTANCE,
            "wake_within",
            &format!("must be at most {MAX_WAKE_DISTANCE}"),
        )?;
        cursor.require(
            (1..=MAX_STACK_LENGTH).contains(&self.stack.longest),
            "longest",
            &format!("must be from 1 to {MAX_STACK_LENGTH}"),
        )?;
        require_positive(self.streak.dots_to_speed_up, "dots_to_speed_up")?;
        require_positive(self.streak.dots_to_multiply, "dots_to_multiply")?;
        require_positive(self.streak.top_multiplier.into(), "top_multiplier")?;
        require_positive(self.quack.halves_to_earn, "halves_to_earn")?;
        validate_maze_rules(rules, ron)
    }
}

/// Checks that Duck-Man's `rules` have what a run needs, and nothing that a run would ignore.
fn validate_maze_rules(rules: &MazeRules, ron: &RonText) -> Result<(), Problem> {
    let cursor = ron.field(&["rules"]);
    cursor.require(rules.hunting.is_some(), "hunting", "is needed in a course")?;
    // The other turn rule would miss junctions at some speeds.
    cursor.field("duck").require(
        matches!(rules.duck.turning, TurnRule::Crossing { .. }),
        "turning",
        "must be `Crossing`, because the duck's speed changes",
    )?;
    for (field, is_set) in [
        ("death_resets_enemies", rules.death_resets_enemies),
        ("extra_lives_at", !rules.extra_lives_at.is_empty()),
        ("bonus", rules.bonus.is_some()),
        ("difficulties", !rules.difficulties.is_empty()),
        ("endless", rules.endless.is_some()),
        ("enemy_points_limit", rules.enemy_points_limit.is_some()),
    ] {
        cursor.require(!is_set, field, "has no meaning in a course")?;
    }
    Ok(())
}
