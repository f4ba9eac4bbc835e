//! A batch of environments, which the Gymnasium vector environment wraps.

use std::num::NonZeroUsize;

use duckman::agents::{Action, AgentError, AgentOutcome, Scenario};
use numpy::{PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray4};
use pyo3::{
    exceptions::{PyIndexError, PyOSError, PyValueError},
    intern,
    prelude::*,
    types::PyDict,
};

use crate::{
    batch::{Autoreset, Batch},
    convert::{ResetNeeded, mask, observation, optional_seed, status_name, to_exception},
    scenario::NativeScenario,
    state::State,
};

/// The rewards, the terminations and the truncations of one step.
type StepArrays<'py> = (
    Bound<'py, PyArray1<f64>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
);

/// Steps many one-agent environments at once, with the GIL released.
#[pyclass(name = "VectorEnvironment", module = "duckman._native")]
pub struct NativeVectorEnvironment {
    scenario: Scenario,
    batch: Batch,
    autoreset: Autoreset,
    max_steps: usize,
}

#[pymethods]
impl NativeVectorEnvironment {
    #[new]
    fn new(
        scenario: &NativeScenario,
        num_envs: NonZeroUsize,
        num_threads: NonZeroUsize,
        repeat_action_probability: f64,
        autoreset_mode: &str,
        max_episode_steps: Option<usize>,
    ) -> PyResult<Self> {
        let autoreset = match autoreset_mode {
            "NextStep" => Autoreset::NextStep,
            "SameStep" => Autoreset::SameStep,
            "Disabled" => Autoreset::Disabled,
            other => {
                return Err(PyValueError::new_err(format!(
                    "unknown autoreset mode {other:?}"
                )));
            }
        };
        let pool = Batch::start_workers(num_envs, num_threads)
            .map_err(|error| PyOSError::new_err(format!("cannot start the threads: {error}")))?;
        let batch = Batch::new(&scenario.0, repeat_action_probability, num_envs, pool)
            .map_err(to_exception)?;
        Ok(Self {
            scenario: scenario.0.clone(),
            batch,
            autoreset,
            max_steps: max_episode_steps.unwrap_or(usize::MAX),
        })
    }

    /// Resets the environments that `selected` marks, and writes every environment's observation.
    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Option<Bound<PyAny>>>,
        selected: Vec<bool>,
        mut planes: PyReadwriteArray4<u8>,
    ) -> PyResult<()> {
        let seeds = seeds.iter().map(|seed| optional_seed(seed.as_ref()));
        let seeds: Vec<Option<u64>> = seeds.collect::<PyResult<_>>()?;
        self.check_count("seeds", seeds.len())?;
        self.check_count("values in reset_mask", selected.len())?;
        if selected.contains(&false) {
            self.outcomes()?;
        }
        let planes = planes.as_slice_mut()?;
        py.detach(|| {
            self.batch
                .for_each(planes, |environment, index, slot, planes| {
                    if selected[index] {
                        slot.reset(environment, seeds[index]);
                    }
                    environment.observe(0, planes);
                });
        });
        Ok(())
    }

    /// Plays a step of each environment, and writes the observations.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        mut planes: PyReadwriteArray4<u8>,
    ) -> PyResult<StepArrays<'py>> {
        let actions = self.checked_actions(&actions)?;
        let (autoreset, max_steps) = (self.autoreset, self.max_steps);
        let planes = planes.as_slice_mut()?;
        py.detach(|| {
            self.batch
                .for_each(planes, |environment, index, slot, planes| {
                    slot.step(environment, actions[index], autoreset, max_steps, planes);
                });
        });
        let results = self.step_outcomes()?;
        Ok((
            PyArray1::from_iter(py, results.iter().map(|outcome| outcome.reward)),
            PyArray1::from_iter(py, results.iter().map(|outcome| outcome.is_terminated)),
            PyArray1::from_iter(py, self.batch.slots.iter().map(|slot| slot.is_truncated)),
        ))
    }

    /// Returns Gymnasium's `infos`, in which `is_present` marks the environments that count. With
    /// `before_reset`, they describe the episodes that the latest step has ended and replaced.
    #[pyo3(signature = (is_present=None, before_reset=false))]
    fn infos<'py>(
        &self,
        py: Python<'py>,
        is_present: Option<Vec<bool>>,
        before_reset: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let outcomes = if before_reset {
            self.step_outcomes()?
        } else {
            self.outcomes()?
        };
        let is_present = is_present.unwrap_or_else(|| vec![true; outcomes.len()]);
        let infos = PyDict::new(py);
        let add = |key, mask_key, values: Bound<PyAny>| {
            infos.set_item(key, values)?;
            infos.set_item(mask_key, PyArray1::from_slice(py, &is_present))
        };
        let numbers = |of: fn(&AgentOutcome) -> i64| {
            PyArray1::from_iter(py, outcomes.iter().map(of)).into_any()
        };
        add(
            intern!(py, "score"),
            intern!(py, "_score"),
            numbers(|it| it.score as i64),
        )?;
        add(
            intern!(py, "tick"),
            intern!(py, "_tick"),
            numbers(|it| it.tick as i64),
        )?;
        add(
            intern!(py, "lives"),
            intern!(py, "_lives"),
            numbers(|it| it.lives.into()),
        )?;
        add(
            intern!(py, "catches"),
            intern!(py, "_catches"),
            numbers(|it| it.catches as i64),
        )?;

        let name_of = |it: &AgentOutcome| status_name(py, it.status).clone().into_any().unbind();
        let statuses = PyArray1::from_iter(py, outcomes.iter().map(name_of));
        add(
            intern!(py, "status"),
            intern!(py, "_status"),
            statuses.into_any(),
        )?;

        let shape = [outcomes.len(), self.scenario.actions().len()];
        let mut masks = Vec::with_capacity(shape[0] * shape[1]);
        for outcome in &outcomes {
            masks.extend(mask(&self.scenario, outcome.actions));
        }
        let masks = PyArray1::from_vec(py, masks).reshape(shape)?;
        add(
            intern!(py, "action_mask"),
            intern!(py, "_action_mask"),
            masks.into_any(),
        )?;
        Ok(infos)
    }

    /// Returns the last observation of an episode that the latest step has ended and replaced.
    fn final_observation<'py>(
        &mut self,
        py: Python<'py>,
        index: usize,
    ) -> PyResult<Option<Bound<'py, PyArray3<u8>>>> {
        let slot = self
            .batch
            .slots
            .get(index)
            .ok_or_else(|| no_such_environment(index))?;
        let ending = slot.ending.as_deref();
        let to_array = |(_, planes): &(_, Vec<u8>)| {
            observation(py, &self.scenario, |bytes| bytes.copy_from_slice(planes))
        };
        ending.map(to_array).transpose()
    }

    fn state(&mut self, index: usize) -> PyResult<State> {
        let state = self
            .batch
            .environment(index)
            .ok_or_else(|| no_such_environment(index))?
            .state();
        state.map(State::from).map_err(to_exception)
    }
}

