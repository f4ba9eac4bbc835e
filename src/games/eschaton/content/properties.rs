//! The properties of cells and the traits of actors, which content files write as words.

use bitflags::{Flags, bitflags};
use serde::{Deserialize, Deserializer, Serializer, de::Error};

bitflags! {
    /// What a thing is. A cell has the properties of everything in its pile.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Is: u16 {
        const SOLID = 1;
        const OPAQUE = 1 << 1;
        /// Puts fires out, and slows whoever wades.
        const WATER = 1 << 2;
        /// Leads to the next zone, or wins the last.
        const EXIT = 1 << 3;
        const FIRE = 1 << 4;
        /// While lit, it sets fire to what it strikes.
        const FLAME = 1 << 5;
        /// Breaks when it is thrown.
        const FRAGILE = 1 << 6;
        /// Takes its name and its meat from the creature that left it.
        const REMAINS = 1 << 7;
        /// Though it is solid, missiles and blasts pass it.
        const LOW = 1 << 13;
        // The rest follow from a kind's other fields.
        const FLAMMABLE = 1 << 8;
        const RADIOACTIVE = 1 << 9;
        const ITEM = 1 << 10;
        const FOOD = 1 << 11;
        const ACTOR = 1 << 12;
    }
}

impl Is {
    /// Whether a missile or a blast stops short of it.
    pub(crate) fn blocks_missiles(self) -> bool {
        self.contains(Self::SOLID) && !self.contains(Self::LOW)
    }
}

bitflags! {
    /// What an actor does, by nature or by its equipment and mutations.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct Traits: u32 {
        const SWIMS = 1;
        const FIREPROOF = 1 << 1;
        /// Cannot be poisoned, irradiated or possessed.
        const MACHINE = 1 << 2;
        const EATS_ANYTHING = 1 << 3;
        /// Radiation heals it.
        const BASKS = 1 << 4;
        const VENOMOUS = 1 << 5;
        /// Sets fire to what it hits and what it treads on.
        const IGNITES = 1 << 6;
        const STEALS = 1 << 7;
        const SPLITS = 1 << 8;
        const STILL = 1 << 9;
        const ERRATIC = 1 << 10;
        const SLEEPS = 1 << 11;
        /// Flees when badly hurt.
        const TIMID = 1 << 12;
        /// Shares the grudges of its own kind.
        const HERDS = 1 << 13;
        /// Cries out when it finds a foe.
        const ALARMS = 1 << 14;
        /// Eats what lies about, even in preference to a hunt.
        const SCAVENGES = 1 << 15;
        /// Picks things up, and equips them.
        const HOARDS = 1 << 16;
        const THROWS = 1 << 17;
        /// Its senses work through walls.
        const TRACKS = 1 << 18;
        /// Attacks whoever carries a light, and puts it out.
        const SEEKS_LIGHT = 1 << 19;
        const SHUNS_LIGHT = 1 << 20;
        /// Strikes two cells away in a straight line.
        const REACHES = 1 << 21;
        /// Its blow goes on to every other enemy beside it.
        const SWEEPS = 1 << 22;
        const SHOVES = 1 << 23;
        /// Its blows make no noise, and its ambush counts treble.
        const SILENT = 1 << 24;
        /// Heals in and beside fire.
        const STOKED = 1 << 25;
        /// Needs less food in bright light.
        const LEAFY = 1 << 26;
        /// Fights better in the dark.
        const LURKS = 1 << 27;
        /// Hits harder when hungry.
        const RAGES = 1 << 28;
        /// Wounds a host as it leaves.
        const HAUNTS = 1 << 29;
        /// Is fed by what it kills.
        const FEASTS = 1 << 30;
    }
}

pub(crate) fn flag_names<F: Flags>(flags: &F) -> Vec<String> {
    flags
        .iter_names()
        .map(|(name, _)| name.to_lowercase())
        .collect()
}

pub(super) fn serialize<F: Flags, S: Serializer>(
    flags: &F,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&flag_names(flags).join(" "))
}

pub(super) fn deserialize<'de, F: Flags, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<F, D::Error> {
    String::deserialize(deserializer)?
        .split_whitespace()
        .try_fold(F::empty(), |flags, word| {
            let unknown = || {
                Error::custom(format!(
                    "unknown word {word:?}; the words are {}",
                    flag_names(&F::all()).join(", ")
                ))
            };
            Ok(flags.union(F::from_name(&word.to_uppercase()).ok_or_else(unknown)?))
        })
}
