//! The definitions of zones, and of the set pieces that are placed in them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kinds::{KindRef, Rgb};

/// The character that marks a prize's cell in a set piece's map.
pub(crate) const PRIZE_SYMBOL: char = '?';

/// The definition of one floor of the dungeon.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub layout: ZoneLayout,
    pub floor: KindRef,
    pub wall: KindRef,
    /// The floor inside buildings. It defaults to `floor`.
    #[serde(default)]
    pub indoors: Option<KindRef>,
    /// The terrain in doorways. It defaults to `floor`.
    #[serde(default)]
    pub door: Option<KindRef>,
    pub exit: KindRef,
    /// The light that reaches every cell.
    #[serde(default)]
    pub ambient: Rgb,
    /// Each entry is a terrain, a number of patches of it, and the number of cells in a patch.
    #[serde(default)]
    pub patches: Vec<(KindRef, u8, u8)>,
    #[serde(default)]
    pub creatures: Vec<(KindRef, u8)>,
    /// The creatures that start next to the exit.
    #[serde(default)]
    pub guards: Vec<(KindRef, u8)>,
    #[serde(default)]
    pub items: Vec<(KindRef, u8)>,
    /// The number of extra items that are picked from the loot table.
    #[serde(default)]
    pub loot: u8,
    /// The meaning of characters in a drawn layout. Any other character stands for the first kind
    /// that has it as its glyph.
    #[serde(default)]
    pub legend: BTreeMap<char, KindRef>,
    /// The description that the player reads at a fork, before choosing this zone.
    #[serde(rename = "ahead", default, skip_serializing_if = "String::is_empty")]
    pub preview: String,
    /// An alternative zone at the same depth. The stairs above fork if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_way: Option<Box<Zone>>,
}

impl Zone {
    /// Returns the floor of buildings and set pieces.
    pub(crate) fn inner_floor(&self) -> &KindRef {
        self.indoors.as_ref().unwrap_or(&self.floor)
    }
}

/// The generator that makes a zone's map, or the map itself.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Layout")]
pub(crate) enum ZoneLayout {
    Ruins,
    Wasteland,
    Bunker,
    Drawn(Vec<String>),
}

/// A hand-drawn room that holds prizes and a danger. Other roguelikes call this a vault.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetPiece {
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// The first and the last depth at which the set piece can appear.
    pub depths: (u8, u8),
    pub map: Vec<String>,
    #[serde(default)]
    pub legend: BTreeMap<char, KindRef>,
    /// Each prize cell gets a different one of these items, at random.
    pub prizes: Vec<KindRef>,
    /// Whether taking one prize removes the others.
    #[serde(default)]
    pub takes_one: bool,
    /// Whether the creatures start asleep, even those whose kind does not sleep.
    #[serde(default)]
    pub asleep: bool,
}