impl NativeVectorEnvironment {
    fn outcomes(&self) -> PyResult<Vec<AgentOutcome>> {
        let mut outcomes = Vec::with_capacity(self.batch.slots.len());
        for slot in &self.batch.slots {
            outcomes.push(
                slot.outcome
                    .ok_or_else(|| to_exception(AgentError::NotStarted))?,
            );
        }
        Ok(outcomes)
    }

    /// Returns what the latest step led to, before any reset in the same step.
    fn step_outcomes(&self) -> PyResult<Vec<AgentOutcome>> {
        let mut outcomes = self.outcomes()?;
        for (outcome, slot) in outcomes.iter_mut().zip(&self.batch.slots) {
            if let Some((last, _)) = slot.ending.as_deref() {
                *outcome = *last;
            }
        }
        Ok(outcomes)
    }

    fn check_count(&self, name: &str, count: usize) -> PyResult<()> {
        let expected = self.batch.slots.len();
        if count != expected {
            return Err(PyValueError::new_err(format!(
                "there must be {expected} {name}, one for each environment, not {count}"
            )));
        }
        Ok(())
    }

    /// Checks everything before any environment moves, so that an error changes nothing.
    fn checked_actions(&self, numbers: &PyReadonlyArray1<i64>) -> PyResult<Vec<Action>> {
        let numbers = numbers.as_array();
        self.check_count("actions", numbers.len())?;
        let mut actions = Vec::with_capacity(numbers.len());
        for (index, (slot, &number)) in self.batch.slots.iter().zip(numbers).enumerate() {
            if slot.outcome.is_none() {
                return Err(to_exception(AgentError::NotStarted));
            }
            if self.autoreset == Autoreset::Disabled && slot.has_ended(self.max_steps) {
                return Err(ResetNeeded::new_err(format!(
                    "the episode of environment {index} has ended; reset it with the option reset_mask"
                )));
            }
            let action = self.scenario.action(number);
            actions.push(action.map_err(|error| {
                PyValueError::new_err(format!("in environment {index}, {error}"))
            })?);
        }
        Ok(actions)
    }
}

fn no_such_environment(index: usize) -> PyErr {
    PyIndexError::new_err(format!("there is no environment {index}"))
}
