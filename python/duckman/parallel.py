"""The PettingZoo environment, in which several agents act at once."""

import os
import secrets
from collections.abc import Mapping
from typing import Any, SupportsIndex

from gymnasium.error import ResetNeeded
from gymnasium.spaces import Space
from pettingzoo import ParallelEnv

from duckman import checks, rendering, spaces
from duckman._native import Environment, Scenario, State
from duckman.values import MAX_EPISODE_STEPS, Action, Info, Level, Planes, Step


class DuckManParallelEnv(ParallelEnv[str, Planes, SupportsIndex]):
    """Several agents play one game, as ``player_0``, ``player_1``, ... and ``enemy_0``, ``enemy_1``, ...

    The options are those of ``DuckManEnv``, and:

    Args:
        bots: How many of the last players the game's own bots play.
        enemies: How many of a maze's enemies are agents, up to four. Their reward is the ducks', negated.
        max_cycles: An episode is truncated after this many steps, or never if it is ``None``.
    """

    metadata: dict[str, Any] = rendering.METADATA | {"name": "duckman_v0"}

    def __init__(
        self,
        level: Level = "pecking-order",
        *,
        players: int | None = None,
        bots: int = 0,
        enemies: int = 0,
        max_cycles: int | None = MAX_EPISODE_STEPS,
        step: Step = "frames",
        frame_skip: int | None = None,
        repeat_action_probability: float = 0.0,
        difficulty: int | None = None,
        physics: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        scenario = Scenario(
            level,
            step=step,
            frame_skip=frame_skip,
            difficulty=difficulty,
            physics=physics,
            players=players,
            bots=bots,
            enemies=enemies,
        )
        self.render_mode = rendering.checked_mode(render_mode)
        self.metadata = self.metadata | rendering.metadata_for(scenario)
        self.max_cycles = checks.step_limit("max_cycles", max_cycles)
        self.possible_agents = [f"player_{index}" for index in range(scenario.agent_players)]
        self.possible_agents += [f"enemy_{index}" for index in range(scenario.agent_count - scenario.agent_players)]
        self.agents = []
        self.observation_spaces = {agent: spaces.observation_space(scenario) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.action_space(scenario) for agent in self.possible_agents}
        self.state_space = spaces.observation_space(scenario)
        self.channels: tuple[str, ...] = tuple(scenario.channels)
        self._native = Environment(scenario, repeat_action_probability)
        self._steps: int | None = None

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Planes], dict[str, Info]]:
        """Starts the game that ``duckman sim --seed`` plays. A seed also decides the later episodes' seeds."""
        if seed is None and self._steps is None:
            seed = secrets.randbits(63)
        self._native.reset(seed)
        self._steps = 0
        self.agents = list(self.possible_agents)
        observations, _, _, infos = self._outcomes()
        return observations, infos

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Planes], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        """Plays one step. An agent that is left out of ``actions`` presses nothing."""
        if self._steps is None:
            raise ResetNeeded("the environment has no episode yet; call reset() first")
        if not isinstance(actions, Mapping):
            raise TypeError(f"the actions must be a dict with an action for each agent, not {actions!r}")
        for agent in actions:
            self._index_of(agent)
        if self.agents:
            self._native.step([actions.get(agent, Action.NONE) for agent in self.possible_agents])
            self._steps += 1

        observations, rewards, terminations, infos = self._outcomes()
        is_truncated = self.max_cycles is not None and self._steps >= self.max_cycles
        truncations = dict.fromkeys(self.agents, is_truncated)
        self.agents = [agent for agent in self.agents if not (terminations[agent] or is_truncated)]
        return observations, rewards, terminations, truncations, infos

    def render(self) -> Any:
        return rendering.render(self.game_state(), self.render_mode)

    def state(self) -> Planes:
        """Returns PettingZoo's global state. Every agent sees the whole game, so it is the first one's planes."""
        observation, *_ = self._native.outcome(0)
        return observation

    def game_state(self) -> State:
        """Returns a copy of the current moment, as the first player sees it."""
        return self._native.state()

    def needs_action(self, agent: str) -> bool:
        """Says whether the next step reads this agent's action. A duck that is between two tiles needs none."""
        return self._native.needs_action(self._index_of(agent))

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a replay, which ``duckman replay`` opens."""
        self._native.save_replay(path)

    def _index_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}; the agents are {', '.join(self.possible_agents)}")
        return self.possible_agents.index(agent)

    def _outcomes(self) -> tuple[dict[str, Planes], dict[str, float], dict[str, bool], dict[str, Info]]:
        observations, rewards, terminations, infos = {}, {}, {}, {}
        for agent in self.agents:
            outcome = self._native.outcome(self._index_of(agent))
            observations[agent], rewards[agent], terminations[agent], infos[agent] = outcome
        return observations, rewards, terminations, infos


parallel_env = DuckManParallelEnv
