"""Times the package beside its peers, in one run. docs/performance.md says how to install the peers.

Every environment gets random actions, plays four frames a step, and writes its observations.
"""

import argparse
import importlib.machinery
import importlib.metadata
import importlib.util
import multiprocessing
import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import duckman

Workload = Callable[[], int]
"""Does a small amount of work, and returns how many steps that was."""

ACTION_ROWS = 1024
BATCH = 64
LARGE_BATCH = 512


def single(env_id: str, **options: Any) -> Workload:
    env = gymnasium.make(env_id, **options)
    env.reset(seed=0)
    env.action_space.seed(0)
    actions = [int(env.action_space.sample()) for _ in range(ACTION_ROWS)]

    def work() -> int:
        start = random.randrange(ACTION_ROWS - 64)
        for action in actions[start : start + 64]:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return 64

    return work


def batched(step: Callable[[Any], object], count: int, action_count: int) -> Workload:
    actions = np.random.default_rng(0).integers(action_count, size=(ACTION_ROWS, count))

    def work() -> int:
        step(actions[random.randrange(ACTION_ROWS)])
        return count

    return work


def vector(game: str, count: int, threads: int) -> Workload:
    envs = gymnasium.make_vec(f"DuckMan/{game}-v0", num_envs=count, num_threads=threads)
    envs.reset(seed=0)
    return batched(envs.step, count, 5)


def ale() -> Workload:
    importlib.import_module("ale_py")
    return single("ALE/MsPacman-v5", frameskip=4)


def pufferlib_snake() -> Workload:
    """Steps the C core with PufferLib's own default options. Its Python class needs a far older NumPy."""
    path = next(file for file in importlib.metadata.files("pufferlib") or [] if file.match("cy_snake.*.so"))
    loader = importlib.machinery.ExtensionFileLoader("cy_snake", str(path.locate()))
    # The module has a function called `step`, and without this flag it calls the C library's instead.
    flags = sys.getdlopenflags()
    sys.setdlopenflags(flags | os.RTLD_DEEPBIND)
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(loader.name, loader, origin=loader.path))
    loader.exec_module(module)
    sys.setdlopenflags(flags)

    boards, snakes = 16, 256
    count = boards * snakes
    observations, actions = np.zeros((count, 11, 11), np.int8), np.zeros(count, np.int32)
    buffers = (observations, actions, np.zeros(count, np.float32), np.zeros(count, np.uint8))
    sizes = ([640] * boards, [360] * boards, [snakes] * boards, [4096] * boards)
    core = module.CySnake(*buffers, *sizes, 5, 1024, True, 0.1, 0.1, -1.0)
    core.reset()
    before = observations.copy()
    core.step()
    if np.array_equal(before, observations):
        raise RuntimeError("PufferLib's Snake does nothing, so its time would mean nothing")

    # The core holds only pointers to the buffers, so this function keeps them alive.
    def step(new_actions: Any, keep_alive: object = buffers) -> None:
        actions[:] = new_actions
        core.step()

    return batched(step, count, 4)


def successors(*, hashed: bool) -> Workload:
    """Walks through games of Classic, and creates every successor of each state on the way."""
    start = state = duckman.State.start("classic", seed=0)

    def work() -> int:
        nonlocal state
        children = [state.successor(action) for action in state.legal_actions()]
        if hashed:
            set(children)
        state = random.choice(children)
        if state.status != "playing":
            state = start
        return len(children)

    return work


def rate(work: Workload, seconds: float) -> float:
    steps, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        steps += work()
    return steps / elapsed


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def kilobytes_when_separate(game: str) -> float:
    """Returns how much a process grows for each separate environment that has played about 2,000 steps."""

    def played() -> Workload:
        work, steps = single(f"DuckMan/{game}-v0"), 0
        while steps < 2_000:
            steps += work()
        return work

    kept = [played()]
    before = resident_bytes()
    kept += [played() for _ in range(BATCH)]
    return (resident_bytes() - before) / BATCH / 1000


def kilobytes_in_vector(game: str) -> float:
    """Returns how much a process grows for each environment of a vector that has played 2,000 steps."""
    first = vector(game, 1, 1)
    for _ in range(2_000):
        first()
    before = resident_bytes()
    envs = gymnasium.make_vec(f"DuckMan/{game}-v0", num_envs=256, num_threads=1)
    envs.reset(seed=0)
    for _ in range(2_000):
        envs.step(envs.action_space.sample())
    return (resident_bytes() - before) / 256 / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="how often each workload is timed")
    parser.add_argument("--seconds", type=float, default=1.0, help="how long each timing lasts")
    arguments = parser.parse_args()

    workloads = {
        "ALE Ms. Pac-Man": ale(),
        "PufferLib Snake": pufferlib_snake(),
        "Classic": single("DuckMan/Classic-v0"),
        "Classic x 64": vector("Classic", BATCH, 1),
        "Classic x 64, two threads": vector("Classic", BATCH, 2),
        "Classic x 512": vector("Classic", LARGE_BATCH, 1),
        "Classic x 512, two threads": vector("Classic", LARGE_BATCH, 2),
        "Snake x 64": vector("Snake", BATCH, 1),
        "Arcade x 64": vector("Arcade", BATCH, 1),
        "Overflow x 64": vector("Overflow", BATCH, 1),
        "Wanderer x 64": vector("Wanderer", BATCH, 1),
        "State.successor": successors(hashed=False),
        "State.successor and hash": successors(hashed=True),
    }
    # The workloads take turns, so that a change in the machine's speed affects them all alike.
    rounds = [
        {name: rate(work, arguments.seconds) for name, work in workloads.items()} for _ in range(arguments.rounds)
    ]
    for name in workloads:
        print(f"{name:28}{statistics.median(rates[name] for rates in rounds):12,.0f} steps a second")

    for name, baseline, target in [
        ("Classic", "ALE Ms. Pac-Man", 40),
        ("Classic x 64", "ALE Ms. Pac-Man", 120),
        ("Snake x 64", "PufferLib Snake", 0.5),
        ("Classic x 64, two threads", "Classic x 64", 1.7),
        ("Classic x 512, two threads", "Classic x 512", 1.7),
    ]:
        ratio = statistics.median(rates[name] / rates[baseline] for rates in rounds)
        print(f"{name:28}{ratio:12.2f} times {baseline} (target {target})")

    for game in ["Classic", "Arcade", "Overflow", "Snake", "Wanderer"]:
        # A new process has no freed memory that would hide the growth.
        with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
            shared, separate = pool.apply(kilobytes_in_vector, [game]), pool.apply(kilobytes_when_separate, [game])
        print(f"{game:28}{shared:12.0f} KB each in a vector, and {separate:.0f} KB when separate (target 200)")


if __name__ == "__main__":
    main()
