//! What can be asked, and what an answer comes to.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::actors::action::{Ability, ActorAction};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PromptKind {
    Get,
    Drop,
    Use,
    Eat,
    Equip,
    Remove,
    Throw,
    Target(Ability),
    Direction(Ability),
    /// Aiming with a cursor, which is on this cell.
    Cursor(Ability, IVec2),
    /// Whether to step into the fire that lies in this one of the eight ways.
    Fire(u8),
    /// Whether to do something else that is harmful.
    Sure(ActorAction),
    Inventory,
    /// What to do with a slot of the pack.
    Item(usize),
    /// The mutations that she has.
    Body,
    /// Which to take next.
    Mutation,
    Fork,
}

impl PromptKind {
    pub(crate) fn ability(self) -> Option<Ability> {
        if let Self::Target(means) | Self::Direction(means) | Self::Cursor(means, _) = self {
            Some(means)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayerCommand {
    /// It is asked about first if it is harmful.
    Do(ActorAction),
    Insist(ActorAction),
    Ask(PromptKind),
    NextPage,
    Never,
}

/// What is being asked, if anything. Its choices follow from the world, which stands still meanwhile.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PromptState {
    pub topic: Option<PromptKind>,
    pub page: u16,
}
