//! The definitions of terrain, items and creatures.
//!
//! The numbers have narrow types, so that no content file can make a sum of them overflow.

use serde::{Deserialize, Serialize};

use super::flags::{self, CellFlags, Traits};

/// The least food value at which an item counts as food, and so attracts scavengers.
const MIN_FOOD_VALUE: u16 = 10;

/// The size of an inventory, which has one slot for each number key.
pub(crate) const INVENTORY_SLOTS: usize = 9;

pub(crate) type Rgb = [u8; 3];

/// An index into `Content::kinds`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KindId(pub u8);

/// A reference to a kind. The file gives the name, and validation fills in the id.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct KindRef {
    pub name: String,
    #[serde(skip)]
    pub id: KindId,
}

/// The definition of one kind of terrain, item, fire or creature.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Kind", deny_unknown_fields)]
pub(crate) struct ObjectKind {
    pub name: String,
    /// The forms of the name that do not follow from its spelling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub noun: Option<NounForms>,
    pub glyph: char,
    pub fg: Rgb,
    #[serde(default)]
    pub bg: Option<Rgb>,
    #[serde(default)]
    pub about: String,
    /// The flags that the file lists. [`Self::all_flags`] adds the derived ones.
    #[serde(rename = "is", default, with = "flags")]
    pub flags: CellFlags,
    #[serde(default)]
    pub light: Option<LightSource>,
    /// The radiation dose that the object gives each turn.
    #[serde(default)]
    pub radiation: u8,
    /// The number of turns that the object burns or shines for, or its number of uses.
    #[serde(default)]
    pub fuel: u16,
    /// The percentage chance, each turn, that an adjacent fire spreads to the object.
    #[serde(rename = "catches", default)]
    pub flammability: u8,
    /// The kind that is left behind when the object burns or dies.
    #[serde(default)]
    pub leaves: Option<KindRef>,
    /// The effects on the object's cell when it burns, breaks or dies.
    #[serde(rename = "ending", default)]
    pub on_destroyed: Vec<CellEffect>,
    #[serde(default)]
    pub item: Option<ItemDef>,
    #[serde(default)]
    pub creature: Option<CreatureDef>,
}

impl ObjectKind {
    /// Returns the listed flags together with those that follow from the other fields.
    pub(crate) fn all_flags(&self) -> CellFlags {
        let is_food = self
            .item
            .as_ref()
            .is_some_and(|item| item.food >= MIN_FOOD_VALUE);
        let mut flags = self.flags;
        flags.set(CellFlags::FLAMMABLE, self.flammability > 0);
        flags.set(CellFlags::RADIOACTIVE, self.radiation > 0);
        flags.set(CellFlags::ITEM, self.item.is_some());
        flags.set(CellFlags::FOOD, is_food);
        flags.set(CellFlags::ACTOR, self.creature.is_some());
        flags
    }

    pub(crate) fn is_terrain(&self) -> bool {
        !self
            .all_flags()
            .intersects(CellFlags::ITEM | CellFlags::ACTOR | CellFlags::FIRE)
    }

    /// Returns whether this is an item that can be lit and put out, and burns fuel while lit.
    pub(crate) fn is_lamp(&self) -> bool {
        self.light.is_some()
            && self.fuel > 0
            && self.item.as_ref().is_some_and(|item| item.power.is_none())
    }
}

/// The irregular forms of a kind's name. Those that are left out follow from its spelling.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename = "Noun", default, deny_unknown_fields)]
pub(crate) struct NounForms {
    /// The words for one, with any article: "a loaf of bread".
    pub one: Option<String>,
    /// The words that follow a larger number: "loaves of bread".
    pub many: Option<String>,
    /// Whether the name itself takes a plural verb, as "night goggles" does.
    pub is_plural: Option<bool>,
}

/// The light that an object or a mutation gives off.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Light", deny_unknown_fields)]
pub(crate) struct LightSource {
    pub colour: Rgb,
    pub radius: u8,
    #[serde(default)]
    pub flickers: bool,
}

