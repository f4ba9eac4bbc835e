"""The Gymnasium environment, in which one agent plays."""

import os
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from duckman import checks, rendering, spaces
from duckman._native import Environment, Scenario, State
from duckman.values import Info, Level, Planes, Step


class DuckManEnv(gymnasium.Env[Planes, SupportsIndex]):
    """One agent plays a level of any of the games. In a game of several players, bots play the others.

    Args:
        level: A built-in level's name, the path of a level file, or a code.
        step: With ``"frames"``, an action's key is held for ``frame_skip`` ticks. With ``"tile"``,
            an action takes the duck to the next tile.
        frame_skip: The ticks in a step. The default is 4, or 1 in a turn-based game.
        repeat_action_probability: The chance, on each tick, that the previous action is kept.
        difficulty: From 1 to 5, for the levels that have one. The default is 3.
        physics: ``"depth"`` or ``"breadth"``, in place of a Wanderer cave's own.
        players: The number of players, including the bots. The default is the level's minimum.
        render_mode: ``"rgb_array"``, ``"ansi"`` or ``None``.
    """

    metadata: dict[str, Any] = rendering.METADATA

    def __init__(
        self,
        level: Level = "classic",
        *,
        step: Step = "frames",
        frame_skip: int | None = None,
        repeat_action_probability: float = 0.0,
        difficulty: int | None = None,
        physics: str | None = None,
        players: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        scenario = Scenario(
            level, step=step, frame_skip=frame_skip, difficulty=difficulty, physics=physics, players=players
        )
        self.render_mode = rendering.checked_mode(render_mode)
        self.metadata = rendering.metadata_for(scenario)
        self.observation_space = spaces.observation_space(scenario)
        self.action_space = spaces.action_space(scenario)
        self.channels: tuple[str, ...] = tuple(scenario.channels)
        self._native = Environment(scenario, repeat_action_probability)
        self._is_seeded = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Starts the game that ``duckman sim --seed`` plays. A seed also decides the later episodes' seeds."""
        if seed is not None:
            seed = checks.whole_number("seed", seed, 0, 2**64 - 1)
        super().reset(seed=seed)
        if seed is None and not self._is_seeded:
            seed = int(self.np_random.integers(2**63))
        self._native.reset(seed)
        self._is_seeded = True
        observation, _, _, info = self._native.outcome(0)
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[Planes, float, bool, bool, Info]:
        """Plays one step. The ``TimeLimit`` wrapper that ``gymnasium.make`` adds does the truncating."""
        self._native.step((action,))
        observation, reward, terminated, info = self._native.outcome(0)
        return observation, reward, terminated, False, info

    def render(self) -> Any:
        return rendering.render(self.state(), self.render_mode)

    def state(self) -> State:
        """Returns a copy of the current moment. Looking ahead from it leaves the environment as it is."""
        return self._native.state()

    def restore(self, state: State) -> tuple[Planes, Info]:
        """Goes on from a state of the same level, and returns what ``reset`` would."""
        self._native.restore(state)
        observation, _, _, info = self._native.outcome(0)
        return observation, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns ``info["action_mask"]`` under the name that ``MaskablePPO`` looks for."""
        *_, info = self._native.outcome(0)
        return np.asarray(info["action_mask"], dtype=np.bool_)

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a replay, which ``duckman replay`` opens."""
        self._native.save_replay(path)
