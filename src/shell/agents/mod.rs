//! Environments for agents that learn, and states for agents that search.
//!
//! The Python package is a thin layer over this module, and `docs/python.md` is its manual.
//!
//! ```
//! use duckman::agents::{Action, Scenario, ScenarioOptions, SearchState};
//!
//! let options = ScenarioOptions::default().with_tile_steps();
//! let scenario = Scenario::load("classic".as_ref(), &options).unwrap();
//! let start = SearchState::start(&scenario, Some(7));
//! let after = start.successor(Action::Left, &[]).unwrap();
//! assert_eq!((start.score(), after.score()), (0, 20));
//! ```

mod environment;
mod episode;
mod error;
mod group;
mod key_log;
mod scenario;
mod search_state;
mod shared;
mod stored_state;
#[cfg(test)]
mod tests;
mod workbench;

pub use self::{
    environment::{AgentOutcome, Environment},
    episode::Episode,
    error::AgentError,
    group::EnvironmentGroup,
    scenario::{Scenario, ScenarioOptions, built_in_levels},
    search_state::SearchState,
    shared::SharedEnvironment,
};
pub use crate::grid::agent::{
    action::{Action, ActionSet},
    spec::{EnemyInfo, PlayerInfo, StepSize},
};
