//! `SharedEnvironment`: an environment that shares its Bevy world with all others like it.

use std::sync::{Arc, Mutex, Weak};

use super::{
    environment::Environment, error::AgentError, group::EnvironmentGroup, scenario::Scenario,
};
use crate::shell::storage::write_queue::lock_ignoring_poison;

/// Every group that a [`SharedEnvironment`] of this process belongs to.
static SHARED_GROUPS: Mutex<Vec<Weak<SharedGroup>>> = Mutex::new(Vec::new());

struct SharedGroup {
    scenario: Scenario,
    repeat_probability: f64,
    environments: Mutex<EnvironmentGroup>,
}

/// An [`Environment`] that needs little memory, because all those with the same level and options
/// are in one [`EnvironmentGroup`]. They are independent, but only one of them steps at a time.
pub struct SharedEnvironment {
    group: Arc<SharedGroup>,
    index: usize,
}

impl SharedEnvironment {
    /// Creates an environment, as [`Environment::new`] does.
    pub fn new(scenario: &Scenario, repeat_probability: f64) -> Result<Self, AgentError> {
        let mut groups = lock_ignoring_poison(&SHARED_GROUPS);
        groups.retain(|group| group.strong_count() > 0);
        let matching = groups.iter().filter_map(Weak::upgrade).find(|group| {
            group.scenario.is_identical(scenario) && group.repeat_probability == repeat_probability
        });
        if let Some(group) = matching {
            let index = lock_ignoring_poison(&group.environments).add_new();
            return Ok(Self { group, index });
        }
        let group = Arc::new(SharedGroup {
            scenario: scenario.clone(),
            repeat_probability,
            environments: Mutex::new(EnvironmentGroup::new(scenario, repeat_probability, 1)?),
        });
        groups.push(Arc::downgrade(&group));
        Ok(Self { group, index: 0 })
    }

    /// Returns the level and its options.
    pub fn scenario(&self) -> &Scenario {
        &self.group.scenario
    }

    /// Calls `work` with this environment. That function must not use or drop another shared
    /// environment, which would wait for this one for ever.
    pub fn with<T>(&mut self, work: impl FnOnce(&mut Environment) -> T) -> T {
        work(lock_ignoring_poison(&self.group.environments).get_mut(self.index))
    }
}

/// The copy goes on independently, with the same future as the original.
impl Clone for SharedEnvironment {
    fn clone(&self) -> Self {
        Self {
            group: self.group.clone(),
            index: lock_ignoring_poison(&self.group.environments).add_copy_of(self.index),
        }
    }
}

impl Drop for SharedEnvironment {
    fn drop(&mut self) {
        lock_ignoring_poison(&self.group.environments).remove(self.index);
    }
}
