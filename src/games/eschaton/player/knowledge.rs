//! What the player knows: the cells that are lit and in line of sight, and a memory of the rest.

use std::sync::OnceLock;

use bevy::{ecs::entity::MapEntities, prelude::*};

use crate::{
    games::eschaton::{
        content::{Content, Is, KindId},
        zone::{light::CellLight, plan::PlacedSetPiece},
    },
    grid::space::position::Grid,
};

/// A cell as it was last seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RememberedCell {
    pub ground: KindId,
    /// The top one.
    pub item: Option<KindId>,
    /// Whether the player has stood here since that item came.
    pub is_visited: bool,
}

impl RememberedCell {
    pub(super) fn properties(self, content: &Content) -> Is {
        content[self.ground].all_flags()
            | self
                .item
                .map_or(Is::empty(), |item| content[item].all_flags())
    }
}

#[derive(Resource, Clone, MapEntities)]
#[component(map_entities)]
pub(crate) struct PlayerKnowledge {
    /// For each cell in sight, the light that it is seen by.
    pub sight: Grid<Option<CellLight>>,
    /// The cells that were in sight before the last key.
    pub(super) sight_before: Grid<bool>,
    pub memory: Grid<Option<RememberedCell>>,
    /// The properties of what is remembered, and of any fire or creature in sight.
    pub(super) known: Grid<Is>,
    /// The set piece, once any of it has been seen.
    pub set_piece: Option<PlacedSetPiece>,
    /// The creatures in sight, nearest first.
    #[entities]
    pub(super) visible_creatures: Vec<Entity>,
    /// The odds against each of them, from when they are first asked for until the next key.
    pub(super) odds: Vec<OnceLock<i32>>,
}

impl PlayerKnowledge {
    pub(crate) fn new(size: IVec2) -> Self {
        let sight = Grid::from_fn(size, |_| None);
        let (memory, sight_before, known) = (
            sight.filled(None),
            sight.filled(false),
            sight.filled(Is::empty()),
        );
        Self {
            sight,
            sight_before,
            memory,
            known,
            set_piece: None,
            visible_creatures: Vec::new(),
            odds: Vec::new(),
        }
    }

    pub(crate) fn sees(&self, tile: IVec2) -> bool {
        self.sight.get(tile).is_some_and(Option::is_some)
    }

    /// Whether it was in sight at either end of the last key.
    pub(super) fn witnessed(&self, tile: IVec2) -> bool {
        self.sees(tile) || self.sight_before.get(tile) == Some(&true)
    }

    pub(crate) fn remembered(&self, tile: IVec2) -> Option<RememberedCell> {
        self.memory.get(tile).copied().flatten()
    }

    pub(crate) fn is_in_set_piece(&self, tile: IVec2) -> bool {
        self.set_piece.is_some_and(|room| room.area.contains(tile))
    }
}
