"""Measures the real window under Xvfb against a bare Bevy one. docs/performance.md has the command.

Frames are counted by Mesa's Vulkan overlay layer, so that neither program carries code for it.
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

# As long as the time between two repaints of a resting window.
SECONDS = 10


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True, check=False).stdout.strip()


@dataclass
class Window:
    pid: int
    frame_log: Path
    launch_seconds: float = 0.0

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def frames(self) -> int:
        rows = [line.split(",") for line in self.frame_log.read_text().splitlines()] if self.frame_log.exists() else []
        return sum(int(row[[name.strip() for name in rows[0]].index("frame")]) for row in rows[1:])

    def load(self) -> tuple[float, int]:
        """CPU seconds and frames, over the next SECONDS."""
        cpu, frames = self.cpu_seconds(), self.frames()
        time.sleep(SECONDS)
        return self.cpu_seconds() - cpu, self.frames() - frames

    def press(self, *keys: str) -> None:
        xdotool("key", "--delay", "120", *keys)


@contextmanager
def launch(command: list[str], title: str, counted: bool = False, settings: str = "") -> Iterator[Window]:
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


def in_play(command: list[str], title: str) -> tuple[float, float]:
    """CPU milliseconds a frame, and megabytes."""
    with launch(command, title, counted=True) as window:
        time.sleep(3)
        cpu, frames = window.load()
        return 1000 * cpu / frames, window.megabytes()


def replay_cost(game: str, level: str, is_wanted: Callable[[dict[str, int]], bool]) -> Callable[[], float]:
    """Records the autopilot, and gives a way to time a stretch of its replay in which every state `is_wanted`."""
    replay = str(Path(tempfile.mkdtemp(), "run.replay"))
    trace = subprocess.check_output([game, "sim", level, "--autopilot", "--trace", "--record", replay])
    fits = [is_wanted(json.loads(state)) for state in trace.splitlines()]
    # A press skips 150 ticks, and the margin is for the time that the presses take.
    skips = next(
        skips for skips in range(len(fits) // 150) if all(fits[150 * skips : 150 * skips + 30 * SECONDS + 300])
    )

    def measure() -> float:
        with launch([game, "replay", replay], "Replay", counted=True) as window:
            window.press(*["Right"] * skips)
            time.sleep(2)
            cpu, frames = window.load()
            return 1000 * cpu / frames

    return measure


def long_stack(game: str) -> None:
    """Both are replays, since only a moving duck has a moving stack. The course is the first, without its eggs."""
    course = Path(tempfile.mkdtemp(), "course.ron")
    values, halves = Path(__file__).parent.parent.joinpath("levels/overflow/overflow.ron").read_text().split("halves:")
    course.write_text(values.replace("longest: 60", "longest: 50") + "halves:" + halves.replace("o", " "))
    ways = [replay_cost(game, str(course), lambda state: state["stack"] == 50), replay_cost(game, "classic", bool)]
    stack, classic = (median(costs) for costs in zip(*[[way() for way in ways] for _ in range(3)], strict=True))
    print(f"A stack of 50: {stack:.1f} ms of CPU a frame; Classic {classic:.1f}; ratio {stack / classic:.2f}")


def painting_cost(game: str, side: int) -> float:
    """CPU milliseconds a frame, while the mouse paints strokes of wall on an open maze with so many tiles a side."""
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
            cpu, frames = window.load()
        return 1000 * cpu / frames


def painting(game: str) -> None:
    runs = [[painting_cost(game, side) for side in (256, 21)] for _ in range(3)]
    large, small = (median(costs) for costs in zip(*runs, strict=True))
    print(f"Painting on 256 x 256: {large:.1f} ms of CPU a frame; on 21 x 21 {small:.1f}; ratio {large / small:.2f}")


def at_rest(name: str, command: list[str], title: str, *keys: str, settings: str = "") -> None:
    with launch(command, title, settings=settings) as window:
        time.sleep(2)
        window.press(*keys)
        time.sleep(3)
        print(f"{name}: {100 * window.load()[0] / SECONDS:.1f}% of a core")


def main(release: Path) -> None:
    game, bare = str(release / "duckman"), str(release / "examples/bare_window")
    print(f"Binary: {Path(game).stat().st_size / 1e6:.1f} MB")
    launches = []
    for _ in range(5):
        with launch([game], "Menu$") as window:
            launches.append(window.launch_seconds)
    print(f"Launch to the title: {median(launches):.2f} s")

    # By turns, so that both meet the same disturbances.
    rounds = [(in_play([game, "play", "classic", "--seed=1"], "Score"), in_play([bare], "Bare Bevy")) for _ in range(3)]
    ours, theirs = ([median(figures) for figures in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True))
    for unit, mine, yardstick in zip(["ms of CPU a frame", "MB in play"], ours, theirs, strict=True):
        print(f"Classic: {mine:.1f} {unit}; bare window {yardstick:.1f}; ratio {mine / yardstick:.2f}")

    for level in ["arcade", "snake"]:
        cost, _ = in_play([game, "play", level, "--seed=1", "--difficulty=1"], "Score")
        print(f"{level}, timed once: {cost:.1f} ms of CPU a frame; ratio {cost / theirs[0]:.2f}")

    long_stack(game)
    painting(game)
    at_rest("Paused", [game, "play", "classic"], "Score", "Escape")
    at_rest("List of caves", [game], "Menu$", "Down", "Return")
    at_rest("Settings menu", [game], "Menu$", "Up", "Right", "Return")
    at_rest("Wanderer waiting", [game, "play", "cave-01"], "Score", "Right")
    at_rest("Eschaton waiting", [game, "play", "eschaton"], "Score", "period", settings="reduced_motion: true")

    with launch([game, "play", "classic"], "Score") as window:
        for game_number in range(1, 121):
            # Out through the pause menu before the first tick, so that nothing is saved, and into Snake's first pond.
            window.press("Escape", "Up", "Up", "Return", "Down", "Right", "Return", "Return")
            time.sleep(0.3)
            if game_number in (20, 120):
                print(f"After {game_number} games started and left: {window.megabytes():.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
