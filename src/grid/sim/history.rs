//! A game's past, for undo and seeking: every key, and a limited number of copies of its world.

use std::sync::Arc;

use super::{seats::TickKeys, shared_list::SharedList, world_copy::WorldCopy};

/// A world with more cells or entities than this is copied less often, and fewer copies are kept.
const NORMAL_WORLD_SIZE: usize = 4096;
/// This many of the newest copies are never dropped, since most rewinds are short.
const PROTECTED_COPIES: usize = 16;

/// How often a game of normal size copies its world, and how many copies it keeps.
#[derive(Clone, Copy)]
pub(crate) struct CheckpointSpacing {
    pub ticks_apart: usize,
    pub max_kept: usize,
}

impl CheckpointSpacing {
    /// The spacing for a game whose ticks take about a microsecond. After four hours of play, the
    /// old copies are 1,024 or 1,536 ticks apart.
    pub(crate) const FOR_CHEAP_TICKS: Self = Self {
        ticks_apart: 512,
        max_kept: 512,
    };

    /// Thins the spacing for a large world, so that its copies take about as much time and memory.
    fn for_world_size(self, size: usize) -> Self {
        let factor = size.div_ceil(NORMAL_WORLD_SIZE).max(1);
        Self {
            ticks_apart: self.ticks_apart * factor,
            max_kept: (self.max_kept / factor).max(2 * PROTECTED_COPIES),
        }
    }
}

/// A copy of the world as it was after `key_count` ticks' keys.
#[derive(Clone)]
struct SavedWorld {
    key_count: usize,
    /// The spacing that suits this world's size.
    spacing: CheckpointSpacing,
    world: Arc<WorldCopy>,
}

/// The keys and saved worlds of one game. Cloning it is cheap, however long the game has run.
///
/// It counts keys and not ticks, because a game that was restored from a snapshot or made by
/// `Game::scratch_copy` has no keys for its earlier ticks.
#[derive(Clone, Default)]
pub(super) struct GameHistory {
    pub keys: SharedList<TickKeys>,
    /// A checksum for the start and one for each tick, if the game is being recorded.
    pub checks: Option<SharedList<u16>>,
    /// The saved worlds, oldest first. The first one is the start.
    saved: Arc<Vec<SavedWorld>>,
}

impl GameHistory {
    /// Saves a copy of the current world, whose map has `cell_count` cells.
    pub(super) fn save_world(
        &mut self,
        world: WorldCopy,
        spacing: CheckpointSpacing,
        cell_count: usize,
    ) {
        let spacing = spacing.for_world_size(cell_count.max(world.entities.len()));
        let saved = Arc::make_mut(&mut self.saved);
        saved.push(SavedWorld {
            key_count: self.keys.len(),
            spacing,
            world: Arc::new(world),
        });
        while saved.len() > spacing.max_kept {
            // Dropping the copy that leaves the smallest gap keeps the old copies evenly spread.
            let gap_without =
                |&index: &usize| saved[index + 1].key_count - saved[index - 1].key_count;
            let droppable = 1..saved.len() - PROTECTED_COPIES;
            let index = droppable.min_by_key(gap_without).unwrap_or(1);
            saved.remove(index);
        }
    }

    /// Returns whether enough ticks have passed since the last copy to save another.
    pub(super) fn is_copy_due(&self) -> bool {
        self.saved
            .last()
            .is_none_or(|last| self.keys.len() - last.key_count >= last.spacing.ticks_apart)
    }

    /// Returns whether to save an extra copy while replaying to a target `keys_ahead` keys away.
    ///
    /// The extra copies get closer together near the target, so that the next rewind is short.
    pub(super) fn is_extra_copy_due(&self, keys_ahead: usize) -> bool {
        /// The last extra copy is this many times closer to the target than normal copies are
        /// apart.
        const MAX_DENSITY: usize = 32;
        let Some(last) = self.saved.last() else {
            return false;
        };
        let min_keys_ahead = (last.spacing.ticks_apart / MAX_DENSITY).max(2);
        let is_already_saved = last.key_count >= self.keys.len();
        keys_ahead.is_power_of_two() && keys_ahead >= min_keys_ahead && !is_already_saved
    }

    /// Returns the key count of the last copy that was saved at or before `key_count`.
    pub(super) fn last_copy_at_or_before(&self, key_count: usize) -> usize {
        self.saved[self.count_copies_up_to(key_count) - 1].key_count
    }

    /// Cuts the history back to the last copy at or before `key_count`.
    /// Returns that copy, and the keys that lead from it to `key_count`.
    pub(super) fn rewind(&mut self, key_count: usize) -> (Arc<WorldCopy>, Vec<TickKeys>) {
        let copy_count = self.count_copies_up_to(key_count);
        let nearest = self.saved[copy_count - 1].clone();
        let keys_to_replay = self
            .keys
            .iter_from(nearest.key_count)
            .take(key_count - nearest.key_count)
            .collect();
        Arc::make_mut(&mut self.saved).truncate(copy_count);
        self.keys.truncate(nearest.key_count);
        if let Some(checks) = &mut self.checks {
            // The start has a checksum but no key.
            checks.truncate(nearest.key_count + 1);
        }
        (nearest.world, keys_to_replay)
    }

    fn count_copies_up_to(&self, key_count: usize) -> usize {
        self.saved
            .partition_point(|saved| saved.key_count <= key_count)
    }

    /// Returns the key count of each saved copy.
    #[cfg(test)]
    pub(super) fn saved_key_counts(&self) -> Vec<usize> {
        self.saved.iter().map(|saved| saved.key_count).collect()
    }
}
