//! Tests of environments and search states. `python/tests` has those of the Python package.

mod environments;
mod search;
mod steered_enemies;

use super::*;
use crate::grid::{
    level::loaded::Level,
    sim::{game::Game, options::Options, random::GameRng, tick::Status},
};

fn scenario(level: &str, options: ScenarioOptions) -> Scenario {
    let level = Level::built_in(level).unwrap_or_else(|| {
        Level::parse("test", level.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
    });
    Scenario::new(level, &options).unwrap()
}

fn every_tick() -> ScenarioOptions {
    ScenarioOptions {
        step: Some(StepSize::Ticks(1)),
        ..ScenarioOptions::default()
    }
}

fn tiles() -> ScenarioOptions {
    ScenarioOptions::default().with_tile_steps()
}

fn random_action(actions: ActionSet, rng: &mut GameRng) -> Action {
    rng.choose(&Vec::from_iter(actions.iter())).unwrap()
}

fn observation(environment: &mut Environment) -> Vec<u8> {
    let mut bytes = vec![7; environment.scenario().observation_length()];
    environment.observe(0, &mut bytes);
    bytes
}

/// Follows a route of `U`, `D`, `L` and `R`.
fn walk(start: &SearchState, route: &str) -> SearchState {
    route.chars().fold(start.clone(), |state, letter| {
        let action = Action::ALL[".UDLR".find(letter).unwrap()];
        state.successor(action, &[]).unwrap()
    })
}
