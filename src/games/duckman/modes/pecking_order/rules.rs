//! The `rules` field of a level, which tunes a match. `docs/party.md` explains each value.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::{
    level::{number_ranges::FieldRange, ron_text::RonText, source::Problem},
    sim::tick::TICKS_PER_SECOND,
    space::movement::MAX_SPEED,
};

pub(super) const MAX_ROUNDS_TO_WIN: u8 = 5;
pub(super) const MAX_ROUND_TICKS: u32 = 90 * TICKS_PER_SECOND;

/// The values that tune a match.
#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchRules {
    pub rounds_to_win: u8,
    /// The time limit of a round.
    pub round_ticks: u16,
    /// The ticks of a round on which the arena's first ring and its last ring close.
    pub closing: (u16, u16),
    /// The time between two restocks of dots and an egg.
    pub restock_ticks: u16,
    pub speeds: RivalSpeeds,
    /// The number of dots that raises a small duck's speed by one.
    pub dots_to_speed_up: u16,
    /// How long a duck stands still after eating an egg.
    pub growing_ticks: u16,
    /// How long a duck stays big.
    pub big_ticks: u16,
    /// How long a beaten rival waits before it sets off as an enemy.
    pub waiting_ticks: u16,
    /// How long an enemy that has become a duck again cannot be harmed.
    pub safe_ticks: u16,
}

/// The speed of each form, in hundredths of a tile per tick.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Speeds")]
pub(crate) struct RivalSpeeds {
    pub small: u8,
    /// The highest speed that a small duck can reach by eating dots.
    pub well_fed: u8,
    pub big: u8,
    pub enemy: u8,
}

impl MatchRules {
    /// The ranges that [`Self::validate`] enforces.
    pub(super) const RANGES: &[FieldRange] = &[
        FieldRange::new("rounds_to_win", 1, MAX_ROUNDS_TO_WIN as i32),
        FieldRange::new("round_ticks", 1, MAX_ROUND_TICKS as i32),
        FieldRange::at_least("restock_ticks", 1),
        FieldRange::at_least("dots_to_speed_up", 1),
        FieldRange::new("speeds", 1, MAX_SPEED),
    ];

    pub(super) fn validate(&self, ron: &RonText) -> Result<(), Problem> {
        let cursor = ron.field(&["rules"]);
        cursor.require(
            (1..=MAX_ROUNDS_TO_WIN).contains(&self.rounds_to_win),
            "rounds_to_win",
            &format!("must be from 1 to {MAX_ROUNDS_TO_WIN}"),
        )?;
        cursor.require(
            (1..=MAX_ROUND_TICKS).contains(&self.round_ticks.into()),
            "round_ticks",
            &format!("must be from 1 to {MAX_ROUND_TICKS}"),
        )?;
        cursor.require(
            self.closing.0 <= self.closing.1,
            "closing",
            "must not end before it begins",
        )?;
        for (field, value) in [
            ("restock_ticks", self.restock_ticks),
            ("dots_to_speed_up", self.dots_to_speed_up),
        ] {
            cursor.require(value > 0, field, "must be at least 1")?;
        }

        let speeds = self.speeds;
        let are_in_range = [speeds.small, speeds.well_fed, speeds.big, speeds.enemy]
            .iter()
            .all(|&speed| (1..=MAX_SPEED).contains(&speed.into()));
        cursor.require(
            are_in_range,
            "speeds",
            &format!("must each be from 1 to {MAX_SPEED}"),
        )?;
        cursor.require(
            speeds.well_fed >= speeds.small,
            "well_fed",
            "must be at least `small`",
        )
    }
}
