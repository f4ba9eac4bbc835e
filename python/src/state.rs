//! `State`, one moment of a game as an immutable value.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::PathBuf,
};

use duckman::agents::{Action, SearchState};
use numpy::PyArray3;
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyFrozenSet, PyString, PyTuple},
};

use crate::{
    convert::{
        action_object, action_objects, integer, observation, optional_seed, point_of, status_name,
        tile_of, to_action, to_exception,
    },
    scenario::NativeScenario,
};

/// One moment of a game. It never changes, and equal situations are equal states.
#[pyclass(frozen, module = "duckman")]
pub struct State {
    pub inner: SearchState,
    // Agents read these two sets in their inner loops, so each is built only once.
    walls: PyOnceLock<Py<PyFrozenSet>>,
    food: PyOnceLock<Py<PyFrozenSet>>,
}

impl From<SearchState> for State {
    fn from(inner: SearchState) -> Self {
        Self {
            inner,
            walls: PyOnceLock::new(),
            food: PyOnceLock::new(),
        }
    }
}

#[pymethods]
impl State {
    /// Returns the start of a level: a built-in name, a file or a code. A step is one tile, unless
    /// `frame_skip` gives a number of ticks.
    #[staticmethod]
    #[pyo3(signature = (level, seed=None, *, frame_skip=None, difficulty=None, physics=None, players=None))]
    fn start(
        level: &Bound<PyAny>,
        seed: Option<&Bound<PyAny>>,
        frame_skip: Option<&Bound<PyAny>>,
        difficulty: Option<&Bound<PyAny>>,
        physics: Option<String>,
        players: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let step = if frame_skip.is_some() {
            "frames"
        } else {
            "tile"
        };
        let scenario = NativeScenario::new(
            level, step, frame_skip, difficulty, physics, players, None, None,
        )?;
        Ok(SearchState::start(&scenario.0, optional_seed(seed)?).into())
    }

