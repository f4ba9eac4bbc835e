//! A generated zone as plain data, before anything in it is spawned.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    games::eschaton::content::{CellFlags, Content, KindId, SetPiece},
    grid::space::map::Grid,
};

/// The least distance from the hero's start at which the generator scatters creatures.
pub(super) const MIN_SPAWN_DISTANCE: i32 = 7;

/// Everything that is spawned when the hero enters a zone.
pub(crate) struct ZonePlan {
    pub terrain: Grid<KindId>,
    pub start: IVec2,
    /// The items, fires and creatures.
    pub objects: Vec<(KindId, IVec2)>,
    /// The prizes of the set piece.
    pub prizes: Vec<(KindId, IVec2)>,
    pub landmarks: Landmarks,
}

impl ZonePlan {
    pub(super) fn new(terrain: Grid<KindId>, start: IVec2, objects: Vec<(KindId, IVec2)>) -> Self {
        Self {
            terrain,
            start,
            objects,
            prizes: Vec::new(),
            landmarks: default(),
        }
    }

    pub(super) fn terrain_flags(&self, tile: IVec2, content: &Content) -> CellFlags {
        content[self.terrain[tile]].flags
    }

    /// Returns the first exit in reading order.
    pub(super) fn exit(&self, content: &Content) -> Option<IVec2> {
        self.terrain
            .tiles()
            .find(|&tile| self.terrain_flags(tile, content).contains(CellFlags::EXIT))
    }

    /// Returns whether a cell is plain ground, on which an item or a creature may start.
    pub(super) fn can_spawn_on(&self, tile: IVec2, content: &Content) -> bool {
        let unsuitable = CellFlags::SOLID | CellFlags::OPAQUE | CellFlags::WATER | CellFlags::EXIT;
        !self.terrain_flags(tile, content).intersects(unsuitable)
    }
}

/// The special places in a zone that cannot be told from the terrain alone.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Landmarks {
    /// At a fork, the stairs that lead to the alternative zone.
    pub other_exit: Option<IVec2>,
    #[serde(rename = "room")]
    pub set_piece: Option<PlacedSetPiece>,
}

/// A set piece and its position in the zone.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct PlacedSetPiece {
    /// An index into `Content::set_pieces`.
    #[serde(rename = "piece")]
    pub index: u8,
    /// The cells of the set piece, including its walls.
    pub area: IRect,
}

impl PlacedSetPiece {
    pub(crate) fn definition(self, content: &Content) -> &SetPiece {
        &content.set_pieces[usize::from(self.index)]
    }
}
