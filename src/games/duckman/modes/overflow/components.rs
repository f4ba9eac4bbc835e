//! The components that Overflow adds to Duck-Man's.

use bevy::prelude::*;
use serde::Serialize;

use super::course::CourseSide;
use crate::grid::space::position::Position;

/// The punctuation mark that a sleeper or a follower is, as an index into their sprites.
///
/// Only [`Self::CARRIER`] behaves differently from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Punctuation(pub usize);

impl Punctuation {
    /// The mark that carries an egg. Eating it keeps the enemies edible for longer.
    pub(crate) const CARRIER: Self = Self(7);

    /// Returns one of the marks that carry no egg. Any `index` is valid, because it wraps round.
    pub(super) fn ordinary(index: usize) -> Self {
        Self(index % Self::CARRIER.0)
    }
}

/// A harmless sleeping enemy, which becomes a [`Follower`] when the duck passes it.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Sleeper(pub Punctuation);

/// An enemy in the stack.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Follower {
    pub punctuation: Punctuation,
    /// The follower's place on the duck's `Trail`.
    pub trail_distance: i32,
    /// This is false from waking until the duck has moved clear. Meanwhile it cannot catch the
    /// duck.
    pub is_in_line: bool,
    /// Where the follower slept. The skin animates a hop from there into the line.
    pub slept_at: Position,
    /// The tick on which the follower woke.
    pub woke_at: usize,
}

/// Says which half of the course is rebuilt when this bonus is eaten.
#[derive(Component, Clone, Serialize)]
pub(super) struct RebuildsHalf(pub CourseSide);
