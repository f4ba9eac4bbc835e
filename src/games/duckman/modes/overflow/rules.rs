//! The numbers of a run, which a course has beside Duck-Man's `rules`. `docs/overflow.md` explains each.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    games::duckman::rules::MazeRules,
    grid::{
        level::{ron_text::RonText, source::Problem},
        space::{
            movement::{MAX_SPEED, TurnRule},
            position::{Position, TILE},
        },
    },
};

/// With a course's hunters and sleepers, this keeps to the limit on a map's enemies.
const LONGEST_STACK: u8 = 120;

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RunRules {
    pub ticks: u16,
    pub daze_ticks: u16,
    /// A half that is built with no more ticks left than these has its late eggs too.
    pub late_egg_ticks: u16,
    /// By how many halves have been rebuilt. The last repeats.
    pub bonus_points: Vec<u16>,
    pub stack: StackRules,
    pub streak: StreakRules,
    pub quack: QuackRules,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StackRules {
    pub wake_within: u16,
    /// From the duck to the first follower, along her path.
    pub lead: u16,
    /// From one follower to the next.
    pub gap: u8,
    pub longest: u8,
    /// What eating one that carries an egg adds to the egg's time.
    pub carrier_ticks: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StreakRules {
    /// Her speed rises by one after each so many dots.
    pub dots_to_speed_up: u16,
    /// The multiplier of all points does likewise.
    pub dots_to_multiply: u16,
    pub top_multiplier: u8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuackRules {
    pub count: u8,
    pub reach: u16,
    pub speed_cost: u8,
    /// A quack that has been used comes back after each so many halves.
    pub halves_to_earn: u16,
}

impl QuackRules {
    pub(crate) fn reaches(self, duck: Position, enemy: Position) -> bool {
        i64::from(duck.point().distance_squared(enemy.point())) <= i64::from(self.reach).pow(2)
    }
}

impl RunRules {
    /// Also refuses those of Duck-Man's `rules` that a run cannot serve.
    pub(crate) fn validate(&self, rules: &MazeRules, ron: &RonText) -> Result<(), Problem> {
        let (run, stack, streak) = (ron.field(&["run"]), self.stack, self.streak);
        run.require(self.ticks > 0, "ticks", "must be at least 1")?;
        run.require(
            !self.bonus_points.is_empty(),
            "bonus_points",
            "must list at least one score",
        )?;
        // Any nearer, and the first follower would touch a duck who only turned a corner.
        let least_lead = TILE + MAX_SPEED + 1;
        run.require(
            i32::from(stack.lead) >= least_lead,
            "lead",
            &format!("must be at least {least_lead}"),
        )?;
        run.require(stack.gap > 0, "gap", "must be at least 1")?;
        run.require(
            stack.wake_within <= 1000,
            "wake_within",
            "must be at most 1000",
        )?;
        let longest = format!("must be from 1 to {LONGEST_STACK}");
        run.require(
            (1..=LONGEST_STACK).contains(&stack.longest),
            "longest",
            &longest,
        )?;
        run.require(
            streak.dots_to_speed_up > 0,
            "dots_to_speed_up",
            "must be at least 1",
        )?;
        run.require(
            streak.dots_to_multiply > 0,
            "dots_to_multiply",
            "must be at least 1",
        )?;
        run.require(
            streak.top_multiplier > 0,
            "top_multiplier",
            "must be at least 1",
        )?;
        run.require(
            self.quack.halves_to_earn > 0,
            "halves_to_earn",
            "must be at least 1",
        )?;

        let spot = ron.field(&["rules"]);
        spot.require(rules.hunting.is_some(), "hunting", "is needed in a course")?;
        let crosses = matches!(rules.duck.turning, TurnRule::Crossing { .. });
        spot.field("duck").require(
            crosses,
            "turning",
            "must be `Crossing`, since her speed changes",
        )?;
        let unused = [
            ("death_resets_enemies", rules.death_resets_enemies),
            ("extra_lives_at", !rules.extra_lives_at.is_empty()),
            ("bonus", rules.bonus.is_some()),
            ("difficulties", !rules.difficulties.is_empty()),
            ("endless", rules.endless.is_some()),
        ];
        unused.into_iter().try_for_each(|(field, is_set)| {
            spot.require(!is_set, field, "has no meaning in a course")
        })
    }
}
