"""Duck-Man for agents: Gymnasium and PettingZoo environments, and states to search.

Importing this package registers the environments, such as ``DuckMan/Classic-v0``.
"""

import gymnasium

from duckman._native import VERSION, State, levels
from duckman.env import DuckManEnv
from duckman.parallel import DuckManParallelEnv, parallel_env
from duckman.rendering import to_image, to_text
from duckman.values import MAX_EPISODE_STEPS, Action, Enemy, Player, Tile
from duckman.vector import DuckManVectorEnv

__version__ = VERSION
__all__ = [
    "Action",
    "DuckManEnv",
    "DuckManParallelEnv",
    "DuckManVectorEnv",
    "Enemy",
    "Player",
    "State",
    "Tile",
    "levels",
    "parallel_env",
    "to_image",
    "to_text",
]


def _register_environments() -> None:
    default_levels = {
        "Classic": "classic",
        "Arcade": "arcade",
        "Overflow": "overflow",
        "Snake": "snake",
        "Wanderer": "cave-01",
    }
    for name, level in default_levels.items():
        gymnasium.register(
            f"DuckMan/{name}-v0",
            entry_point="duckman.env:DuckManEnv",
            vector_entry_point="duckman.vector:DuckManVectorEnv",
            max_episode_steps=MAX_EPISODE_STEPS,
            kwargs={"level": level},
        )


_register_environments()
