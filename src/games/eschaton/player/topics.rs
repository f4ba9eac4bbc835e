//! What can be asked, and what an answer comes to.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::actors::action::{Action, Means};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Topic {
    Get,
    Drop,
    Use,
    Eat,
    Equip,
    Remove,
    Throw,
    Target(Means),
    Direction(Means),
    /// Aiming with a cursor, which is on this cell.
    Cursor(Means, IVec2),
    /// Whether to step into the fire that lies in this one of the eight ways.
    Fire(u8),
    /// Whether to do something else that is harmful.
    Sure(Action),
    Inventory,
    /// What to do with a slot of the pack.
    Item(usize),
    /// The mutations that she has.
    Body,
    /// Which to take next.
    Mutation,
    Fork,
}

impl Topic {
    pub(crate) fn means(self) -> Option<Means> {
        if let Self::Target(means) | Self::Direction(means) | Self::Cursor(means, _) = self {
            Some(means)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    /// It is asked about first if it is harmful.
    Do(Action),
    Insist(Action),
    Ask(Topic),
    NextPage,
    Never,
}

/// What is being asked, if anything. Its choices follow from the world, which stands still meanwhile.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Asking {
    pub topic: Option<Topic>,
    pub page: u16,
}
