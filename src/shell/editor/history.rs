//! Unlimited undo and redo. A stroke stores only the cells that it changed, so the history stays
//! small even on a large map.

use std::{mem::swap, sync::Arc};

use bevy::prelude::*;

use crate::grid::editor::draft::{Draft, PlacedItem};

/// The changes that can be undone and redone. In both stacks, the last step is the next to apply.
#[derive(Default)]
pub(super) struct UndoHistory {
    pub undo_stack: Vec<UndoStep>,
    redo_stack: Vec<UndoStep>,
}

/// One change to a draft. Applying a step swaps its contents with the draft's, which turns an undo
/// step into a redo step and back.
pub(super) struct UndoStep {
    /// The map that was shown when the change was made.
    map_index: usize,
    change: DraftChange,
}

enum DraftChange {
    /// Only the tiles of one map changed.
    Tiles {
        cells: Vec<(IVec2, char)>,
        placed_items: Vec<PlacedItem>,
    },
    /// Anything else changed. The copy is cheap, because drafts share the cells of unchanged maps.
    Whole(Draft),
}

impl UndoHistory {
    /// Records a change that was made while the map at `map_index` was shown.
    pub(super) fn record(&mut self, before: &Draft, after: &Draft, map_index: usize) {
        let change = if differs_only_in_tiles(before, after, map_index) {
            let old_map = &before.maps[map_index];
            let new_symbols = after.maps[map_index].cells.values();
            let mut cells = Vec::new();
            for ((tile, old), new) in old_map.cells.iter().zip(new_symbols) {
                if old != new {
                    cells.push((tile, *old));
                }
            }
            DraftChange::Tiles {
                cells,
                placed_items: old_map.placed_items.clone(),
            }
        } else {
            DraftChange::Whole(before.clone())
        };
        self.undo_stack.push(UndoStep { map_index, change });
        self.redo_stack.clear();
    }

    /// Undoes the last change, if there is one, and returns the index of the map to show.
    pub(super) fn undo(&mut self, draft: &mut Draft) -> Option<usize> {
        let step = self.redo_stack.push_mut(self.undo_stack.pop()?);
        Some(step.apply(draft))
    }

    /// Redoes the last undone change, if there is one, and returns the index of the map to show.
    pub(super) fn redo(&mut self, draft: &mut Draft) -> Option<usize> {
        let step = self.undo_stack.push_mut(self.redo_stack.pop()?);
        Some(step.apply(draft))
    }
}

impl UndoStep {
    fn apply(&mut self, draft: &mut Draft) -> usize {
        match &mut self.change {
            DraftChange::Whole(other) => swap(draft, other),
            DraftChange::Tiles {
                cells,
                placed_items,
            } => {
                let map = &mut draft.maps[self.map_index];
                let grid = Arc::make_mut(&mut map.cells);
                for (tile, symbol) in cells {
                    swap(&mut grid[*tile], symbol);
                }
                swap(&mut map.placed_items, placed_items);
            }
        }
        // The step may have removed the map that it was made on.
        self.map_index.min(draft.maps.len() - 1)
    }
}

/// Returns whether two drafts are the same, apart from the tiles of the map at `map_index`.
fn differs_only_in_tiles(before: &Draft, after: &Draft, map_index: usize) -> bool {
    if before.values != after.values || before.maps.len() != after.maps.len() {
        return false;
    }
    let map_pairs = before.maps.iter().zip(&after.maps);
    map_pairs.enumerate().all(|(index, (old, new))| {
        if index == map_index {
            old.size() == new.size() && old.values == new.values
        } else {
            old == new
        }
    })
}
