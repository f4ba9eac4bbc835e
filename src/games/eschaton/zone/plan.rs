//! A zone as plain data, before anything in it is spawned.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::content::{Content, Id, Is, SetPiece};
use crate::grid::space::Grid;

/// No creature starts nearer than this to the hero.
pub(super) const ELBOW_ROOM: i32 = 7;

pub(crate) struct Plan {
    pub ground: Grid<Id>,
    pub start: IVec2,
    /// Items, fires and creatures.
    pub contents: Vec<(Id, IVec2)>,
    /// Those of the set piece.
    pub prizes: Vec<(Id, IVec2)>,
    pub landmarks: Landmarks,
}

impl Plan {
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
    pub room: Option<Room>,
}

/// A set piece, and where it is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Room {
    /// Its place in the content's list.
    pub piece: u8,
    /// Edges included.
    pub area: IRect,
}

impl Room {
    pub(crate) fn piece(self, content: &Content) -> &SetPiece {
        &content.set_pieces[usize::from(self.piece)]
    }
}
