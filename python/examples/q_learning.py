"""Learns Classic from its planes by linear Q-learning, with nothing but NumPy, and prints its learning curve.

python q_learning.py
"""

import argparse
import itertools
import time
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import duckman
from duckman import Action

ENVS = 64
RADIUS = 4
CHANNELS = ["walls", "dots", "eggs", "enemies", "enemies_ahead", "edible_enemies"]
# Each direction's view is turned so that the direction points up. One set of weights then serves all four.
QUARTER_TURNS = {Action.UP: 0, Action.DOWN: 2, Action.LEFT: -1, Action.RIGHT: 1}
MOVES = np.array(list(QUARTER_TURNS))
LEARNING_RATE = 0.003
DISCOUNT = 0.85
EXPLORATION = 0.02
POINTS_PER_UNIT = 100
CATCH_COST = 3

Floats = NDArray[np.floating[Any]]


def features(observations: NDArray[np.uint8], channels: tuple[str, ...]) -> Floats:
    """Returns the tiles around each duck, once for each direction, as (environment, direction, feature)."""
    count, _, _, width = observations.shape
    rows, columns = np.divmod(observations[:, channels.index("duck")].reshape(count, -1).argmax(axis=1), width)
    planes = observations[:, [channels.index(name) for name in CHANNELS]]
    padded = np.pad(planes, [(0, 0), (0, 0), (RADIUS, RADIUS), (RADIUS, RADIUS)])
    side = 2 * RADIUS + 1
    around = np.stack(
        [
            env[:, row : row + side, column : column + side]
            for env, row, column in zip(padded, rows, columns, strict=True)
        ]
    )
    views = [np.rot90(around, turns, axes=(2, 3)).reshape(count, -1) for turns in QUARTER_TURNS.values()]
    return np.stack(views, axis=1).astype(np.float32) / 255


def train(steps: int, learning_rate: float, seed: int = 0) -> list[tuple[int, int]]:
    """Returns the step on which each episode ended, and its score. With a rate of 0, play is random."""
    envs = duckman.DuckManVectorEnv(ENVS, step="tile", autoreset_mode=gymnasium.vector.AutoresetMode.SAME_STEP)
    rng = np.random.default_rng(seed)
    observations, info = envs.reset(seed=seed)
    seen = features(observations, envs.channels)
    weights = np.zeros(seen.shape[-1], np.float32)
    episodes: list[tuple[int, int]] = []

    for step in range(steps // ENVS):
        # A little noise breaks ties, and a lot of it explores.
        noise = rng.random((ENVS, len(MOVES))) * np.where(rng.random((ENVS, 1)) < EXPLORATION, 1e3, 1e-6)
        choices = np.where(info["action_mask"][:, MOVES], seen @ weights + noise, -np.inf).argmax(axis=1)
        chosen, catches = seen[np.arange(ENVS), choices], info["catches"]

        observations, points, terminated, truncated, info = envs.step(MOVES[choices])
        seen = features(observations, envs.channels)
        ended = terminated | truncated
        was_caught = info.get("final_info", info)["catches"] > catches
        best_next = np.where(info["action_mask"][:, MOVES], seen @ weights, -np.inf).max(axis=1)
        rewards = points / POINTS_PER_UNIT - CATCH_COST * was_caught
        targets = rewards + DISCOUNT * np.where(ended | was_caught, 0, best_next)
        weights += learning_rate * (targets - chosen @ weights) @ chosen / ENVS
        episodes += [(step * ENVS, info["final_info"]["score"][index]) for index in np.flatnonzero(ended)]
    return episodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    def print_bar(label: str, scores: list[int]) -> None:
        if scores:
            print(f"{label:>15}  {np.mean(scores):5.0f}  {'#' * round(np.mean(scores) / 50)}")

    print(f"{'steps':>15}  score")
    print_bar("random play", [score for _, score in train(100_000, learning_rate=0, seed=arguments.seed)])
    start = time.perf_counter()
    episodes = train(arguments.steps, LEARNING_RATE, arguments.seed)
    bounds = [0, *(arguments.steps // 2**halvings for halvings in range(6, -1, -1))]
    for low, high in itertools.pairwise(bounds):
        print_bar(f"to {high:,}", [score for step, score in episodes if low <= step < high])
    print(f"Training took {time.perf_counter() - start:.0f} s.")


if __name__ == "__main__":
    main()
