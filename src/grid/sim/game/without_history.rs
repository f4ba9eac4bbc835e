//! A `Game` that keeps no past, for agents, which play millions of ticks and never rewind.
//!
//! Such a game is stepped with `Game::run_rules`, and copied with `Game::copy_world`.

use std::sync::PoisonError;

use bevy::prelude::*;

use super::{Game, GameOrigin};
use crate::grid::{
    level::loaded::Level,
    sim::{
        options::{AgentsOnly, Options},
        world_copy::WorldCopy,
    },
};

impl Game {
    /// Creates a game that cannot be rewound, and whose memory does not grow as it is played.
    pub(crate) fn without_history(level: &Level, options: Options) -> Self {
        let mut app = App::empty();
        app.insert_resource(AgentsOnly);
        Self::build_in(app, GameOrigin::new(level, options))
    }

    /// Returns the seed that the rules read. After [`Self::set_seed`], `options` has the old one.
    pub(crate) fn seed(&self) -> u64 {
        self.world.resource::<Options>().seed
    }

    /// Changes the seed that the rules read. What the old seed has already decided stays.
    pub(crate) fn set_seed(&mut self, seed: u64) {
        self.world.resource_mut::<Options>().seed = seed;
    }

    /// Replaces this game's state with that of a game of the same level and options.
    pub(crate) fn load_world(&mut self, copy: &WorldCopy) {
        let copier = self
            .copier
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        copier.restore_reusing_ids(&mut self.world, copy);
        self.world.clear_trackers();
        self.revision += 1;
    }

    /// Exchanges this game's state with that of another game of the same level and options.
    pub(crate) fn swap_world(&mut self, other: &mut WorldCopy) {
        let copier = self
            .copier
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        copier.swap(&mut self.world, other);
        self.revision += 1;
    }

    /// Changes the world outside the rules, so that no replay can lead to the result.
    pub(crate) fn edit_world(&mut self, edit: impl FnOnce(&mut World)) {
        edit(&mut self.world);
        self.revision += 1;
    }

    /// Drops Bevy's messages about removed components, which would otherwise pile up.
    pub(crate) fn clear_trackers(&mut self) {
        self.world.clear_trackers();
    }
}
