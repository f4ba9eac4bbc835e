//! What is announced about the player's own keys and eyes, beside the news of the turn.

use bevy::prelude::*;

use super::topics::Topic;
use crate::games::eschaton::content::Id;

#[derive(Message, Clone)]
pub(crate) enum Remark {
    Refused(Refusal),
    SawExit(Id),
    SawSetPiece,
    /// The creatures that are in sight for the first time, nearest first.
    Met(Vec<Id>),
    /// An enemy has come back into sight.
    Reappeared(Id),
    ClosingIn(Id),
}

/// Why a key does nothing. It takes no time either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    NoAnswer(Topic),
    Blocked,
    Rooted,
    PackFull,
    InTheWay(Id),
    FireInTheWay(Goal),
    NoKnownWay(Goal),
    NoExitSeen,
    Explored,
    AsNearAsCanBe,
    NotOwnBody,
}

/// Where a walk was to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    Exit,
    Unexplored,
    Cell,
}
