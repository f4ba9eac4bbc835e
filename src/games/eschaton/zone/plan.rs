//! A zone as plain data, before anything in it is spawned.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    games::eschaton::content::{Content, Is, KindId, SetPiece},
    grid::space::position::Grid,
};

/// No creature starts nearer than this to the hero.
pub(super) const MIN_SPAWN_DISTANCE: i32 = 7;

pub(crate) struct ZonePlan {
    pub ground: Grid<KindId>,
    pub start: IVec2,
    /// Items, fires and creatures.
    pub contents: Vec<(KindId, IVec2)>,
    /// Those of the set piece.
    pub prizes: Vec<(KindId, IVec2)>,
    pub landmarks: Landmarks,
}

impl ZonePlan {
    pub(super) fn exit(&self, content: &Content) -> Option<IVec2> {
        self.ground
            .tiles()
            .find(|&tile| content[self.ground[tile]].is.contains(Is::EXIT))
    }
}

/// The places in a zone that its terrain does not tell apart.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Landmarks {
    /// The stairs that lead the other way at a fork.
    pub other_exit: Option<IVec2>,
    pub room: Option<PlacedSetPiece>,
}

/// A set piece, and where it is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct PlacedSetPiece {
    /// Its place in the content's list.
    pub piece: u8,
    /// Edges included.
    pub area: IRect,
}

impl PlacedSetPiece {
    pub(crate) fn piece(self, content: &Content) -> &SetPiece {
        &content.set_pieces[usize::from(self.piece)]
    }
}
