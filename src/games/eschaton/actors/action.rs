//! Everything that an actor can do with its turn. Whoever chooses an action has made sure that it is possible.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{actor::Actor, combat::THROWING_RANGE};
use crate::games::eschaton::content::Power;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum ActorAction {
    #[default]
    Wait,
    Step(IVec2),
    /// A blow at whoever is in this cell.
    Strike(IVec2),
    Handle(ItemAction),
    Apply(Ability, IVec2),
    Cry,
    Descend {
        is_other_way: bool,
    },
    /// Ends a possession.
    LetGo,
    /// Takes the mutation at this place in the content's list. It takes no time.
    Mutate(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ItemAction {
    // These count the items underfoot, from the top.
    Get(usize),
    /// Eats something where it lies.
    Graze(usize),
    // These name a slot of the pack.
    Drop(usize),
    Eat(usize),
    Equip(usize),
    Remove(usize),
    /// Lights or snuffs a lamp.
    Switch(usize),
}

/// Something that is applied to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ability {
    Throw(usize),
    Use(usize),
    /// The power of the actor's first, second… mutation.
    Will(usize),
}

impl Ability {
    pub(crate) fn power<'w>(self, actor: &Actor<'w>) -> Option<&'w Power> {
        match self {
            Self::Throw(_) => None,
            Self::Use(slot) => actor
                .inventory
                .get(slot)?
                .thing
                .item(actor.content)
                .power
                .as_ref(),
            Self::Will(index) => actor
                .body
                .mutations(actor.content)
                .nth(index)?
                .power
                .as_ref(),
        }
    }

    /// How far it reaches; none if the actor has no such thing.
    pub(crate) fn range(self, actor: &Actor) -> Option<i32> {
        match self {
            Self::Throw(slot) => (slot < actor.inventory.len()).then_some(THROWING_RANGE),
            _ => self.power(actor).map(|power| power.range.into()),
        }
    }
}
