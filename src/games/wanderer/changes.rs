//! The messages that say what happened in a turn, for the skin, the solver and replay checksums.

use bevy::prelude::*;

use super::objects::{CaveObject, ObjectFlags};
use crate::grid::sim::game::Game;

/// A turn writes no more messages than this, which is far more than anyone could watch.
pub(crate) const MAX_CHANGES: usize = 20_000;

/// One thing that happened to one object. A turn writes these in the order that they happen.
#[derive(Message, Clone, Copy)]
pub(crate) struct CaveChange {
    pub kind: CaveChangeKind,
    /// The object as it was before the change.
    pub object: &'static CaveObject,
    pub from: IVec2,
    /// Where the object moved to. This equals `from` if the object did not move.
    pub to: IVec2,
}

/// What happened to the object in a [`CaveChange`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CaveChangeKind {
    /// The duck or a creature took a step.
    Walked,
    Teleported,
    Pushed,
    /// A mover took a step by itself: it fell, rose or flew.
    Flew,
    /// The duck collected, dug or used the object, or a baby ended its crawl.
    Collected,
    Destroyed,
    Exploded,
    /// A cage caught a baby, and became a star.
    CaughtBaby,
    /// The duck died.
    Died,
}

/// Returns the changes of the last turn, except for walking and digging.
pub(crate) fn significant_changes(game: &Game) -> impl Iterator<Item = &CaveChange> {
    game.messages::<CaveChange>()
        .filter(|change| match change.kind {
            CaveChangeKind::Walked => false,
            CaveChangeKind::Collected => !change.object.has(ObjectFlags::SOFT),
            _ => true,
        })
}
