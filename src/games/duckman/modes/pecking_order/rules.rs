//! The numbers of a match. `docs/party.md` explains each.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::{
    level::{ron_text::RonText, source::Problem},
    sim::tick::TICKS_PER_SECOND,
    space::movement::MAX_SPEED,
};

const LONGEST_ROUND: u32 = 90 * TICKS_PER_SECOND;

#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MatchRules {
    pub rounds_to_win: u8,
    pub round_ticks: u16,
    /// The ticks of a round on which the first and the last ring of the arena close.
    pub closing: (u16, u16),
    pub restock_ticks: u16,
    pub speeds: Speeds,
    /// A small duck's speed rises by one after each so many dots.
    pub dots_to_speed_up: u16,
    pub growing_ticks: u16,
    pub big_ticks: u16,
    /// From being beaten until setting off as an enemy.
    pub waiting_ticks: u16,
    /// After winning a place back.
    pub safe_ticks: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Speeds {
    pub small: u8,
    /// The most that dots raise a small duck's speed to.
    pub well_fed: u8,
    pub big: u8,
    pub enemy: u8,
}

impl MatchRules {
    pub(crate) fn validate(&self, ron: &RonText) -> Result<(), Problem> {
        let (
            spot,
            Speeds {
                small,
                well_fed,
                big,
                enemy,
            },
        ) = (ron.field(&["rules"]), self.speeds);
        spot.require(
            (1..=5).contains(&self.rounds_to_win),
            "rounds_to_win",
            "must be from 1 to 5",
        )?;
        let rule = format!("must be from 1 to {LONGEST_ROUND}");
        spot.require(
            (1..=LONGEST_ROUND).contains(&self.round_ticks.into()),
            "round_ticks",
            &rule,
        )?;
        spot.require(
            self.closing.0 <= self.closing.1,
            "closing",
            "must not end before it begins",
        )?;
        spot.require(
            self.restock_ticks > 0,
            "restock_ticks",
            "must be at least 1",
        )?;
        spot.require(
            self.dots_to_speed_up > 0,
            "dots_to_speed_up",
            "must be at least 1",
        )?;
        let are_sound = [small, well_fed, big, enemy]
            .iter()
            .all(|&speed| (1..=MAX_SPEED).contains(&speed.into()));
        spot.require(
            are_sound,
            "speeds",
            &format!("must each be from 1 to {MAX_SPEED}"),
        )?;
        spot.require(well_fed >= small, "well_fed", "must be at least `small`")
    }
}
