//! One environment, which the Gymnasium and PettingZoo classes wrap.

use std::path::PathBuf;

use duckman::agents::{Action, AgentOutcome, Environment, SharedEnvironment};
use numpy::{PyArray1, PyArray3};
use pyo3::{exceptions::PyIndexError, intern, prelude::*, types::PyDict};

use crate::{
    convert::{mask, observation, optional_seed, status_name, to_action, to_exception},
    scenario::NativeScenario,
    state::State,
};

/// An agent's observation, its reward, whether its game is over, and its `info`.
type Outcome<'py> = (Bound<'py, PyArray3<u8>>, f64, bool, Bound<'py, PyDict>);

/// Plays one episode after another, with an action from each agent on every step.
#[pyclass(name = "Environment", module = "duckman._native")]
pub struct NativeEnvironment(SharedEnvironment);

#[pymethods]
impl NativeEnvironment {
    #[new]
    fn new(scenario: &NativeScenario, repeat_action_probability: f64) -> PyResult<Self> {
        let environment = SharedEnvironment::new(&scenario.0, repeat_action_probability);
        environment.map(Self).map_err(to_exception)
    }

    fn reset(&mut self, seed: Option<&Bound<PyAny>>) -> PyResult<()> {
        let seed = optional_seed(seed)?;
        self.0.with(|environment| environment.reset(seed));
        Ok(())
    }

    fn step(&mut self, actions: Vec<Bound<PyAny>>) -> PyResult<()> {
        let actions = actions.iter().map(|it| to_action(self.0.scenario(), it));
        let actions: Vec<Action> = actions.collect::<PyResult<_>>()?;
        let stepped = self.0.with(|environment| environment.step(&actions));
        stepped.map_err(to_exception)
    }

    fn outcome<'py>(&mut self, py: Python<'py>, agent: usize) -> PyResult<Outcome<'py>> {
        let outcome = self.checked_outcome(agent)?;
        let scenario = self.0.scenario().clone();
        let info = PyDict::new(py);
        info.set_item(intern!(py, "score"), outcome.score)?;
        info.set_item(intern!(py, "tick"), outcome.tick)?;
        info.set_item(intern!(py, "lives"), outcome.lives)?;
        info.set_item(intern!(py, "catches"), outcome.catches)?;
        info.set_item(intern!(py, "status"), status_name(py, outcome.status))?;
        let action_mask = PyArray1::from_iter(py, mask(&scenario, outcome.actions));
        info.set_item(intern!(py, "action_mask"), action_mask)?;
        let planes = observation(py, &scenario, |bytes| {
            self.0.with(|environment| environment.observe(agent, bytes));
        })?;
        Ok((planes, outcome.reward, outcome.is_terminated, info))
    }

    fn needs_action(&mut self, agent: usize) -> PyResult<bool> {
        Ok(self.checked_outcome(agent)?.needs_action)
    }

    fn state(&mut self) -> PyResult<State> {
        let state = self.0.with(Environment::state);
        state.map(State::from).map_err(to_exception)
    }

    fn restore(&mut self, state: &State) -> PyResult<()> {
        let restored = self.0.with(|environment| environment.restore(&state.inner));
        restored.map_err(to_exception)
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        Self(self.0.clone())
    }

    fn save_replay(&mut self, path: PathBuf) -> PyResult<()> {
        let saved = self
            .0
            .with(|environment| environment.episode()?.save_replay(&path));
        saved.map_err(to_exception)
    }
}

impl NativeEnvironment {
    fn checked_outcome(&mut self, agent: usize) -> PyResult<AgentOutcome> {
        if agent >= self.0.scenario().agent_count() {
            return Err(PyIndexError::new_err(format!("there is no agent {agent}")));
        }
        let outcome = self.0.with(|environment| {
            environment.episode()?;
            Ok(environment.outcome(agent))
        });
        outcome.map_err(to_exception)
    }
}
