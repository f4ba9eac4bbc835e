//! The kinds of thing: terrain, items and creatures. Narrow number types keep their sums in range.

use serde::{Deserialize, Serialize};

use super::properties::{self, Is, Traits};

/// The least food that a scavenger will go out of its way for.
const MORSEL: u16 = 10;

/// As many as there are number keys to choose with.
pub(crate) const INVENTORY_SLOTS: usize = 9;

pub(crate) type Rgb = [u8; 3];

/// A kind's place in the content's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename = "Id")]
pub(crate) struct KindId(pub u8);

/// A kind, as the file names it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct KindRef {
    pub name: String,
    #[serde(skip)]
    pub id: KindId,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Kind")]
pub(crate) struct ObjectKind {
    pub name: String,
    pub glyph: char,
    pub fg: Rgb,
    #[serde(default)]
    pub bg: Option<Rgb>,
    #[serde(default)]
    pub about: String,
    #[serde(default, with = "properties")]
    pub is: Is,
    #[serde(default)]
    pub light: Option<LightSource>,
    /// The dose that it gives in a turn.
    #[serde(default)]
    pub radiation: u8,
    /// How many turns it burns or shines for, or how many uses it has.
    #[serde(default)]
    pub fuel: u16,
    /// The chance in a hundred, each turn, that a fire next to it spreads to it.
    #[serde(default)]
    pub catches: u8,
    /// What is left when it burns or dies.
    #[serde(default)]
    pub leaves: Option<KindRef>,
    /// What happens when it burns, breaks or dies.
    #[serde(default)]
    pub ending: Vec<CellEffect>,
    #[serde(default)]
    pub item: Option<ItemDef>,
    #[serde(default)]
    pub creature: Option<CreatureDef>,
}

impl ObjectKind {
    pub(crate) fn all_flags(&self) -> Is {
        let mut is = self.is;
        is.set(Is::FLAMMABLE, self.catches > 0);
        is.set(Is::RADIOACTIVE, self.radiation > 0);
        is.set(Is::ITEM, self.item.is_some());
        is.set(
            Is::FOOD,
            self.item.as_ref().is_some_and(|item| item.food >= MORSEL),
        );
        is.set(Is::ACTOR, self.creature.is_some());
        is
    }

    pub(crate) fn is_terrain(&self) -> bool {
        !self.all_flags().intersects(Is::ITEM | Is::ACTOR | Is::FIRE)
    }

    /// Whether it is a light that is lit, snuffed and used up.
    pub(crate) fn is_lamp(&self) -> bool {
        self.light.is_some()
            && self.fuel > 0
            && self.item.as_ref().is_some_and(|item| item.power.is_none())
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Light")]
pub(crate) struct LightSource {
    pub colour: Rgb,
    pub radius: u8,
    #[serde(default)]
    pub flickers: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Item")]
pub(crate) struct ItemDef {
    pub damage: u8,
    pub food: u16,
    /// Extra damage when it is thrown.
    #[serde(default)]
    pub thrown: u8,
    #[serde(default)]
    pub slot: EquipSlot,
    /// While it is equipped.
    #[serde(default)]
    pub gifts: StatModifiers,
    #[serde(default)]
    pub eaten: Vec<CellEffect>,
    #[serde(default)]
    pub power: Option<Power>,
    /// Its weight in the draw for loot, and the first zone where it is drawn.
    #[serde(default)]
    pub found: (u8, u8),
}

impl ItemDef {
    pub(crate) fn thrown_damage(&self) -> i32 {
        i32::from(self.damage) + i32::from(self.thrown)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum EquipSlot {
    #[default]
    Weapon,
    Body,
    Head,
}

/// What using an item or a mutation does.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    pub effects: Vec<CellEffect>,
    /// How far it is aimed; 0 for the user's own cell.
    #[serde(default)]
    pub range: u8,
    /// The food that it burns.
    #[serde(default)]
    pub cost: u8,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Creature")]
pub(crate) struct CreatureDef {
    pub gifts: StatModifiers,
    #[serde(default = "plain_blow")]
    pub verb: String,
    #[serde(default)]
    pub hunts: Vec<KindRef>,
    #[serde(default)]
    pub fears: Vec<KindRef>,
    #[serde(default)]
    pub carries: Vec<(KindRef, u8)>,
    #[serde(default)]
    pub meat: u8,
    /// What eating it raw does.
    #[serde(default)]
    pub raw: Vec<CellEffect>,
}

fn plain_blow() -> String {
    "hit".to_owned()
}

/// What a nature, a piece of equipment or a mutation adds to an actor.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename = "Gifts")]
pub(crate) struct StatModifiers<N: Default = i8> {
    pub health: N,
    pub damage: N,
    pub armour: N,
    /// A blow's chance in a hundred is the attacker's aim less the target's dodge.
    pub aim: N,
    pub dodge: N,
    /// Actions in a hundred turns.
    pub speed: N,
    /// How far it sees what is lit.
    pub sight: N,
    /// How far it notices things in the dark.
    pub senses: N,
    /// Food used in a hundred turns.
    pub appetite: N,
    /// Health regained in a hundred turns.
    pub healing: N,
    /// The percentage of radiation kept out.
    pub shielding: N,
    #[serde(with = "properties")]
    pub traits: Traits,
}

/// Something that happens to a cell, and to the actor in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum CellEffect {
    Hurt(u8),
    Heal(u8),
    Toughen(u8),
    Dose(i16),
    Mutate,
    // These four last a number of turns.
    Poison(u8),
    Haste(u8),
    Stun(u8),
    Possess(u8),
    Chart,
    Blink,
    /// Pushes an actor one cell away from whoever caused it.
    Shove,
    Kindle,
    /// A radius and damage.
    Blast(u8, u8),
    /// A radius, and the turns for which it stuns everyone but its maker.
    Flash(u8, u8),
    /// A radius from which creatures come to look.
    Noise(u8),
}
