//! The options that a game starts with: its seed, difficulty, round, rule variant and players.

use std::{num::NonZeroU32, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    physics::Physics,
    seats::{MAX_SEATS, MAX_STEERED_ENEMIES},
};
use crate::grid::level::variant::VariantId;

pub(crate) const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
/// The version of the rules for several players that a new party gets.
const LATEST_PARTY_RULES: u8 = 2;

/// The choices that a game starts with. The level, the options and the keys decide a game
/// completely.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub(crate) seed: u64,
    /// This field is private so that it always stays within [`DIFFICULTIES`].
    #[serde(deserialize_with = "deserialize_difficulty")]
    difficulty: u8,
    /// The one round of a campaign to play, or `None` to play them all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) round: Option<NonZeroU32>,
    /// The rule variant that overrides the level's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) physics: Option<Physics>,
    /// This field is private so that it always stays from 1 to [`MAX_SEATS`].
    #[serde(
        default = "one_player",
        skip_serializing_if = "is_one_player",
        deserialize_with = "deserialize_players"
    )]
    players: usize,
    /// The version of the rules for several players. A level's text does not include this, so
    /// those rules can change while the level keeps its one-player scores.
    #[serde(
        default = "first_party_rules",
        skip_serializing_if = "is_first_party_rules",
        deserialize_with = "deserialize_party_rules"
    )]
    party_rules: u8,
    /// Whether the player has seen a hint or the solution. This changes no rule, but it is here so
    /// that the game's save, replay, code and score all have it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) used_hints: bool,
    /// How many enemies take keys, as the players do. This field is private so that it never
    /// exceeds [`MAX_STEERED_ENEMIES`].
    #[serde(
        default,
        skip_serializing_if = "is_zero",
        deserialize_with = "deserialize_steered_enemies"
    )]
    steered_enemies: usize,
}

/// Marks the world of a game that only agents play. Nothing draws or queries such a world, so the
/// game may leave out the entities that no rule reads.
#[derive(Resource)]
pub(crate) struct AgentsOnly;

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            difficulty: 3,
            round: None,
            physics: None,
            players: 1,
            party_rules: first_party_rules(),
            used_hints: false,
            steered_enemies: 0,
        }
    }
}

impl Options {
    /// Sets the seed, which is 0 by default.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the difficulty, clamped to the range 1 to 5. It is 3 by default.
    pub fn with_difficulty(self, difficulty: u8) -> Self {
        Self {
            difficulty: difficulty.clamp(*DIFFICULTIES.start(), *DIFFICULTIES.end()),
            ..self
        }
    }

    /// Overrides a Wanderer cave's own physics. Other games ignore this option.
    pub fn with_physics(self, physics: Physics) -> Self {
        Self {
            physics: Some(physics),
            ..self
        }
    }

    /// Overrides the level's own rule variant. `None` goes back to the level's own.
    pub(crate) fn with_variant(self, variant: Option<VariantId>) -> Self {
        Self {
            physics: variant.map(|variant| variant.0),
            ..self
        }
    }

    /// Sets the number of players, which is 1 by default.
    /// A game clamps the number to the range that its level supports.
    pub fn with_players(self, players: usize) -> Self {
        let players = players.clamp(1, MAX_SEATS);
        let party_rules = match players {
            // A stored party keeps the rules that it was played by.
            _ if players == self.players => self.party_rules,
            1 => first_party_rules(),
            _ => LATEST_PARTY_RULES,
        };
        Self {
            players,
            party_rules,
            ..self
        }
    }

    /// Selects one round of a campaign, counting from 1. Round 0 selects the whole campaign.
    pub(crate) fn with_only_round(self, round: u32) -> Self {
        Self {
            round: NonZeroU32::new(round),
            ..self
        }
    }

    pub(crate) fn with_used_hints(self, used_hints: bool) -> Self {
        Self { used_hints, ..self }
    }

    pub(crate) fn with_steered_enemies(self, count: usize) -> Self {
        Self {
            steered_enemies: count.min(MAX_STEERED_ENEMIES),
            ..self
        }
    }

    pub(crate) fn steered_enemies(self) -> usize {
        self.steered_enemies
    }

    /// Returns how many keys each tick has: one for each player and each steered enemy.
    pub(crate) fn keys_per_tick(self) -> usize {
        self.players + self.steered_enemies
    }

    pub(crate) fn difficulty(self) -> u8 {
        self.difficulty
    }

    pub(crate) fn players(self) -> usize {
        self.players
    }

    pub(crate) fn is_party(self) -> bool {
        self.players > 1
    }

    /// Returns the version of the rules for several players, counting from 1.
    pub(crate) fn party_rules(self) -> u8 {
        self.party_rules
    }

    pub(super) fn first_round(self) -> u32 {
        self.round.map_or(1, NonZeroU32::get)
    }
}

fn deserialize_difficulty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let difficulty = u8::deserialize(deserializer)?;
    if !DIFFICULTIES.contains(&difficulty) {
        let (min, max) = DIFFICULTIES.into_inner();
        return Err(D::Error::custom(format!(
            "the difficulty must be from {min} to {max}, not {difficulty}"
        )));
    }
    Ok(difficulty)
}

fn deserialize_players<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let players = usize::deserialize(deserializer)?;
    if !(1..=MAX_SEATS).contains(&players) {
        return Err(D::Error::custom(format!(
            "there must be from 1 to {MAX_SEATS} players, not {players}"
        )));
    }
    Ok(players)
}

fn deserialize_party_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let version = u8::deserialize(deserializer)?;
    if !(1..=LATEST_PARTY_RULES).contains(&version) {
        return Err(D::Error::custom(format!(
            "this Duck-Man has party rules 1 to {LATEST_PARTY_RULES}, not {version}"
        )));
    }
    Ok(version)
}

fn deserialize_steered_enemies<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<usize, D::Error> {
    let count = usize::deserialize(deserializer)?;
    if count > MAX_STEERED_ENEMIES {
        return Err(D::Error::custom(format!(
            "at most {MAX_STEERED_ENEMIES} enemies can be steered, not {count}"
        )));
    }
    Ok(count)
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

fn first_party_rules() -> u8 {
    1
}

fn is_first_party_rules(version: &u8) -> bool {
    *version == first_party_rules()
}

fn one_player() -> usize {
    1
}

fn is_one_player(players: &usize) -> bool {
    *players == 1
}
