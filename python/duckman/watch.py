"""``python -m duckman watch``: shows an agent playing, in the terminal."""

import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from duckman import agent_files, rendering
from duckman._native import Environment, Scenario, State
from duckman.values import TICKS_PER_SECOND, Action

CLEAR_SCREEN = "\x1b[2J"
CURSOR_HOME = "\x1b[H"
WRAP_OFF = "\x1b[?7l"
WRAP_ON = "\x1b[?7h"
CLEAR_TO_END_OF_LINE = "\x1b[K"


@dataclass(frozen=True)
class WatchOptions:
    seed: int | None
    speed: float
    max_ticks: int
    record: Path | None


def watch(agent_path: Path, scenario: Scenario, options: WatchOptions) -> None:
    """Plays one game. Where the output is not a terminal, it does not wait, and prints only the last frame."""
    if options.record is not None and not options.record.parent.is_dir():
        raise FileNotFoundError(f"{options.record.parent}: no such folder")
    act = agent_files.load(agent_path)
    environment = Environment(scenario, 0.0)
    environment.reset(options.seed)
    state = environment.state()
    is_animated = sys.stdout.isatty()
    ticks_per_second = options.speed * (rendering.STEPS_PER_SECOND if scenario.is_turn_based else TICKS_PER_SECOND)
    if is_animated:
        print(CLEAR_SCREEN, end="")
    try:
        while state.status == "playing" and state.tick < options.max_ticks:
            shown_at, shown_tick = time.monotonic(), state.tick
            if is_animated:
                _draw(state)
            needs_action = environment.needs_action(0)
            environment.step([agent_files.choose(act, state, scenario.action_count) if needs_action else Action.NONE])
            state = environment.state()
            if is_animated:
                time.sleep(max(0.0, shown_at + (state.tick - shown_tick) / ticks_per_second - time.monotonic()))
    finally:
        # A game that a crash or Ctrl+C has cut short is the one that most needs a replay.
        if is_animated:
            _draw(state)
        else:
            print(state)
        if options.record is not None:
            state.save_replay(options.record)
    if state.status == "playing":
        print(f"The game was stopped after --max-ticks {options.max_ticks}.")


def _draw(state: State) -> None:
    """Draws as many tiles around the duck as the terminal has room for."""
    (x, y), (width, height) = state.position, state.size
    terminal = shutil.get_terminal_size()
    # The summary and the cursor take a line each, and a tile is two characters wide.
    rows = _visible_part(height, height - 1 - y, terminal.lines - 2)
    columns = _visible_part(width, x, terminal.columns // 2)
    lines = ["".join(row[columns]) for row in rendering.text_tiles(state, colour=True)[rows]]
    frame = "\n".join([*lines, rendering.summary(state)])
    print(f"{CURSOR_HOME}{WRAP_OFF}{frame}{CLEAR_TO_END_OF_LINE}{WRAP_ON}", flush=True)


def _visible_part(length: int, centre: int, room: int) -> slice:
    start = max(0, min(centre - room // 2, length - room))
    return slice(start, start + max(1, room))
