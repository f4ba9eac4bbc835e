"""Compares the real window under Xvfb with a bare Bevy window. docs/performance.md has the command.

Frames are counted by Mesa's Vulkan overlay layer, so that neither program needs code for that.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

# The length of each measurement.
SECONDS = 10


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=False).stdout.strip()


@dataclass
class Window:
    """A running program, measured through /proc and the overlay's frame log."""

    pid: int
    frame_log: Path
    launch_seconds: float = 0.0

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().split()
        # These two fields are the user time and the system time, in clock ticks.
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def frames(self) -> int:
        rows = [line.split(",") for line in self.frame_log.read_text().splitlines()] if self.frame_log.exists() else []
        if len(rows) < 2:
            return 0
        column = [name.strip() for name in rows[0]].index("frame")
        return sum(int(row[column]) for row in rows[1:])

    def measure(self) -> tuple[float, int]:
        """Returns the CPU seconds used and the frames drawn during the next SECONDS."""
        cpu = self.cpu_seconds()
        frames = self.frames()
        time.sleep(SECONDS)
        return self.cpu_seconds() - cpu, self.frames() - frames

    def press(self, *keys: str) -> None:
        xdotool("key", "--delay", "120", *keys)


@contextmanager
def launch(command: list[str], title: str, counted: bool = False, settings: str = "") -> Iterator[Window]:
    """Runs a command with an empty home folder, and waits for a window whose title matches."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.ron").write_text(f'(format: "settings", version: 1, data: ({settings}))')
        log = Path(home, "frames.csv")
        overlay = {
            "VK_INSTANCE_LAYERS": "VK_LAYER_MESA_overlay",
            "VK_LAYER_MESA_OVERLAY_CONFIG": f"no_display,frame,fps_sampling_period=100,output_file={log}",
        }
        environment = os.environ | {"DUCKMAN_HOME": home} | (overlay if counted else {})
        started = time.monotonic()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                while not (found := xdotool("search", "--onlyvisible", "--name", title)):
                    if process.poll() is not None:
                        sys.exit(f"{command} ended before it showed {title!r}")
                    time.sleep(0.02)
                window = Window(process.pid, log, time.monotonic() - started)
                xdotool("windowfocus", found)
                yield window
            finally:
                process.kill()


def measure_play(command: list[str], title: str) -> tuple[float, float]:
    """Returns the CPU milliseconds per frame, and the memory in megabytes."""
    with launch(command, title, counted=True) as window:
        time.sleep(3)
        cpu, frames = window.measure()
        return 1000 * cpu / frames, window.megabytes()


def replay_timer(game: str, level: str, is_wanted: Callable[[dict[str, int]], bool]) -> Callable[[], float]:
    """Records the autopilot. Returns a function that times a part of the replay where every state `is_wanted`."""
    replay = str(Path(tempfile.mkdtemp(), "run.replay"))
    trace = subprocess.check_output([game, "sim", level, "--autopilot", "--trace", "--record", replay])
    fits = [is_wanted(json.loads(state)) for state in trace.splitlines()]
    # Each press of Right skips 150 ticks. The margin of 300 ticks covers the time that the presses take.
    skips = next(
        skips for skips in range(len(fits) // 150) if all(fits[150 * skips : 150 * skips + 30 * SECONDS + 300])
    )

    def measure() -> float:
        with launch([game, "replay", replay], "Replay", counted=True) as window:
            window.press(*["Right"] * skips)
            time.sleep(2)
            cpu, frames = window.measure()
            return 1000 * cpu / frames

    return measure


def long_stack_timer(game: str) -> Callable[[], float]:
    """Times Overflow's first course, without its eggs, while the stack is 50 long."""
    course = Path(tempfile.mkdtemp(), "course.ron")
    values, halves = Path(__file__).parent.parent.joinpath("levels/overflow/overflow.ron").read_text().split("halves:")
    course.write_text(values.replace("longest: 60", "longest: 50") + "halves:" + halves.replace("o", " "))
    return replay_timer(game, str(course), lambda state: state["stack"] == 50)


def opening_timer(game: str, level: str, *player: str) -> Callable[[], float]:
    """Records a game that the `player` flags play. Returns a function that times the start of its replay."""
    replay = str(Path(tempfile.mkdtemp(), "run.replay"))
    subprocess.check_output([game, "sim", level, "--seed=1", "--record", replay, *player])
    return lambda: measure_play([game, "replay", replay], "Replay")[0]


def walking_cost(game: str) -> float:
    """Returns the CPU milliseconds per frame while the player walks to and fro in Eschaton, which has no replays."""
    with launch([game, "play", "eschaton", "--seed=1"], "Score", counted=True) as window:
        time.sleep(3)
        with subprocess.Popen(["xdotool", "key", "--delay", "250", *["Right", "Left"] * 2 * SECONDS]):
            cpu, frames = window.measure()
        return 1000 * cpu / frames