    /// Returns the actions that `successor` accepts. There are none once the game is over.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        action_objects(py, self.inner.player().actions)
    }

    /// Returns the state after one step. `others` has actions for the other players and then for
    /// the enemies. A player without one goes on as before, and an enemy follows its own AI.
    #[pyo3(signature = (action, others=Vec::new()))]
    fn successor(&self, action: &Bound<PyAny>, others: Vec<Bound<PyAny>>) -> PyResult<Self> {
        let scenario = self.inner.scenario();
        let others = others.iter().map(|other| to_action(scenario, other));
        let others: Vec<Action> = others.collect::<PyResult<_>>()?;
        let successor = self.inner.successor(to_action(scenario, action)?, &others);
        successor.map(Self::from).map_err(to_exception)
    }

    /// The points of this state's player.
    #[getter]
    fn score(&self) -> u64 {
        self.inner.score()
    }

    /// One of "playing", "won" and "lost".
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> &Bound<'py, PyString> {
        status_name(py, self.inner.status())
    }

    /// The ticks that have been played, at 30 to a second.
    #[getter]
    fn tick(&self) -> usize {
        self.inner.tick()
    }

    /// The lives left, including the current one.
    #[getter]
    fn lives(&self) -> u32 {
        self.inner.player().lives
    }

    /// How often the duck has been caught, in a game with lives or without.
    #[getter]
    fn catches(&self) -> usize {
        self.inner.player().catches
    }

    /// The seed with which `duckman sim` plays the same game.
    #[getter]
    fn seed(&self) -> u64 {
        self.inner.seed()
    }

    /// The tile `(x, y)` of this state's duck, counted from the bottom left.
    #[getter]
    fn position(&self) -> (i32, i32) {
        tile_of(self.inner.player().position)
    }

    /// The number of this state's player, counting from 0.
    #[getter]
    fn player(&self) -> usize {
        self.inner.player_index()
    }

    /// Every player, in seat order.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let players: Vec<_> = self.inner.read(|episode| {
            let seats = 0..episode.scenario().players();
            seats
                .map(|seat| {
                    (
                        episode.player(seat),
                        episode.score_of(seat),
                        episode.is_winner(seat),
                    )
                })
                .collect()
        });
        let class = py.import("duckman.values")?.getattr("Player")?;
        let players = players.into_iter().map(|(info, score, is_winner)| {
            let facing = action_object(py, info.facing.into())?;
            let (tile, point) = (tile_of(info.position), point_of(info.position));
            class.call1((tile, point, facing, score, info.is_out, is_winner))
        });
        PyTuple::new(py, players.collect::<PyResult<Vec<_>>>()?)
    }

    /// The enemies in a maze, in the order in which `successor` takes their actions.
    #[getter]
    fn enemies<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let class = py.import("duckman.values")?.getattr("Enemy")?;
        let enemies = self.inner.read(|episode| episode.enemies());
        let enemies = enemies.into_iter().map(|info| {
            class.call1((
                tile_of(info.position),
                point_of(info.position),
                action_object(py, info.facing.into())?,
                info.kind,
                info.is_dangerous,
                info.edible_ticks,
                info.release_ticks,
                PyTuple::new(py, action_objects(py, info.actions)?)?,
            ))
        });
        PyTuple::new(py, enemies.collect::<PyResult<Vec<_>>>()?)
    }

    /// The tiles of the walls.
    #[getter]
    fn walls(&self, py: Python<'_>) -> PyResult<&Py<PyFrozenSet>> {
        let channels = self.inner.scenario().wall_channels();
        self.walls
            .get_or_try_init(py, || self.tiles_in(py, channels))
    }

    /// The tiles of whatever is left to collect: dots and eggs, bread or stars.
    #[getter]
    fn food(&self, py: Python<'_>) -> PyResult<&Py<PyFrozenSet>> {
        let channels = self.inner.scenario().food_channels();
        self.food
            .get_or_try_init(py, || self.tiles_in(py, channels))
    }

    /// The width and the height of the level, in tiles.
    #[getter]
    fn size(&self) -> (usize, usize) {
        let [_, height, width] = self.inner.scenario().shape();
        (width, height)
    }

    /// The name of each plane of `observation()`.
    #[getter]
    fn channels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.inner.scenario().channels())
    }

    /// Returns the tiles on which a channel, such as "eggs", is not 0.
    fn tiles(&self, py: Python<'_>, channel: &str) -> PyResult<Py<PyFrozenSet>> {
        let channels = self.inner.scenario().channels();
        if !channels.contains(&channel) {
            return Err(PyValueError::new_err(format!(
                "this level has no channel {channel:?}; it has {}",
                channels.join(", ")
            )));
        }
        self.tiles_in(py, &[channel])
    }

    /// Returns the tile that each possible move leads to from `tile`, through tunnels too.
    fn neighbours<'py>(&self, py: Python<'py>, tile: (i32, i32)) -> PyResult<Bound<'py, PyDict>> {
        let neighbours = PyDict::new(py);
        for (action, next) in self.inner.read(|episode| episode.neighbours(tile)) {
            neighbours.set_item(action_object(py, action)?, next)?;
        }
        Ok(neighbours)
    }

    /// Returns the planes that an environment would give this state's player.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        observation(py, self.inner.scenario(), |bytes| self.observe(bytes))
    }

    /// Returns the same moment as another player sees it.
    fn for_player(&self, player: &Bound<PyAny>) -> PyResult<Self> {
        let state = self.inner.for_player(integer("the player", player)?);
        state.map(Self::from).map_err(to_exception)
    }

    /// Returns the line of JSON that `duckman sim` prints for this tick.
    fn to_json(&self) -> String {
        self.inner.read(|episode| episode.to_json())
    }

    /// Writes the game so far as a replay, which `duckman replay` opens.
    fn save_replay(&self, path: PathBuf) -> PyResult<()> {
        let saved = self.inner.read(|episode| episode.save_replay(&path));
        saved.map_err(to_exception)
    }

    /// Returns the text that a pickle holds.
    fn dumps(&self) -> String {
        self.inner.to_text()
    }

    /// Reverses `dumps()`. That is faster given an earlier state of the same game.
    #[staticmethod]
    #[pyo3(signature = (text, earlier=None))]
    fn loads(text: &str, earlier: Option<&Self>) -> PyResult<Self> {
        let state = SearchState::from_text(text, earlier.map(|earlier| &earlier.inner));
        state.map(Self::from).map_err(to_exception)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("loads")?, (self.dumps(),)))
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner == other.inner
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.inner)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!(
            "<State of {}: {}, tick {}, score {}, at {:?}>",
            self.inner.scenario().title(),
            self.status(py),
            self.tick(),
            self.score(),
            self.position()
        )
    }

    fn __str__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        let rendering = this.py().import("duckman.rendering")?;
        rendering.call_method1("to_text", (this,))
    }
}

impl State {
    fn observe(&self, bytes: &mut [u8]) {
        let player = self.inner.player_index();
        self.inner.read(|episode| episode.observe(player, bytes));
    }

    fn tiles_in(&self, py: Python<'_>, wanted: &[&str]) -> PyResult<Py<PyFrozenSet>> {
        let scenario = self.inner.scenario();
        let [_, height, width] = scenario.shape();
        let mut bytes = vec![0; scenario.observation_length()];
        self.observe(&mut bytes);
        let tiles = (scenario.channels().iter().zip(bytes.chunks(width * height)))
            .filter(|(channel, _)| wanted.contains(channel))
            .flat_map(|(_, plane)| plane.iter().enumerate())
            .filter(|&(_, &value)| value > 0)
            .map(|(index, _)| (index % width, height - 1 - index / width));
        Ok(PyFrozenSet::new(py, tiles)?.unbind())
    }
}
