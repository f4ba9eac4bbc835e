//! What a game remembers of its past: every key, and a bounded number of copies of its world.

use std::sync::Arc;

use super::{seats::TickKeys, shared_list::SharedList, world_copy::WorldCopy};

/// A world of up to this many cells or entities is ordinary. A larger one is copied less often, and fewer are kept.
const ORDINARY_SIZE: usize = 4096;
/// The newest copies are never thinned out, since most steps back are short.
const RECENT: usize = 16;

/// How thickly a game of ordinary size keeps copies of its world.
#[derive(Clone, Copy)]
pub(crate) struct CheckpointSpacing {
    pub ticks_apart: usize,
    pub max_kept: usize,
}

impl CheckpointSpacing {
    /// For ticks that cost a microsecond or so. Four hours of them then have a copy every 1,024 or 1,536.
    pub(crate) const CHEAP_TICKS: Self = Self {
        ticks_apart: 512,
        max_kept: 512,
    };

    fn for_size(self, size: usize) -> Self {
        let bulk = size.div_ceil(ORDINARY_SIZE).max(1);
        Self {
            ticks_apart: self.ticks_apart * bulk,
            max_kept: (self.max_kept / bulk).max(2 * RECENT),
        }
    }
}

/// A world as it was after so many keys.
#[derive(Clone)]
struct Kept {
    keys: usize,
    spacing: CheckpointSpacing,
    world: Arc<WorldCopy>,
}

/// Cloning it is cheap, however long the game.
#[derive(Clone, Default)]
pub(crate) struct GameHistory {
    pub keys: SharedList<TickKeys>,
    /// A check for the start and one for each key, if the game is being recorded.
    pub checks: Option<SharedList<u16>>,
    /// Oldest first, beginning with the start.
    kept: Arc<Vec<Kept>>,
}

impl GameHistory {
    /// Adds a copy of the world as it is now, on a map of so many cells.
    pub(crate) fn keep(&mut self, world: WorldCopy, spacing: CheckpointSpacing, cells: usize) {
        let spacing = spacing.for_size(cells.max(world.entities.len()));
        let kept = Arc::make_mut(&mut self.kept);
        kept.push(Kept {
            keys: self.keys.len(),
            spacing,
            world: Arc::new(world),
        });
        while kept.len() > spacing.max_kept {
            // Dropping the one that leaves the smallest gap spreads the old copies evenly.
            let gap_without = |&index: &usize| kept[index + 1].keys - kept[index - 1].keys;
            kept.remove(
                (1..kept.len() - RECENT)
                    .min_by_key(gap_without)
                    .unwrap_or(1),
            );
        }
    }

    pub(crate) fn is_copy_due(&self) -> bool {
        self.kept
            .last()
            .is_none_or(|last| self.keys.len() - last.keys >= last.spacing.ticks_apart)
    }

    /// Whether to keep a copy on the way to a tick so many keys ahead.
    /// Copies that crowd closer towards that tick make the next steps back from it short.
    pub(crate) fn is_foothold(&self, keys_ahead: usize) -> bool {
        const NEAREST_FRACTION: usize = 32;
        let is_room = |last: &Kept| {
            keys_ahead >= (last.spacing.ticks_apart / NEAREST_FRACTION).max(2)
                && last.keys < self.keys.len()
        };
        keys_ahead.is_power_of_two() && self.kept.last().is_some_and(is_room)
    }

    /// How many keys had been pressed at the last copy that is no later than `keys`.
    pub(crate) fn last_copy_by(&self, keys: usize) -> usize {
        self.kept[self.copies_by(keys) - 1].keys
    }

    /// Forgets all since the last copy that is no later than `keys`, and gives it with the keys that led on from there.
    pub(crate) fn go_back(&mut self, keys: usize) -> (Arc<WorldCopy>, Vec<TickKeys>) {
        let copies = self.copies_by(keys);
        let Kept {
            keys: start, world, ..
        } = self.kept[copies - 1].clone();
        let onward = self.keys.iter_from(start).take(keys - start).collect();
        Arc::make_mut(&mut self.kept).truncate(copies);
        self.keys.truncate(start);
        self.checks
            .iter_mut()
            .for_each(|checks| checks.truncate(start + 1));
        (world, onward)
    }

    fn copies_by(&self, keys: usize) -> usize {
        self.kept.partition_point(|kept| kept.keys <= keys)
    }

    /// The number of keys at each copy.
    #[cfg(test)]
    pub(crate) fn copies(&self) -> Vec<usize> {
        self.kept.iter().map(|kept| kept.keys).collect()
    }
}