def report_games(game: str, bare: str) -> None:
    """Compares a frame of each game with the bare window's. Replays keep the games moving."""
    real_time = ["classic", "arcade", "overflow", "pecking-order", "snake"]
    cave_keys = Path(tempfile.mkdtemp(), "keys.txt")
    cave_keys.write_text(json.loads(subprocess.check_output([game, "solve", "cave-28"]))["keys"])
    large_maze = Path(tempfile.mkdtemp(), "large.lay")
    large_maze.write_bytes(subprocess.check_output([game, "generate", "--seed=1", "--width=101", "--height=101"]))
    timers = {
        "bare window": lambda: measure_play([bare], "Bare Bevy")[0],
        **{level: opening_timer(game, level, "--autopilot", "--ticks=900") for level in real_time},
        "eschaton": lambda: walking_cost(game),
        "cave-28": opening_timer(game, "cave-28", "--keys", str(cave_keys)),
        "overflow with a stack of 50": long_stack_timer(game),
        "a maze that scrolls": opening_timer(game, str(large_maze), "--autopilot", "--ticks=900"),
    }
    # The programs take turns, so that background load affects all of them equally.
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(3)]
    costs = {name: median(costs[name] for costs in rounds) for name in timers}
    for name, cost in costs.items():
        print(f"{name}: {cost:.1f} ms of CPU a frame; ratio {cost / costs['bare window']:.2f}")


def report_story(game: str) -> None:
    """Compares a frame of the story's busiest rooms with one of Arcade."""

    def room_timer(level: str, room: int) -> Callable[[], float]:
        return replay_timer(game, level, lambda state: state["round"] >= room)

    timers = {
        "arcade": opening_timer(game, "arcade", "--autopilot", "--ticks=900"),
        "story-2-1, with the most water": room_timer("story-2-1", 1),
        "story-5-5, with the most parts": room_timer("story-5-5", 3),
        "story-5-6, the last boss": room_timer("story-5-6", 2),
    }
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(3)]
    costs = {name: median(costs[name] for costs in rounds) for name in timers}
    for name, cost in costs.items():
        print(f"{name}: {cost:.1f} ms of CPU a frame; {cost / costs['arcade']:.2f} times Arcade")


def report_memory(game: str, bare: str) -> None:
    programs = [([game, "play", "classic", "--seed=1"], "Score"), ([bare], "Bare Bevy")]
    rounds = [[measure_play(*program)[1] for program in programs] for _ in range(3)]
    ours, theirs = (median(sizes) for sizes in zip(*rounds, strict=True))
    print(f"Classic: {ours:.0f} MB in play; bare window {theirs:.0f}; ratio {ours / theirs:.2f}")


def painting_cost(game: str, side: int) -> float:
    """Returns the CPU milliseconds per frame while the mouse paints walls on an open maze of `side` x `side`."""
    maze = Path(tempfile.mkdtemp(), "maze.lay")
    inside = ["P" + "." * (side - 3), *["." * (side - 2)] * (side - 3)]
    maze.write_text("\n".join(["%" * side, *[f"%{row}%" for row in inside], "%" * side]))
    with launch([game, "edit", str(maze)], "Editor", counted=True) as window:
        time.sleep(3)
        words = ["search", "--name", "Editor"]
        for stroke in range(2 * SECONDS):
            # Each stroke is undone, so that every one has something to paint.
            for step in range(25):
                words += ["mousemove", "--window", "%1", str(220 + 20 * step), str(130 + 22 * stroke), "sleep", "0.02"]
                words += ["mousedown", "1"] if step == 0 else []
            words += ["mouseup", "1", "key", "--window", "0", "z"]
        with subprocess.Popen(["xdotool", *words]):
            cpu, frames = window.measure()
        return 1000 * cpu / frames


def report_painting(game: str) -> None:
    runs = [[painting_cost(game, side) for side in (256, 21)] for _ in range(3)]
    large, small = (median(costs) for costs in zip(*runs, strict=True))
    print(f"Painting on 256 x 256: {large:.1f} ms of CPU a frame; on 21 x 21 {small:.1f}; ratio {large / small:.2f}")


def report_idle(name: str, command: list[str], title: str, *keys: str, settings: str = "") -> None:
    with launch(command, title, settings=settings) as window:
        time.sleep(2)
        window.press(*keys)
        time.sleep(3)
        print(f"{name}: {100 * window.measure()[0] / SECONDS:.1f}% of a core")


def main(release: Path) -> None:
    game = str(release / "duckman")
    bare = str(release / "examples/bare_window")
    print(f"Binary: {Path(game).stat().st_size / 1e6:.1f} MB")
    launches = []
    for _ in range(5):
        with launch([game], "Menu$") as window:
            launches.append(window.launch_seconds)
    print(f"Launch to the title: {median(launches):.2f} s")

    report_memory(game, bare)
    report_games(game, bare)
    report_story(game)
    report_painting(game)
    report_idle("Paused", [game, "play", "classic"], "Score", "Escape")
    report_idle("List of caves", [game], "Menu$", "Down", "Down", "Right", "Return", "Right", "Return")
    report_idle("World map", [game], "Menu$", "Right", "Return")
    report_idle("Settings menu", [game], "Menu$", "Up", *["Right"] * 6, "Left", "Return")
    report_idle("Wanderer waiting", [game, "play", "cave-01"], "Score", "Right")
    report_idle("Eschaton waiting", [game, "play", "eschaton"], "Score", "period", settings="reduced_motion: true")

    with launch([game, "play", "classic"], "Score") as window:
        for game_number in range(1, 121):
            # Leave through the pause menu before the first tick, so that nothing is saved. Then start Snake.
            window.press("Escape", "Up", "Up", "Return", "Down", "Down", "Right", "Return", "Down", "Return", "Return")
            time.sleep(0.3)
            if game_number in (20, 120):
                print(f"After {game_number} games started and left: {window.megabytes():.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
