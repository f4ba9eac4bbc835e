"""The Gymnasium vector environment, which steps many games in Rust."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from duckman import checks, rendering, spaces
from duckman._native import Scenario, State, VectorEnvironment
from duckman.values import MAX_EPISODE_STEPS, Info, Level, Planes, Step

MAX_ENVS = 16_384
MAX_THREADS = 1_024
# Waking a thread costs about as much as stepping a few environments.
MIN_ENVS_PER_THREAD = 32


class DuckManVectorEnv(VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """Many copies of ``DuckManEnv``, which step on several threads with the GIL released.

    The results do not depend on the number of threads. The options are those of ``DuckManEnv``, and:

    Args:
        num_envs: The number of environments.
        num_threads: The default is one for each 32 environments, up to the number of processors.
        autoreset_mode: Any of Gymnasium's modes, or its value, such as ``"SameStep"``.
        max_episode_steps: An episode is truncated after this many steps, or never if it is ``None``.
    """

    metadata: dict[str, Any] = rendering.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        level: Level = "classic",
        *,
        num_threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = MAX_EPISODE_STEPS,
        step: Step = "frames",
        frame_skip: int | None = None,
        repeat_action_probability: float = 0.0,
        difficulty: int | None = None,
        physics: str | None = None,
        players: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs = checks.whole_number("num_envs", num_envs, 1, MAX_ENVS)
        if num_threads is None:
            num_threads = max(1, min(os.cpu_count() or 1, self.num_envs // MIN_ENVS_PER_THREAD))
        scenario = Scenario(
            level, step=step, frame_skip=frame_skip, difficulty=difficulty, physics=physics, players=players
        )
        self.autoreset_mode = _checked_autoreset_mode(autoreset_mode)
        self.render_mode = rendering.checked_mode(render_mode)
        self.metadata = rendering.metadata_for(scenario) | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = spaces.observation_space(scenario)
        self.single_action_space = spaces.action_space(scenario)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.channels: tuple[str, ...] = tuple(scenario.channels)
        self._shape = (self.num_envs, *scenario.shape)
        self._is_seeded = False
        self._native = VectorEnvironment(
            scenario,
            self.num_envs,
            checks.whole_number("num_threads", num_threads, 1, MAX_THREADS),
            repeat_action_probability,
            self.autoreset_mode.value,
            checks.step_limit("max_episode_steps", max_episode_steps),
        )

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Resets every environment, or those that ``options["reset_mask"]`` marks.

        One seed gives the environments ``seed``, ``seed + 1`` and so on.
        """
        selected = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if selected.dtype != np.bool_ or selected.ndim != 1:
            raise ValueError(f"reset_mask must be an array of booleans, one for each environment, not {selected!r}")
        observations = np.empty(self._shape, np.uint8)
        self._native.reset(self._seeds(seed), selected.tolist(), observations)
        self._is_seeded = True
        return observations, self._native.infos(selected.tolist())

    def step(self, actions: ArrayLike) -> tuple[Planes, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"the actions must be whole numbers, not {numbers.dtype}")
        if numbers.ndim != 1:
            raise ValueError(f"the actions must have the shape ({self.num_envs},), not {numbers.shape}")
        # Each step has an array of its own, so that the caller can keep it without a copy.
        observations = np.empty(self._shape, np.uint8)
        rewards, terminations, truncations = self._native.step(numbers.astype(np.int64, copy=False), observations)
        infos = self._native.infos()
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            infos |= self._final_infos(terminations | truncations)
        return observations, rewards, terminations, truncations, infos

    def render(self) -> Any:
        if self.render_mode is None:
            return rendering.render(self.state(0), None)
        return tuple(rendering.render(self.state(index), self.render_mode) for index in range(self.num_envs))

    def state(self, index: int) -> State:
        """Returns a copy of one environment's current moment."""
        return self._native.state(checks.whole_number("the index", index, 0, self.num_envs - 1))

    def save_replay(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Writes one environment's episode so far as a replay."""
        self.state(index).save_replay(path)

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        seeds: list[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, Sequence | np.ndarray):
            seeds = list(seed)
        else:
            first = checks.whole_number("seed", seed, 0, 2**64 - self.num_envs)
            super().reset(seed=first)
            seeds = list(range(first, first + self.num_envs))
        if self._is_seeded:
            return seeds
        return [int(self.np_random.integers(2**63)) if given is None else given for given in seeds]

    def _final_infos(self, ended: NDArray[np.bool_]) -> Info:
        """Describes the episodes that this step has both ended and replaced."""
        if not ended.any():
            return {}
        final_observations = np.full(self.num_envs, None, dtype=object)
        for index in np.flatnonzero(ended):
            final_observations[index] = self._native.final_observation(index)
        return {
            "final_obs": final_observations,
            "_final_obs": ended,
            "final_info": self._native.infos(ended.tolist(), before_reset=True),
            "_final_info": ended.copy(),
        }


def _checked_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(repr(known.value) for known in AutoresetMode)
        raise ValueError(f"autoreset_mode must be one of {known}, not {mode!r}") from None
