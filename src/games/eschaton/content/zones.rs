//! Zones, and the drawn rooms that are set into them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kinds::{KindRef, Rgb};

/// Marks where a prize lies in a set piece.
pub(crate) const PRIZE_SYMBOL: char = '?';

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub layout: ZoneLayout,
    pub floor: KindRef,
    pub wall: KindRef,
    /// What lies inside buildings, and what fills their doorways; the floor unless given.
    #[serde(default)]
    pub indoors: Option<KindRef>,
    #[serde(default)]
    pub door: Option<KindRef>,
    pub exit: KindRef,
    /// The light that is everywhere.
    #[serde(default)]
    pub ambient: Rgb,
    /// Terrain, how many patches of it, and how many cells in each.
    #[serde(default)]
    pub patches: Vec<(KindRef, u8, u8)>,
    #[serde(default)]
    pub creatures: Vec<(KindRef, u8)>,
    /// Creatures that start by the exit.
    #[serde(default)]
    pub guards: Vec<(KindRef, u8)>,
    #[serde(default)]
    pub items: Vec<(KindRef, u8)>,
    /// How many more items are drawn at random.
    #[serde(default)]
    pub loot: u8,
    /// In a drawn layout, characters that stand for something other than the first kind with that glyph.
    #[serde(default)]
    pub legend: BTreeMap<char, KindRef>,
    /// What the stairs to it say at a fork.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ahead: String,
    /// A zone that the player may go down to in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_way: Option<Box<Zone>>,
}

impl Zone {
    pub(crate) fn inner_floor(&self) -> &KindRef {
        self.indoors.as_ref().unwrap_or(&self.floor)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum ZoneLayout {
    Ruins,
    Wasteland,
    Bunker,
    Drawn(Vec<String>),
}

/// A drawn room with a prize behind a danger.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetPiece {
    pub name: String,
    #[serde(default)]
    pub about: String,
    /// The first and the last depth where it may be.
    pub depths: (u8, u8),
    pub map: Vec<String>,
    #[serde(default)]
    pub legend: BTreeMap<char, KindRef>,
    /// A different one of these is drawn for each place.
    pub prizes: Vec<KindRef>,
    /// Whether taking one prize removes the others.
    #[serde(default)]
    pub takes_one: bool,
    /// Whether its creatures start asleep, whatever their kind does.
    #[serde(default)]
    pub asleep: bool,
}
