//! The flags of objects and the traits of actors. A content file writes both as lists of words.

use bitflags::{Flags, bitflags};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

bitflags! {
    /// The properties that an object gives its cell. A cell has the flags of its whole pile.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
    pub(crate) struct CellFlags: u16 {
        const SOLID = 1;
        const OPAQUE = 1 << 1;
        /// Puts fires out, and slows actors that cannot swim.
        const WATER = 1 << 2;
        /// Leads to the next zone, or wins the run in the last zone.
        const EXIT = 1 << 3;
        const FIRE = 1 << 4;
        /// While lit, the item sets fire to whatever it hits.
        const FLAME = 1 << 5;
        /// Breaks when thrown.
        const FRAGILE = 1 << 6;
        /// Takes its name and its meat from the creature that left it, as a corpse does.
        const REMAINS = 1 << 7;
        /// Lets missiles and blasts pass, even though it is solid.
        const LOW = 1 << 13;
        // `ObjectKind::all_flags` derives the remaining flags from a kind's other fields.
        const FLAMMABLE = 1 << 8;
        const RADIOACTIVE = 1 << 9;
        const ITEM = 1 << 10;
        const FOOD = 1 << 11;
        const ACTOR = 1 << 12;
    }
}

impl CellFlags {
    /// Returns whether a cell with these flags stops missiles and blasts.
    pub(crate) fn blocks_missiles(self) -> bool {
        self.contains(Self::SOLID) && !self.contains(Self::LOW)
    }
}

bitflags! {
    /// The special behaviours that an actor gets from its kind, its equipment and its mutations.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Traits: u32 {
        const SWIMS = 1;
        const FIREPROOF = 1 << 1;
        /// Cannot be poisoned, irradiated or possessed.
        const MACHINE = 1 << 2;
        const EATS_ANYTHING = 1 << 3;
        /// Is healed by radiation.
        const BASKS = 1 << 4;
        const VENOMOUS = 1 << 5;
        /// Sets fire to what it hits and what it walks on.
        const IGNITES = 1 << 6;
        const STEALS = 1 << 7;
        /// Divides in two when attacked.
        const SPLITS = 1 << 8;
        /// Cannot move.
        const STILL = 1 << 9;
        /// Sometimes moves at random instead of attacking.
        const ERRATIC = 1 << 10;
        /// Starts asleep.
        const SLEEPS = 1 << 11;
        /// Flees when it has lost half of its health.
        const TIMID = 1 << 12;
        /// Turns hostile when a nearby creature of its kind is attacked.
        const HERDS = 1 << 13;
        /// Raises the alarm when it finds an enemy.
        const ALARMS = 1 << 14;
        /// Eats food from the floor, and may break off a hunt to do so.
        const SCAVENGES = 1 << 15;
        /// Picks items up and equips them.
        const HOARDS = 1 << 16;
        const THROWS = 1 << 17;
        /// Senses through walls.
        const TRACKS = 1 << 18;
        /// Attacks any actor that carries a lit lamp, and puts the lamp out.
        const SEEKS_LIGHT = 1 << 19;
        const SHUNS_LIGHT = 1 << 20;
        /// Attacks from two cells away in a straight line.
        const REACHES = 1 << 21;
        /// Hits every adjacent enemy with one attack.
        const SWEEPS = 1 << 22;
        /// Sometimes knocks its target back.
        const SHOVES = 1 << 23;
        /// Attacks without noise, and does triple damage in an ambush.
        const SILENT = 1 << 24;
        /// Heals in and next to fire.
        const STOKED = 1 << 25;
        /// Needs less food in bright light.
        const LEAFY = 1 << 26;
        /// Fights better in the dark.
        const LURKS = 1 << 27;
        /// Does double damage when hungry.
        const RAGES = 1 << 28;
        /// Damages a possessed creature when the possession ends.
        const HAUNTS = 1 << 29;
        /// Gains food from each kill.
        const FEASTS = 1 << 30;
    }
}

/// Returns the name of each flag that is set, as a content file spells it.
pub(crate) fn flag_names<F: Flags>(flags: &F) -> Vec<String> {
    flags
        .iter_names()
        .map(|(name, _)| name.to_lowercase())
        .collect()
}

/// Writes flags as one string of words, for `#[serde(with)]`.
pub(super) fn serialize<F: Flags, S: Serializer>(
    flags: &F,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&flag_names(flags).join(" "))
}

/// Reads flags from one string of words, for `#[serde(with)]`.
pub(super) fn deserialize<'de, F: Flags, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<F, D::Error> {
    let mut flags = F::empty();
    for word in String::deserialize(deserializer)?.split_whitespace() {
        let Some(flag) = F::from_name(&word.to_uppercase()) else {
            let known = flag_names(&F::all()).join(", ");
            return Err(Error::custom(format!(
                "unknown word {word:?}; the words are {known}"
            )));
        };
        flags.insert(flag);
    }
    Ok(flags)
}
