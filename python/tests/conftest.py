import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
GAMES = {"Classic": "classic", "Arcade": "arcade", "Overflow": "overflow", "Snake": "snake", "Wanderer": "cave-01"}


@pytest.fixture(params=GAMES)
def env_id(request):
    return f"DuckMan/{request.param}-v0"


@pytest.fixture
def run_game(tmp_path):
    """Runs the `duckman` program, and returns its lines of output."""
    default = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "duckman"
    program = os.environ.get("DUCKMAN_PROGRAM", default)

    def run(*arguments, keys=None):
        environment = os.environ | {"DUCKMAN_HOME": str(tmp_path / "home")}
        command = [program, *map(str, arguments)]
        return subprocess.run(
            command, input=keys, stdout=subprocess.PIPE, text=True, check=True, env=environment
        ).stdout.splitlines()

    return run


@pytest.fixture
def assert_replays_to(run_game):
    """Checks that the game verifies a replay, and ends it in this state."""

    def check(path, state):
        assert json.loads(run_game("replay", path, "--verify")[-1]) == json.loads(state.to_json())

    return check


@pytest.fixture
def run_python(tmp_path):
    def run(*arguments):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300, check=False)

    return run
