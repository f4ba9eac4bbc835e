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
}
