//! The one game that a family of search states takes turns to use.
//!
//! A state is only a copy of a world. Building a game for each would cost a hundred times as much
//! as restoring the copy into a game that already exists.

use std::sync::{Arc, Mutex, Weak};

use bevy::prelude::*;

use super::{episode::Episode, key_log::KeyLog, scenario::Scenario};
use crate::{
    grid::sim::{
        game::configure_rules_schedule, seats::GuestKeys, tick::Key, world_copy::WorldCopy,
    },
    shell::storage::write_queue::lock_ignoring_poison,
};

/// One moment of an episode.
pub(super) struct Moment {
    pub seed: u64,
    pub world: WorldCopy,
    pub keys: KeyLog,
}

impl Moment {
    pub(super) fn of(episode: &Episode) -> Arc<Self> {
        Arc::new(Self {
            seed: episode.seed(),
            world: episode.game.copy_world(),
            keys: episode.keys.clone(),
        })
    }

    pub(super) fn load_into(&self, episode: &mut Episode) {
        episode.game.load_world(&self.world);
        episode.game.set_seed(self.seed);
        episode.keys.clone_from(&self.keys);
    }
}

/// A shared handle to the game. Cloning it is cheap.
#[derive(Clone)]
pub(super) struct Workbench(Arc<Mutex<WorkbenchGame>>);

struct WorkbenchGame {
    episode: Episode,
    /// The moment that the game is at, if any. Using that moment again needs no restore.
    loaded: Weak<Moment>,
    forget_route: Schedule,
}

impl Workbench {
    pub(super) fn new(scenario: &Scenario) -> Self {
        let options = scenario
            .options
            .with_steered_enemies(scenario.steerable_enemies);
        let mut forget_route = Schedule::default();
        configure_rules_schedule(&mut forget_route);
        forget_route.add_systems(forget_keys);
        (scenario.spec.forget_route)(&mut forget_route, options, scenario.step);
        Self(Arc::new(Mutex::new(WorkbenchGame {
            episode: Episode::new(scenario, options),
            loaded: Weak::new(),
            forget_route,
        })))
    }

    /// Calls `read` with the episode as it was at `moment`. That function must not play it.
    pub(super) fn read<T>(&self, moment: &Arc<Moment>, read: impl FnOnce(&mut Episode) -> T) -> T {
        let mut bench = lock_ignoring_poison(&self.0);
        bench.load(moment);
        let result = read(&mut bench.episode);
        bench.loaded = Arc::downgrade(moment);
        result
    }

    /// Lets `play` go on from `moment`. It returns the moment at which `play` has left the episode.
    pub(super) fn play<T>(
        &self,
        moment: &Arc<Moment>,
        play: impl FnOnce(&mut Episode) -> T,
    ) -> (Arc<Moment>, T) {
        let mut bench = lock_ignoring_poison(&self.0);
        bench.load(moment);
        let result = play(&mut bench.episode);
        let next = Moment::of(&bench.episode);
        bench.loaded = Arc::downgrade(&next);
        (next, result)
    }

    /// Returns a hash of the situation at `moment`, which does not depend on the route to it.
    pub(super) fn situation_hash(&self, moment: &Arc<Moment>) -> u64 {
        let mut bench = lock_ignoring_poison(&self.0);
        bench.load(moment);
        let WorkbenchGame {
            episode,
            forget_route,
            ..
        } = &mut *bench;
        episode.game.edit_world(|world| forget_route.run(world));
        episode.game.state_hash()
    }
}

impl WorkbenchGame {
    /// Puts the game at `moment`. It counts as being at none until the caller says otherwise, so
    /// that not even a panic can leave `loaded` wrong.
    fn load(&mut self, moment: &Arc<Moment>) {
        let loaded = std::mem::take(&mut self.loaded);
        if loaded.as_ptr() != Arc::as_ptr(moment) {
            moment.load_into(&mut self.episode);
        }
    }
}

/// Forgets the last tick's keys, which the next tick replaces.
fn forget_keys(mut key: ResMut<Key>, mut guest_keys: ResMut<GuestKeys>) {
    *key = Key::NONE;
    *guest_keys = default();
}
