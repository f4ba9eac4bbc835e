//! The component of anything that a thief can carry off.

use bevy::prelude::*;
use serde::Serialize;

/// Marks a key or a duckling.
#[derive(Component, Clone, Copy, Debug, Serialize)]
pub(crate) struct Loot {
    /// The tile where the map puts the item. No two items share one, so it also orders them.
    pub start: IVec2,
    pub holder: LootHolder,
}

/// Who has an item.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum LootHolder {
    /// The item lies on the floor, where a duck or a thief can take it.
    Nobody,
    /// The thief with this enemy index is carrying the item.
    Thief(usize),
    /// The item is a duckling that follows a duck or is in a nest, where it is safe from thieves.
    Ducks,
}

impl Loot {
    pub(super) fn lying_at(start: IVec2) -> Self {
        Self {
            start,
            holder: LootHolder::Nobody,
        }
    }

    /// Returns whether a thief has the item.
    pub(crate) fn is_carried(&self) -> bool {
        matches!(self.holder, LootHolder::Thief(_))
    }

    pub(crate) fn is_loose(&self) -> bool {
        self.holder == LootHolder::Nobody
    }
}
