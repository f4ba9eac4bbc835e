//! The kinds of prompt, which one is open, and the commands that keys and choices stand for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    actors::action::{Ability, ActorAction},
    content::KindId,
};

/// What a prompt asks the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PromptKind {
    // The first seven ask which item to act on.
    Get,
    Drop,
    Use,
    Eat,
    Equip,
    Remove,
    Throw,
    /// Which creature to aim at.
    Target(Ability),
    /// Which direction to aim in.
    Direction(Ability),
    /// Which cell to aim at, with a cursor that is on this cell.
    Cursor(Ability, IVec2),
    /// Whether to step into a fire. The number is an index into `EIGHT_DIRECTIONS`.
    #[serde(rename = "Fire")]
    ConfirmFire(u8),
    /// Whether to take some other risky action.
    #[serde(rename = "Sure")]
    Confirm(ActorAction),
    Inventory,
    /// What to do with the item in this inventory slot.
    Item(usize),
    /// The character sheet, which lists stats and mutations, and offers their powers.
    Body,
    /// Which mutation to gain.
    Mutation,
    /// Which of two zones to descend to.
    Fork,
}

/// What a key or a prompt's choice does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayerCommand {
    /// Takes an action, after asking for confirmation if it is risky.
    Do(ActorAction),
    /// Takes an action without asking.
    DoConfirmed(ActorAction),
    /// Waits a turn for a creature of this kind to move.
    WaitFor(KindId),
    OpenPrompt(PromptKind),
    NextPage,
    /// Closes the prompt, if one is open.
    Cancel,
}

/// The prompt that is open, if any. Its choices are not stored, because they follow from the world,
/// which does not change while a prompt is open.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PromptState {
    #[serde(rename = "topic")]
    pub kind: Option<PromptKind>,
    pub page: u16,
}

impl PromptState {
    /// Returns the ability that the player is aiming, if a targeting prompt is open.
    pub(crate) fn aimed_ability(self) -> Option<Ability> {
        match self.kind? {
            PromptKind::Target(ability)
            | PromptKind::Direction(ability)
            | PromptKind::Cursor(ability, _) => Some(ability),
            _ => None,
        }
    }
}
