//! What is announced about the player's own keys and eyes, beside the news of the turn.

use bevy::prelude::*;

use super::prompt_state::PromptKind;
use crate::games::eschaton::content::KindId;

#[derive(Message, Clone)]
pub(crate) enum PlayerNotice {
    Refused(CommandRefusal),
    SawExit(KindId),
    SawSetPiece,
    /// The creatures that are in sight for the first time, nearest first.
    Met(Vec<KindId>),
    /// An enemy has come back into sight.
    Reappeared(KindId),
    ClosingIn(KindId),
}

/// Why a key does nothing. It takes no time either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CommandRefusal {
    NoAnswer(PromptKind),
    Blocked,
    Rooted,
    PackFull,
    InTheWay(KindId),
    FireInTheWay(TravelGoal),
    NoKnownWay(TravelGoal),
    NoExitSeen,
    Explored,
    AsNearAsCanBe,
    NotOwnBody,
}

/// Where a walk was to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TravelGoal {
    Exit,
    Unexplored,
    Cell,
}
