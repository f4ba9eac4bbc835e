//! One object in the world: a cell of terrain, an item, a fire or a creature.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::content::{
    CellEffect, CellFlags, Content, CreatureDef, ItemDef, KindId, LightSource,
};

/// An instance of an `ObjectKind`. It is a component on the map, and plain data in an inventory.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameObject {
    pub kind: KindId,
    /// The fuel or the number of uses that is left.
    pub charge: u16,
    pub is_lit: bool,
    /// For a corpse or a roast, the kind of creature that it came from.
    #[serde(rename = "of")]
    pub remains_of: Option<KindId>,
    #[serde(rename = "standing")]
    pub placement: ItemPlacement,
}

/// How an item came to be on the floor, which decides who picks it up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ItemPlacement {
    #[default]
    Loose,
    /// The player dropped the item, so auto-explore leaves it.
    Discarded,
    /// The item is a set piece's prize, which creatures and fire leave alone.
    Prize,
    /// The item is a prize that disappears when another prize is taken.
    OneOfSeveral,
}

/// Where a fire, a poisoning or a dose came from. It lasts as long as the harm does, so that a later
/// death can be scored and explained.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HarmOrigin {
    /// Whether an action of the player's set the harm off, in any body.
    pub is_players: bool,
    /// The creature, item or terrain that a cause of death names.
    pub object: Option<GameObject>,
}

impl HarmOrigin {
    pub(crate) fn is_unknown(&self) -> bool {
        *self == Self::default()
    }
}

/// Marks an object that is a fire, and says where the fire came from.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Flames(pub HarmOrigin);

impl GameObject {
    /// Returns an unlit object with full fuel.
    pub(crate) fn new(content: &Content, kind: KindId) -> Self {
        Self {
            kind,
            charge: content[kind].fuel,
            ..default()
        }
    }

    /// Returns an object that only stands for its kind, in text or in a [`HarmOrigin`].
    pub(crate) fn of_kind(kind: KindId) -> Self {
        Self { kind, ..default() }
    }

    /// Returns a name such as "knife", "lit candle" or "rat corpse".
    pub(crate) fn name(self, content: &Content) -> String {
        let name = &content[self.kind].name;
        match self.remains_of {
            Some(creature) => format!("{} {name}", content[creature].name),
            None if self.is_lit => format!("lit {name}"),
            None => name.clone(),
        }
    }

    pub(crate) fn is_prize(self) -> bool {
        matches!(
            self.placement,
            ItemPlacement::Prize | ItemPlacement::OneOfSeveral
        )
    }

    /// Returns whether two items share an inventory slot, whatever charge each has left.
    pub(crate) fn stacks_with(self, other: Self) -> bool {
        self.kind == other.kind && self.remains_of == other.remains_of
    }

    /// Returns the flags that the object gives its cell. A prize is hidden from
    /// scavengers and fire.
    pub(crate) fn flags(self, content: &Content) -> CellFlags {
        let flags = content[self.kind].all_flags();
        if self.is_prize() {
            flags - CellFlags::FOOD - CellFlags::FLAMMABLE
        } else {
            flags
        }
    }

    /// Returns the item definition, and panics if the object is not an item.
    pub(crate) fn item(self, content: &Content) -> &ItemDef {
        content[self.kind]
            .item
            .as_ref()
            .expect("only items are picked up, carried and eaten")
    }

    fn dead_creature(self, content: &Content) -> Option<&CreatureDef> {
        content[self.remains_of?].creature.as_ref()
    }

    /// Returns the item's food value, including the meat of the creature that it came from.
    pub(crate) fn food(self, content: &Content) -> u16 {
        let food = self.item(content).food;
        if food == 0 {
            return 0;
        }
        let meat = self
            .dead_creature(content)
            .map_or(0, |creature| creature.meat);
        food.saturating_add(meat.into())
    }

    /// Returns the effects of eating the item. Cooking turns a corpse into another kind, which does
    /// not have the effects of the raw creature.
    pub(crate) fn eating_effects(self, content: &Content) -> impl Iterator<Item = CellEffect> {
        let is_raw = self.kind == content.rules.corpse.id;
        let raw_effects: &[CellEffect] = match self.dead_creature(content) {
            Some(creature) if is_raw => &creature.on_eaten_raw,
            _ => &[],
        };
        self.item(content)
            .on_eaten
            .iter()
            .chain(raw_effects)
            .copied()
    }

    /// Returns the light that the object gives off now. A lamp shines only while it is lit.
    pub(crate) fn light(self, content: &Content) -> Option<LightSource> {
        let kind = &content[self.kind];
        kind.light.filter(|_| self.is_lit || !kind.is_lamp())
    }

    /// Returns whether the item sets fire to what it hits.
    pub(crate) fn is_aflame(self, content: &Content) -> bool {
        self.is_lit && content[self.kind].flags.contains(CellFlags::FLAME)
    }
}
