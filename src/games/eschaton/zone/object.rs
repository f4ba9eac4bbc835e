//! One thing: a piece of ground, an item, a fire or a creature.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::content::{
    CellEffect, Content, CreatureDef, Is, ItemDef, KindId, LightSource,
};

/// One of a kind: a component of everything on the map, and plain data inside a pack.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameObject {
    pub kind: KindId,
    /// What is left of its kind's fuel.
    pub charge: u16,
    pub is_lit: bool,
    /// The creature whose remains it is.
    pub of: Option<KindId>,
    pub standing: ItemPlacement,
}

/// What sets an item that lies on the map apart from others of its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ItemPlacement {
    #[default]
    Loose,
    /// The player dropped it, so exploring leaves it.
    Discarded,
    /// Creatures and fire leave it.
    Prize,
    /// A prize that goes when another is taken.
    OneOfSeveral,
}

/// Marks a fire.
#[derive(Component, Clone)]
pub(crate) struct Flames;

impl GameObject {
    pub(crate) fn new(content: &Content, kind: KindId) -> Self {
        Self {
            kind,
            charge: content[kind].fuel,
            ..default()
        }
    }

    pub(crate) fn name(self, content: &Content) -> String {
        let name = &content[self.kind].name;
        match self.of {
            Some(creature) => format!("{} {name}", content[creature].name),
            None if self.is_lit => format!("lit {name}"),
            None => name.clone(),
        }
    }

    pub(crate) fn is_prize(self) -> bool {
        matches!(
            self.standing,
            ItemPlacement::Prize | ItemPlacement::OneOfSeveral
        )
    }

    /// Whether the two share a slot, whatever is left in each.
    pub(crate) fn stacks_with(self, other: Self) -> bool {
        (self.kind, self.of) == (other.kind, other.of)
    }

    pub(crate) fn flags(self, content: &Content) -> Is {
        let is = content[self.kind].all_flags();
        if self.is_prize() {
            is - Is::FOOD - Is::FLAMMABLE
        } else {
            is
        }
    }

    pub(crate) fn item(self, content: &Content) -> &ItemDef {
        content[self.kind]
            .item
            .as_ref()
            .expect("only items are picked up, carried and eaten")
    }

    fn source(self, content: &Content) -> Option<&CreatureDef> {
        content[self.of?].creature.as_ref()
    }

    pub(crate) fn food(self, content: &Content) -> u16 {
        let (food, meat) = (
            self.item(content).food,
            self.source(content).map_or(0, |creature| creature.meat),
        );
        if food == 0 {
            0
        } else {
            food.saturating_add(meat.into())
        }
    }

    /// What eating it does. Cooking a corpse makes it another kind, and so rids it of its creature's taint.
    pub(crate) fn eating_effects(self, content: &Content) -> impl Iterator<Item = CellEffect> {
        let raw = self
            .source(content)
            .filter(|_| self.kind == content.rules.corpse.id);
        self.item(content)
            .eaten
            .iter()
            .chain(raw.into_iter().flat_map(|creature| &creature.raw))
            .copied()
    }

    pub(crate) fn light(self, content: &Content) -> Option<LightSource> {
        let kind = &content[self.kind];
        kind.light.filter(|_| self.is_lit || !kind.is_lamp())
    }

    pub(crate) fn is_aflame(self, content: &Content) -> bool {
        self.is_lit && content[self.kind].is.contains(Is::FLAME)
    }
}
