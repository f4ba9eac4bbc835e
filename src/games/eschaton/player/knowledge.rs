//! What the player knows of the zone: the cells in view, and a memory of the cells seen before.

use std::sync::OnceLock;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

use crate::{
    games::eschaton::{
        content::{CellFlags, Content, KindId},
        zone::{light::CellLight, object::GameObject, plan::PlacedSetPiece},
    },
    grid::space::map::Grid,
};

/// A cell as the player last saw it.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct RememberedCell {
    pub terrain: KindId,
    /// The top item.
    pub item: Option<KindId>,
    /// Whether the player has stood in the cell since that item appeared.
    pub is_visited: bool,
}

impl RememberedCell {
    /// Returns an unvisited cell with no item in it.
    pub(crate) fn bare(terrain: KindId) -> Self {
        Self {
            terrain,
            item: None,
            is_visited: false,
        }
    }

    /// Returns the item, if there is one, and then the terrain.
    pub(super) fn kinds(self) -> impl Iterator<Item = KindId> {
        self.item.into_iter().chain([self.terrain])
    }

    pub(super) fn flags(self, content: &Content) -> CellFlags {
        self.kinds().map(|kind| content[kind].all_flags()).collect()
    }

    pub(super) fn has_unvisited_item(self) -> bool {
        self.item.is_some() && !self.is_visited
    }
}

/// The top item of a pile that is in view.
#[derive(Clone)]
pub(crate) struct VisibleItem {
    pub at: IVec2,
    pub object: GameObject,
    pub items_below: usize,
}

/// The player's field of view and map memory.
#[derive(Resource, Clone, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct PlayerKnowledge {
    /// The light that each cell is seen by, or `None` for a cell that is out of view.
    pub visible: Grid<Option<CellLight>>,
    /// Whether each cell was in view at the start of the latest tick.
    pub(super) was_visible: Grid<bool>,
    pub memory: Grid<Option<RememberedCell>>,
    /// The flags of each remembered cell, together with those of any fire or creature in view.
    pub(super) known_flags: Grid<CellFlags>,
    /// Whether `memory` may have changed out of view, so that all of `known_flags` must be rebuilt.
    pub(super) are_flags_stale: bool,
    /// The zone's set piece, once the player has seen any of it.
    pub set_piece: Option<PlacedSetPiece>,
    /// The creatures in view, nearest first.
    #[entities]
    pub(super) visible_creatures: Vec<Entity>,
    /// Whether the player's last sideways step was to the left. Only the skin reads this.
    pub faces_left: bool,
    /// The player's column at the end of the latest tick.
    column: i32,
    // These two caches are emptied on each tick, and filled only if something asks for them.
    /// The chance of winning a fight with each of `visible_creatures`.
    #[serde(skip)]
    pub(super) win_chances: Vec<OnceLock<i32>>,
    #[serde(skip)]
    pub(super) visible_items: OnceLock<Vec<VisibleItem>>,
}

impl PlayerKnowledge {
    /// Returns the knowledge of a zone in which nothing has been seen.
    pub(crate) fn new(size: IVec2) -> Self {
        Self {
            visible: Grid::from_fn(size, |_| None),
            was_visible: Grid::from_fn(size, |_| false),
            memory: Grid::from_fn(size, |_| None),
            known_flags: Grid::from_fn(size, |_| CellFlags::empty()),
            // Loading a save fills in the memory afterwards.
            are_flags_stale: true,
            set_piece: None,
            visible_creatures: Vec::new(),
            faces_left: false,
            column: 0,
            win_chances: Vec::new(),
            visible_items: OnceLock::new(),
        }
    }

    pub(super) fn face_direction_of_travel(&mut self, player: IVec2) {
        if player.x != self.column {
            self.faces_left = player.x < self.column;
        }
        self.column = player.x;
    }

    pub(crate) fn sees(&self, tile: IVec2) -> bool {
        self.visible.get(tile).is_some_and(Option::is_some)
    }

    /// Returns whether a cell was in view at the start or at the end of the latest tick.
    pub(super) fn saw_this_tick(&self, tile: IVec2) -> bool {
        self.sees(tile) || self.was_visible.get(tile) == Some(&true)
    }

    pub(crate) fn remembered(&self, tile: IVec2) -> Option<RememberedCell> {
        self.memory.get(tile).copied().flatten()
    }

    pub(crate) fn is_in_set_piece(&self, tile: IVec2) -> bool {
        self.set_piece
            .is_some_and(|piece| piece.area.contains(tile))
    }
}
