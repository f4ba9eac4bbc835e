//! `EnvironmentGroup`: many environments that take turns in one Bevy world.
//!
//! A world and its schedule take hundreds of kilobytes, of which a game's state is only a few.
//! Sharing them saves that memory, and keeps them in the processor's cache.

use super::{
    environment::{Environment, ParkedEnvironment},
    error::AgentError,
    scenario::Scenario,
};

/// Independent environments of one [`Scenario`], of which one at a time can be used.
pub struct EnvironmentGroup {
    environment: Environment,
    /// The index of the environment whose state is in `environment`.
    current: usize,
    /// The state of every other environment.
    parked: Vec<Option<Box<ParkedEnvironment>>>,
    /// The indices of removed environments, which the next ones to be added take.
    free_indices: Vec<usize>,
}

impl EnvironmentGroup {
    /// Creates `count` environments, each as [`Environment::new`] would.
    pub fn new(
        scenario: &Scenario,
        repeat_probability: f64,
        count: usize,
    ) -> Result<Self, AgentError> {
        let environment = Environment::new(scenario, repeat_probability)?;
        let park = |index| (index > 0).then(|| Box::new(environment.parked_copy()));
        Ok(Self {
            parked: (0..count).map(park).collect(),
            environment,
            current: 0,
            free_indices: Vec::new(),
        })
    }

    /// Returns one of the environments. It panics if there is none with that index.
    pub fn get_mut(&mut self, index: usize) -> &mut Environment {
        if let Some(mut parked) = self.parked[index].take() {
            self.environment.swap(&mut parked);
            self.parked[self.current] = Some(parked);
            self.current = index;
        }
        &mut self.environment
    }

    /// Adds an environment that needs a reset, and returns its index.
    pub(super) fn add_new(&mut self) -> usize {
        self.add(self.environment.parked_copy().without_progress())
    }

    /// Adds a copy of one of the environments, and returns the copy's index.
    pub(super) fn add_copy_of(&mut self, index: usize) -> usize {
        let copy = self.get_mut(index).parked_copy();
        self.add(copy)
    }

    /// Frees an environment's index for a later one.
    pub(super) fn remove(&mut self, index: usize) {
        self.free_indices.push(index);
    }

    fn add(&mut self, mut added: ParkedEnvironment) -> usize {
        if let Some(index) = self.free_indices.pop() {
            self.get_mut(index).swap(&mut added);
            return index;
        }
        self.parked.push(Some(Box::new(added)));
        self.parked.len() - 1
    }
}
