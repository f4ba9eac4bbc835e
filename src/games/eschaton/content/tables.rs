//! The whole of a content file: every kind of thing, mutation and zone, and the numbers that the rules use.

use std::{ops::Index, sync::Arc};

use bevy::{math::U8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    kinds::{KindId, KindRef, LightSource, ObjectKind, Power, StatModifiers},
    zones::{PRIZE_SYMBOL, SetPiece, Zone},
};
use crate::grid::level::{loaded::Options, medals::MedalTargets};

/// Scores are kept under a hash of this as text, so a field that version 1 lacks is written only when it is used.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Content {
    game: String,
    version: u32,
    #[serde(default)]
    pub name: String,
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

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Rules")]
pub(crate) struct RuleConstants {
    /// Of a generated zone.
    pub size: (u8, u8),
    pub hero: KindRef,
    pub fire: KindRef,
    /// What a creature leaves unless it says otherwise.
    pub corpse: KindRef,
    /// What every actor starts from.
    pub base: StatModifiers,
    /// The most food that anyone holds, and the level below which they are hungry.
    pub stomach: u16,
    pub hungry: u16,
    /// Each multiple of this dose brings a mutation.
    pub mutating_dose: u16,
    pub sickening_dose: u16,
    /// The health that the hero gains with each zone.
    pub growth: u8,
    pub zone_points: u16,
    pub win_points: u16,
    /// How many mutations the hero chooses among; none to leave it to chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mutation_choices: Option<u8>,
    /// The most that a dose brings the hero in one zone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mutations_a_zone: Option<u8>,
    /// How far the player's blows are heard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub din: Option<u8>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Difficulty")]
pub(crate) struct DifficultyModifiers {
    /// Added to the hero's.
    pub health: i8,
    // Percentages.
    pub creatures: u8,
    pub appetite: u8,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mutation {
    pub name: String,
    pub about: String,
    /// What it costs, in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub price: String,
    #[serde(default)]
    pub is_bad: bool,
    #[serde(default)]
    pub gifts: StatModifiers,
    #[serde(default)]
    pub light: Option<LightSource>,
    #[serde(default)]
    pub power: Option<Power>,
}

impl Content {
    pub(crate) fn size(&self) -> IVec2 {
        U8Vec2::from(self.rules.size).as_ivec2()
    }

    pub(crate) fn difficulty(&self, options: &Options) -> DifficultyModifiers {
        self.difficulties[usize::from(options.difficulty().clamp(1, 5)) - 1]
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len() as u8).map(KindId)
    }

    /// The zone at a depth, which counts from 1, or the other way down to that depth.
    pub(crate) fn zone(&self, depth: u8, is_other_way: bool) -> &Zone {
        let usual = &self.zones[usize::from(depth) - 1];
        usual
            .other_way
            .as_deref()
            .filter(|_| is_other_way)
            .unwrap_or(usual)
    }

    /// The two zones that the stairs at a depth lead to, if they fork.
    pub(crate) fn fork_below(&self, depth: u8) -> Option<[&Zone; 2]> {
        let usual = self.zones.get(usize::from(depth))?;
        Some([usual, usual.other_way.as_deref()?])
    }

    /// What a character stands for in a zone's drawn layout.
    pub(crate) fn kind_in_drawn_zone(&self, zone: &Zone, symbol: char) -> Option<KindId> {
        zone.legend
            .get(&symbol)
            .map(|link| link.id)
            .or_else(|| self.with_glyph(symbol))
    }

    /// The same in a set piece, which takes its walls, floors and doors from the zone that it is in.
    pub(crate) fn kind_in_set_piece(
        &self,
        piece: &SetPiece,
        zone: &Zone,
        symbol: char,
    ) -> Option<KindId> {
        let of_zone = match symbol {
            '#' => Some(&zone.wall),
            '.' | PRIZE_SYMBOL => Some(zone.inner_floor()),
            '+' => Some(zone.door.as_ref().unwrap_or(zone.inner_floor())),
            _ => None,
        };
        piece
            .legend
            .get(&symbol)
            .or(of_zone)
            .map(|link| link.id)
            .or_else(|| self.with_glyph(symbol))
    }

    fn with_glyph(&self, glyph: char) -> Option<KindId> {
        self.ids().find(|&id| self[id].glyph == glyph)
    }
}

impl Index<KindId> for Content {
    type Output = ObjectKind;

    fn index(&self, id: KindId) -> &ObjectKind {
        &self.kinds[usize::from(id.0)]
    }
}

#[derive(Resource, Clone, Deref)]
pub(crate) struct SharedContent(pub Arc<Content>);
