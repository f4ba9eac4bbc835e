//! Everything that an actor can do on its turn.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{actor::Actor, combat::THROWING_RANGE};
use crate::games::eschaton::{
    content::{Content, Power},
    zone::object::GameObject,
};

/// One action. The rules do not check it, so whoever chooses an action must know that
/// it is possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ActorAction {
    #[default]
    Wait,
    /// Moves by this offset.
    Step(IVec2),
    /// Makes a melee attack on the actor in this cell.
    #[serde(rename = "Strike")]
    Attack(IVec2),
    #[serde(rename = "Handle")]
    Item(ItemAction),
    /// Throws an item or uses a power at this cell.
    #[serde(rename = "Apply")]
    UseAbility(Ability, IVec2),
    #[serde(rename = "Cry")]
    RaiseAlarm,
    /// Takes the stairs. At a fork, `is_other_way` chooses the alternative zone.
    Descend { is_other_way: bool },
    #[serde(rename = "LetGo")]
    EndPossession,
    /// Gains the mutation with this index in `Content::mutations`. It takes no time.
    Mutate(u8),
}

/// An action on an item that needs no target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ItemAction {
    // The first two hold an index into the items underfoot, counting from the top.
    Get(usize),
    #[serde(rename = "Graze")]
    EatFromFloor(usize),
    // The others hold an inventory slot.
    Drop(usize),
    Eat(usize),
    Equip(usize),
    Remove(usize),
    #[serde(rename = "Switch")]
    ToggleLamp(usize),
}

/// Something that an actor can aim at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ability {
    /// Throwing the item in this inventory slot.
    Throw(usize),
    /// The power of the item in this inventory slot.
    #[serde(rename = "Use")]
    ItemPower(usize),
    /// The power of a mutation, as an index into the actor's own list.
    #[serde(rename = "Will")]
    MutationPower(usize),
}

impl Ability {
    /// Returns the power, or `None` for a throw or if the actor has no such power.
    pub(crate) fn power<'w>(self, actor: &Actor<'w>) -> Option<&'w Power> {
        match self {
            Self::Throw(_) => None,
            Self::ItemPower(slot) => {
                let object = actor.inventory.get(slot)?.object;
                object.item(actor.content).power.as_ref()
            }
            Self::MutationPower(index) => {
                let mutation = actor.body.mutations(actor.content).nth(index)?;
                mutation.power.as_ref()
            }
        }
    }

    /// Returns the range in cells, or `None` if the actor does not have this ability.
    pub(crate) fn range(self, actor: &Actor) -> Option<i32> {
        match self {
            Self::Throw(slot) => (slot < actor.inventory.len()).then_some(THROWING_RANGE),
            _ => self.power(actor).map(|power| power.range.into()),
        }
    }

    /// Returns the item or mutation behind an ability, which the actor must have.
    pub(crate) fn source(self, actor: &Actor) -> PowerSource {
        match self {
            Self::Throw(slot) | Self::ItemPower(slot) => {
                PowerSource::Item(actor.inventory[slot].object)
            }
            Self::MutationPower(index) => PowerSource::Mutation(actor.body.mutations[index]),
        }
    }
}

/// The item or mutation behind an ability. It can still be named after the item is used up.
#[derive(Clone, Copy)]
pub(crate) enum PowerSource {
    Item(GameObject),
    /// An index into `Content::mutations`.
    Mutation(u8),
}

impl PowerSource {
    pub(crate) fn name(self, content: &Content) -> String {
        match self {
            Self::Item(object) => object.name(content),
            Self::Mutation(index) => content.mutation(index).name.clone(),
        }
    }
}
