//! A `Game` that keeps no past, for agents, which play millions of ticks and never rewind.
//!
//! Such a game is stepped with `Game::run_rules`, and copied with `Game::copy_world`.

use bevy::prelude::*;

use super::{Game, GameOrigin};
use crate::grid::{level::loaded::Level, sim::options::Options};

impl Game {
    /// Creates a game that cannot be rewound, and whose memory does not grow as it is played.
    pub(crate) fn without_history(level: &Level, options: Options) -> Self {
        Self::build(GameOrigin::new(level, options))
    }

    /// Changes the seed in the game's options. What the old seed has already decided stays.
    pub(crate) fn set_seed(&mut self, seed: u64) {
        if seed != self.options().seed {
            self.origin = GameOrigin::new(self.level(), self.options().with_seed(seed));
            self.world.resource_mut::<Options>().seed = seed;
        }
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