/// The part of a kind's definition that only items have.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Item", deny_unknown_fields)]
pub(crate) struct ItemDef {
    pub damage: u8,
    pub food: u16,
    /// The extra damage that the item does when thrown.
    #[serde(rename = "thrown", default)]
    pub throw_bonus: u8,
    #[serde(default)]
    pub slot: EquipSlot,
    /// The modifiers that apply while the item is equipped.
    #[serde(rename = "gifts", default)]
    pub modifiers: StatModifiers,
    #[serde(rename = "eaten", default)]
    pub on_eaten: Vec<CellEffect>,
    #[serde(default)]
    pub power: Option<Power>,
    /// The item's weight in the loot table, and the first depth at which it is in the table.
    #[serde(rename = "found", default)]
    pub loot: (u8, u8),
}

impl ItemDef {
    /// Returns the most damage that throwing the item can do.
    pub(crate) fn thrown_damage(&self) -> i32 {
        i32::from(self.damage) + i32::from(self.throw_bonus)
    }
}

/// Where an item is equipped. Any item that cannot be worn can be wielded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Slot")]
pub(crate) enum EquipSlot {
    #[default]
    Weapon,
    Body,
    Head,
}

/// What happens when an actor uses an item or a mutation.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    pub effects: Vec<CellEffect>,
    /// How far the power can be aimed. With a range of 0 it affects the user's own cell.
    #[serde(default)]
    pub range: u8,
    /// The food that each use costs.
    #[serde(default)]
    pub cost: u8,
}

/// The part of a kind's definition that only creatures have.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Creature", deny_unknown_fields)]
pub(crate) struct CreatureDef {
    #[serde(rename = "gifts")]
    pub modifiers: StatModifiers,
    /// The verb that the log uses for an unarmed attack, such as "bite".
    #[serde(default = "default_attack_verb")]
    pub verb: String,
    #[serde(default)]
    pub hunts: Vec<KindRef>,
    #[serde(default)]
    pub fears: Vec<KindRef>,
    /// The starting inventory, as kinds and counts.
    #[serde(default)]
    pub carries: Vec<(KindRef, u8)>,
    /// The food value that the creature adds to its corpse.
    #[serde(default)]
    pub meat: u8,
    #[serde(rename = "raw", default)]
    pub on_eaten_raw: Vec<CellEffect>,
}

fn default_attack_verb() -> String {
    "hit".to_owned()
}

/// What a creature's kind, a piece of equipment or a mutation adds to an actor's stats.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename = "Gifts", default, deny_unknown_fields)]
pub(crate) struct StatModifiers<N: Default = i8> {
    pub health: N,
    pub damage: N,
    pub armour: N,
    /// The percentage chance to hit is the attacker's aim minus the target's dodge.
    pub aim: N,
    pub dodge: N,
    /// The number of actions in 100 turns.
    pub speed: N,
    /// The distance at which the actor sees lit cells.
    pub sight: N,
    /// The distance at which the actor notices things in the dark.
    pub senses: N,
    /// The food used in 100 turns.
    pub appetite: N,
    /// The health regained in 100 turns.
    pub healing: N,
    /// The percentage of radiation that is blocked.
    pub shielding: N,
    #[serde(with = "flags")]
    pub traits: Traits,
}

/// Something that happens to a cell, or to the actor in that cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Effect")]
pub(crate) enum CellEffect {
    Hurt(u8),
    Heal(u8),
    /// Raises maximum health.
    Toughen(u8),
    /// Adds to the radiation dose, or lowers it if negative.
    Dose(i16),
    Mutate,
    // The next four effects hold the number of turns that they last.
    Poison(u8),
    Haste(u8),
    Stun(u8),
    Possess(u8),
    /// Reveals the zone's terrain.
    Chart,
    /// Teleports the actor to a random cell some way off.
    Blink,
    /// Pushes the actor one cell away from whoever caused the effect.
    Shove,
    /// Starts a fire.
    Kindle,
    /// Explodes, with a radius and an amount of damage.
    Blast(u8, u8),
    /// Stuns every actor but the one that caused it, with a radius and a number of turns.
    Flash(u8, u8),
    /// Makes the creatures within a radius come and look.
    Noise(u8),
}
