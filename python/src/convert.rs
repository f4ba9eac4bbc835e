//! Converting arguments, results and errors between Python and Rust.

use duckman::{
    Position, Status,
    agents::{Action, ActionSet, AgentError, Scenario},
};
use numpy::{PyArray3, PyArrayMethods};
use pyo3::{
    exceptions::{PyOSError, PyOverflowError, PyTypeError, PyValueError},
    import_exception,
    prelude::*,
    sync::PyOnceLock,
};

import_exception!(gymnasium.error, ResetNeeded);

/// The number of a `Position`'s units in a tile.
const TILE: i32 = 100;

pub fn to_exception(error: AgentError) -> PyErr {
    let message = error.to_string();
    match error {
        AgentError::Invalid(_) => PyValueError::new_err(message),
        AgentError::File(_) => PyOSError::new_err(message),
        AgentError::NotStarted => ResetNeeded::new_err(message),
    }
}

/// Reads a whole number. Unlike PyO3's own errors, these say what the number was for.
pub fn integer<'py, T>(name: &str, value: &Bound<'py, PyAny>) -> PyResult<T>
where
    T: for<'a> FromPyObject<'a, 'py, Error = PyErr>,
{
    value.extract().map_err(|error: PyErr| {
        if error.is_instance_of::<PyOverflowError>(value.py()) {
            PyValueError::new_err(format!("{name} is out of range: {value:?}"))
        } else {
            PyTypeError::new_err(format!("{name} must be a whole number, not {value:?}"))
        }
    })
}

pub fn optional_integer<'py, T>(
    name: &str,
    value: Option<&Bound<'py, PyAny>>,
) -> PyResult<Option<T>>
where
    T: for<'a> FromPyObject<'a, 'py, Error = PyErr>,
{
    value.map(|value| integer(name, value)).transpose()
}

pub fn optional_seed(value: Option<&Bound<PyAny>>) -> PyResult<Option<u64>> {
    let in_range = |number: i128| {
        u64::try_from(number).map_err(|_| {
            PyValueError::new_err(format!("seed must be from 0 to {}, not {number}", u64::MAX))
        })
    };
    optional_integer("seed", value)?.map(in_range).transpose()
}

pub fn to_action(scenario: &Scenario, value: &Bound<PyAny>) -> PyResult<Action> {
    let number = integer("the action", value)?;
    scenario.action(number).map_err(to_exception)
}

/// Returns the member of the Python enum `Action`.
pub fn action_object(py: Python<'_>, action: Action) -> PyResult<Bound<'_, PyAny>> {
    static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let members = MEMBERS.get_or_try_init(py, || {
        let class = py.import("duckman.values")?.getattr("Action")?;
        let members = class.try_iter()?.map(|member| Ok(member?.unbind()));
        members.collect::<PyResult<_>>()
    })?;
    Ok(members[action as usize].bind(py).clone())
}

pub fn action_objects(py: Python<'_>, actions: ActionSet) -> PyResult<Vec<Bound<'_, PyAny>>> {
    actions.iter().map(|it| action_object(py, it)).collect()
}

/// Returns 1 for each of the game's actions that is in `legal`, and 0 for the others.
pub fn mask(scenario: &Scenario, legal: ActionSet) -> impl Iterator<Item = i8> + use<> {
    let actions = scenario.actions().iter();
    actions.map(move |&action| legal.contains(action).into())
}

pub fn status_name(py: Python<'_>, status: Status) -> &Bound<'_, pyo3::types::PyString> {
    match status {
        Status::Playing => pyo3::intern!(py, "playing"),
        Status::Won => pyo3::intern!(py, "won"),
        Status::Lost => pyo3::intern!(py, "lost"),
    }
}

pub fn tile_of(position: Position) -> (i32, i32) {
    (position.x.div_euclid(TILE), position.y.div_euclid(TILE))
}

/// Returns a position in tiles, as the JSON state gives it.
pub fn point_of(position: Position) -> (f64, f64) {
    let to_tiles = |units: i32| f64::from(units) / f64::from(TILE);
    (to_tiles(position.x), to_tiles(position.y))
}

/// Returns a new array of planes, which `observe` has filled.
pub fn observation<'py>(
    py: Python<'py>,
    scenario: &Scenario,
    observe: impl FnOnce(&mut [u8]),
) -> PyResult<Bound<'py, PyArray3<u8>>> {
    let array = PyArray3::zeros(py, scenario.shape(), false);
    observe(array.readwrite().as_slice_mut()?);
    Ok(array)
}
