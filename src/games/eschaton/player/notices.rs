//! The messages about the player's own keys and field of view, which are logged after a
//! turn's events.

use bevy::prelude::*;

use super::prompt_state::PromptKind;
use crate::games::eschaton::content::KindId;

/// Something to tell the player that is not an event in the world.
#[derive(Message, Clone)]
pub(crate) enum PlayerNotice {
    Refused(CommandRefusal),
    SawExit(KindId),
    SawSetPiece,
    /// These creatures are in view for the first time, nearest first.
    SawCreatures(Vec<KindId>),
    EnemyReappeared(KindId),
    EnemyClose(KindId),
}

/// The reason why a key does nothing. Such a key takes no turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CommandRefusal {
    /// The prompt would have nothing to choose from.
    NoChoices(PromptKind),
    Blocked,
    CannotMove,
    InventoryFull,
    CreatureInTheWay(KindId),
    FireInTheWay(TravelGoal),
    NoKnownPath(TravelGoal),
    NoExitSeen,
    FullyExplored,
    CannotGetCloser,
    NotOwnBody,
}

/// Where the player was trying to travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TravelGoal {
    Exit,
    Unexplored,
    Cell,
}
