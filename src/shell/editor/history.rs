//! Undo and redo without limit. A stroke keeps only the cells that it changed, so a long session on a large map stays small.

use std::{mem::swap, sync::Arc};

use bevy::prelude::*;

use crate::grid::editor::draft::{Draft, PlacedItem};

#[derive(Default)]
pub(super) struct UndoHistory {
    /// In both, the next to be taken is last.
    pub past: Vec<UndoStep>,
    pub future: Vec<UndoStep>,
}

/// Taking a step swaps what it holds with what the draft has, which makes it the step back.
pub(super) struct UndoStep {
    /// The map to show after it.
    map: usize,
    change: DraftChange,
}

enum DraftChange {
    Cells(Vec<(IVec2, char)>, Vec<PlacedItem>),
    /// It shares the maps that did not change.
    Whole(Draft),
}

impl UndoHistory {
    /// Notes a change that was made while this map was on show.
    pub(super) fn record(&mut self, before: &Draft, after: &Draft, map: usize) {
        let is_only_paint = before.values == after.values
            && before.maps.len() == after.maps.len()
            && before
                .maps
                .iter()
                .zip(&after.maps)
                .enumerate()
                .all(|(index, (old, new))| {
                    if index == map {
                        (old.size(), &old.values) == (new.size(), &new.values)
                    } else {
                        old == new
                    }
                });
        let change = if is_only_paint {
            let (old, new) = (&before.maps[map], &after.maps[map]);
            let changed = old
                .cells
                .iter()
                .zip(new.cells.values())
                .filter(|((_, was), is)| was != is);
            DraftChange::Cells(
                changed.map(|((tile, &was), _)| (tile, was)).collect(),
                old.placed_items.clone(),
            )
        } else {
            DraftChange::Whole(before.clone())
        };
        self.past.push(UndoStep { map, change });
        self.future.clear();
    }

    /// Takes a step back or on, if there is one, and gives the map that it concerns.
    pub(super) fn go(&mut self, draft: &mut Draft, is_back: bool) -> Option<usize> {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let step = to.push_mut(from.pop()?);
        match &mut step.change {
            DraftChange::Whole(other) => swap(draft, other),
            DraftChange::Cells(cells, pins) => {
                let map = &mut draft.maps[step.map];
                let grid = Arc::make_mut(&mut map.cells);
                cells
                    .iter_mut()
                    .for_each(|(tile, symbol)| swap(&mut grid[*tile], symbol));
                swap(&mut map.placed_items, pins);
            }
        }
        Some(step.map.min(draft.maps.len() - 1))
    }
}
