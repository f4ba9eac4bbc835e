"""The plain values that environments and states give and take."""

import os
from enum import IntEnum
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Tile: TypeAlias = tuple[int, int]
"""A tile as ``(x, y)``, counted from the bottom left."""

Level: TypeAlias = str | os.PathLike[str]
"""A built-in level's name, the path of a level file, or a code."""

Step: TypeAlias = Literal["frames", "tile"]
Planes: TypeAlias = NDArray[np.uint8]
Info: TypeAlias = dict[str, Any]

TICKS_PER_SECOND = 30
MAX_EPISODE_STEPS = 27_000
"""The default limit of an episode, which is an hour of play at four ticks a step."""


class Action(IntEnum):
    """What an agent does on one step. Only Overflow has ``QUACK``."""

    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 3
    RIGHT = 4
    QUACK = 5

    def __repr__(self) -> str:
        return f"Action.{self.name}"


class Player(NamedTuple):
    """One player's duck."""

    position: Tile
    point: tuple[float, float]
    """The exact position, in tiles. The centre of the tile ``(0, 0)`` is ``(0.5, 0.5)``."""
    facing: Action
    score: int
    is_out: bool
    """Whether the player has left the game, as a snake does when it crashes."""
    is_winner: bool
    """Whether the player has won a game against the other players."""


class Enemy(NamedTuple):
    """One enemy in a maze."""

    position: Tile
    point: tuple[float, float]
    facing: Action
    kind: str
    is_dangerous: bool
    edible_ticks: int
    release_ticks: int
    """The ticks for which the enemy still waits at home."""
    legal_actions: tuple[Action, ...]
    """Where the enemy can be steered at its next turn, or only ``NONE`` if it cannot be."""
