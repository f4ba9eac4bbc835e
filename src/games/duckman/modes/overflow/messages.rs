//! The messages that Overflow writes in addition to Duck-Man's.

use bevy::prelude::*;

use super::{components::Punctuation, course::CourseSide};
use crate::{games::duckman::components::EnemyKind, grid::space::position::Position};

/// The last dot of a half has been eaten, and a bonus has appeared in the other half.
#[derive(Message)]
pub(crate) struct HalfCleared {
    pub bonus_position: Position,
}

/// A bonus has been eaten, so this side gets its next half.
#[derive(Message)]
pub(super) struct HalfRebuilt(pub CourseSide);

/// A sleeper has joined the stack.
#[derive(Message)]
pub(crate) struct SleeperWoken;

/// The duck has eaten a follower that carried an egg.
#[derive(Message)]
pub(crate) struct EggExtended {
    pub position: Position,
}

/// The duck has used a quack.
#[derive(Message)]
pub(crate) struct Quacked;

/// An enemy has been sent from this position to the pen. A hunter comes out again; a follower is
/// lost.
#[derive(Message)]
pub(crate) enum BlownAway {
    Hunter(EnemyKind, Position),
    Follower(Punctuation, Position),
}
