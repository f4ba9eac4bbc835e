//! A whole content file: the tables of kinds, mutations and zones, and the constants of the rules.

use std::{ops::Index, sync::Arc};

use bevy::{math::U8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    kinds::{KindId, KindRef, LightSource, ObjectKind, Power, StatModifiers},
    zones::{PRIZE_SYMBOL, SetPiece, Zone},
};
use crate::grid::{level::medals::MedalTargets, sim::options::Options};

/// Everything in a content file.
///
/// High scores are stored under a hash of this as text. So a field that version 1 lacks is written
/// only when it is used, which keeps the hash of old files the same.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Content {
    game: String,
    pub version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medals: Option<MedalTargets>,
    pub rules: RuleConstants,
    pub difficulties: [DifficultyModifiers; 5],
    pub kinds: Vec<ObjectKind>,
    pub mutations: Vec<Mutation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_pieces: Vec<SetPiece>,
    pub zones: Vec<Zone>,
}

/// The tuning values that apply to a whole run.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(crate) struct RuleConstants {
    /// The width and height of a generated zone.
    pub size: (u8, u8),
    pub hero: KindRef,
    pub fire: KindRef,
    /// The item that a dead creature leaves, unless its kind names another.
    pub corpse: KindRef,
    /// The stats that every actor starts from.
    #[serde(rename = "base")]
    pub base_stats: StatModifiers,
    #[serde(rename = "stomach")]
    pub max_food: u16,
    /// The food level below which an actor is hungry.
    #[serde(rename = "hungry")]
    pub hungry_below: u16,
    /// Each multiple of this radiation dose brings a mutation.
    pub mutating_dose: u16,
    /// The radiation dose at which an actor starts to lose health.
    pub sickening_dose: u16,
    /// The maximum health that the hero gains with each new zone.
    #[serde(rename = "growth")]
    pub health_per_zone: u8,
    pub zone_points: u16,
    pub win_points: u16,
    /// The number of mutations that the hero chooses among. With `None`, mutations are random.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mutation_choices: Option<u8>,
    /// The most mutations that radiation gives the hero in one zone.
    #[serde(
        rename = "mutations_a_zone",
        default,
        skip_serializing_if = "Option::is_none"
    )]
    pub mutations_per_zone: Option<u8>,
    /// The distance at which creatures hear the player's melee attacks.
    #[serde(rename = "din", default, skip_serializing_if = "Option::is_none")]
    pub melee_noise_radius: Option<u8>,
}

/// What one difficulty setting changes.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Difficulty", deny_unknown_fields)]
pub(crate) struct DifficultyModifiers {
    /// The amount that is added to the hero's maximum health.
    pub health: i8,
    /// The number of creatures, as a percentage of what each zone lists.
    pub creatures: u8,
    /// The hero's appetite, as a percentage.
    pub appetite: u8,
}

/// The definition of a permanent change to an actor.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mutation {
    pub name: String,
    pub about: String,
    /// The drawback, in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub price: String,
    #[serde(default)]
    pub is_bad: bool,
    #[serde(rename = "gifts", default)]
    pub modifiers: StatModifiers,
    #[serde(default)]
    pub light: Option<LightSource>,
    #[serde(default)]
    pub power: Option<Power>,
}

impl Content {
    /// Returns the size of a generated zone, which is also the limit for a drawn one.
    pub(crate) fn size(&self) -> IVec2 {
        U8Vec2::from(self.rules.size).as_ivec2()
    }

    pub(crate) fn difficulty(&self, options: &Options) -> DifficultyModifiers {
        self.difficulties[usize::from(options.difficulty().clamp(1, 5)) - 1]
    }

    /// Gives each kind that has no irregular noun that of its namesake in `other`.
    pub(crate) fn copy_nouns_from(&mut self, other: &Self) {
        for kind in self.kinds.iter_mut().filter(|kind| kind.noun.is_none()) {
            let namesake = other.kinds.iter().find(|other| other.name == kind.name);
            kind.noun = namesake.and_then(|namesake| namesake.noun.clone());
        }
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len() as u8).map(KindId)
    }

    pub(crate) fn mutation(&self, index: u8) -> &Mutation {
        &self.mutations[usize::from(index)]
    }

    /// Returns the zone at a depth, counting from 1, or its alternative if `is_other_way`.
    pub(crate) fn zone(&self, depth: u8, is_other_way: bool) -> &Zone {
        let usual = &self.zones[usize::from(depth) - 1];
        match &usual.other_way {
            Some(other) if is_other_way => other,
            _ => usual,
        }
    }

    /// Returns the usual and the other zone that the stairs at a depth lead to, if they fork.
    pub(crate) fn fork_below(&self, depth: u8) -> Option<[&Zone; 2]> {
        let usual = self.zones.get(usize::from(depth))?;
        Some([usual, usual.other_way.as_deref()?])
    }

    /// Returns the kind that a character stands for in a zone's drawn layout.
    pub(crate) fn kind_in_drawn_zone(&self, zone: &Zone, symbol: char) -> Option<KindId> {
        match zone.legend.get(&symbol) {
            Some(kind) => Some(kind.id),
            None => self.kind_with_glyph(symbol),
        }
    }

    /// Returns the kind that a character stands for in a set piece, which takes its walls, floors
    /// and doors from the zone around it.
    pub(crate) fn kind_in_set_piece(
        &self,
        piece: &SetPiece,
        zone: &Zone,
        symbol: char,
    ) -> Option<KindId> {
        let from_zone = match symbol {
            '#' => Some(&zone.wall),
            '.' | PRIZE_SYMBOL => Some(zone.inner_floor()),
            '+' => Some(zone.door.as_ref().unwrap_or(zone.inner_floor())),
            _ => None,
        };
        match piece.legend.get(&symbol).or(from_zone) {
            Some(kind) => Some(kind.id),
            None => self.kind_with_glyph(symbol),
        }
    }

    fn kind_with_glyph(&self, glyph: char) -> Option<KindId> {
        self.ids().find(|&id| self[id].glyph == glyph)
    }
}

impl Index<KindId> for Content {
    type Output = ObjectKind;

    fn index(&self, id: KindId) -> &ObjectKind {
        &self.kinds[usize::from(id.0)]
    }
}

/// The content of the game in play. It is cheap to clone.
#[derive(Resource, Clone, Deref)]
pub(crate) struct SharedContent(pub Arc<Content>);
