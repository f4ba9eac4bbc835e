//! A level and the options with which agents play it.

use std::path::PathBuf;

use duckman::agents::{Scenario, ScenarioOptions, StepSize};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};

use crate::convert::optional_integer;

/// A level and the options with which agents play it.
#[pyclass(frozen, name = "Scenario", module = "duckman._native")]
pub struct NativeScenario(pub Scenario);

#[pymethods]
impl NativeScenario {
    #[new]
    #[pyo3(signature = (
        level, *, step="frames", frame_skip=None, difficulty=None, physics=None, players=None, bots=None, enemies=None
    ))]
    #[allow(clippy::too_many_arguments, reason = "these are keyword arguments")]
    pub fn new(
        level: &Bound<PyAny>,
        step: &str,
        frame_skip: Option<&Bound<PyAny>>,
        difficulty: Option<&Bound<PyAny>>,
        physics: Option<String>,
        players: Option<&Bound<PyAny>>,
        bots: Option<&Bound<PyAny>>,
        enemies: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let path: PathBuf = level.extract().map_err(|_| {
            PyTypeError::new_err(format!(
                "level must be a name, a path or a code, not {level:?}"
            ))
        })?;
        let options = ScenarioOptions {
            step: step_size(step, optional_integer("frame_skip", frame_skip)?)?,
            difficulty: optional_integer("difficulty", difficulty)?,
            variant: physics,
            players: optional_integer("players", players)?,
            bots: optional_integer("bots", bots)?,
            enemies: optional_integer("enemies", enemies)?.unwrap_or(0),
        };
        // Someone who has installed only the wheel does not have the game's program.
        Scenario::load(&path, &options).map(Self).map_err(|error| {
            PyValueError::new_err(
                error
                    .to_string()
                    .replace("`duckman levels`", "duckman.levels()"),
            )
        })
    }

    #[getter]
    fn title(&self) -> &str {
        self.0.title()
    }

    #[getter]
    fn channels(&self) -> Vec<&'static str> {
        self.0.channels().to_vec()
    }

    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        self.0.shape().into()
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.0.actions().len()
    }

    /// The ticks in a step, or `None` if a step is one tile.
    #[getter]
    fn frame_skip(&self) -> Option<u32> {
        match self.0.step_size() {
            StepSize::Ticks(ticks) => Some(ticks),
            StepSize::Tile => None,
        }
    }

    #[getter]
    fn player_range(&self) -> (usize, usize) {
        self.0.player_range()
    }

    #[getter]
    fn agent_players(&self) -> usize {
        self.0.agent_players()
    }

    #[getter]
    fn agent_count(&self) -> usize {
        self.0.agent_count()
    }

    #[getter]
    fn is_competitive(&self) -> bool {
        self.0.is_competitive()
    }

    #[getter]
    fn has_teams(&self) -> bool {
        self.0.has_teams()
    }

    #[getter]
    fn is_turn_based(&self) -> bool {
        self.0.is_turn_based()
    }
}

fn step_size(step: &str, frame_skip: Option<u32>) -> PyResult<Option<StepSize>> {
    match (step, frame_skip) {
        ("frames", ticks) => Ok(ticks.map(StepSize::Ticks)),
        ("tile", None) => Ok(Some(StepSize::Tile)),
        ("tile", Some(_)) => Err(PyValueError::new_err(
            "frame_skip needs step=\"frames\", because a tile takes as many ticks as it needs",
        )),
        _ => Err(PyValueError::new_err(format!(
            "step must be \"frames\" or \"tile\", not {step:?}"
        ))),
    }
}
