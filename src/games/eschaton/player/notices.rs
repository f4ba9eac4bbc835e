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
    SawCreatures {
        kinds: Vec<KindId>,
        /// Whether any of them is worth stopping for.
        needs_attention: bool,
    },
    EnemyReappeared(KindId),
    EnemyClose(KindId),
    /// The player has spent a turn waiting for this creature to move.
    WaitedFor(KindId),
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
    CannotRest(RestRefusal),
    CannotAttack(AttackRefusal),
}

/// The reason why resting is pointless or unsafe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RestRefusal {
    FullHealth,
    EnemyInView(KindId),
    Fire,
    Poisoned,
    Radiation,
    Hungry,
    NoHealing,
}

/// The reason why the attack command does nothing. The player can still attack by moving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AttackRefusal {
    NoEnemy,
    BadlyHurt,
    /// The only enemies are asleep or on guard, and this one is the nearest.
    Undisturbed(KindId),
    Explosive(KindId),
    /// The only enemy is running away, and is no slower than the player.
    Escaping(KindId),
}

/// Where the player was trying to travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TravelGoal {
    Exit,
    Unexplored,
    Cell,
    Enemy,
}
