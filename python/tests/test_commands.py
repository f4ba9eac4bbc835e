import re
import subprocess
import sys

import pytest
from conftest import ROOT

from duckman import State, to_text, watch
from duckman._native import Scenario

GOOD = ROOT / "python/examples/nearest_dot.py"
FAULTY = {
    "raises.py": "def act(state):\n    return 1 / 0",
    "hangs.py": "def act(state):\n    while True: pass",
    "exits.py": "import os\ndef act(state):\n    print('noise')\n    os._exit(3)",
    "wrong.py": "def act(state):\n    return 'left'",
    "broken.py": "def act(state:",
    "empty.py": "",
}


@pytest.fixture
def command(tmp_path, run_python):
    for name, source in FAULTY.items():
        (tmp_path / name).write_text(source)
    (tmp_path / "idle.py").write_text("def act(state):\n    return 0")
    return lambda *arguments: run_python("-m", "duckman", *arguments)


def table(result):
    assert result.returncode == 0, result.stderr
    headings, *rows = (re.split(r"\s{2,}", line.strip()) for line in result.stdout.splitlines())
    return {row[1]: dict(zip(headings, row, strict=True)) for row in rows}


def test_watch_plays_a_game_and_records_it(command, tmp_path, run_game):
    result = command("watch", GOOD, "--level", "classic", "--record", "run.replay")
    score = re.search(r"score (\d+) .* won", result.stdout)[1]
    assert f'"status":"won","score":{score}' in run_game("replay", tmp_path / "run.replay", "--verify")[-1]


def test_watch_shows_an_agents_traceback_and_keeps_the_replay(command, tmp_path):
    result = command("watch", "raises.py", "--record", "run.replay")
    assert result.returncode == 1 and 'raises.py", line 2' in result.stderr
    assert (tmp_path / "run.replay").exists()


def test_watch_keeps_the_duck_inside_a_small_terminal(tmp_path, monkeypatch, capsys):
    (tmp_path / "wide.lay").write_text("\n".join(["%" * 60, "%" + "." * 57 + "P%", "%" * 60]))
    (tmp_path / "idle.py").write_text("def act(state):\n    return 0")
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    watch.watch(tmp_path / "idle.py", Scenario(tmp_path / "wide.lay"), watch.WatchOptions(0, 1000, 1, None))
    last_frame = capsys.readouterr().out.split(watch.CURSOR_HOME)[-1]
    whole_map = to_text(State.start(tmp_path / "wide.lay"), colour=True)
    shown, whole = (re.sub(r"\x1b\[[?\d;]*[a-zA-Z]", "", text).splitlines()[1] for text in (last_frame, whole_map))
    assert shown == whole[-40:]


def test_a_tournament_survives_every_kind_of_faulty_agent(command):
    result = command("tournament", *FAULTY, GOOD, "--games", 1, "--time-limit", 2)
    rows = table(result)
    assert next(iter(rows)) == "nearest_dot.py" and rows["nearest_dot.py"]["Wins"] == "1"
    for name in FAULTY:
        counts = [rows[name][heading] for heading in ("Timeouts", "Crashes", "Forfeits")]
        assert counts == (["3", "0", "1"] if name == "hangs.py" else ["0", "3", "1"])
    for cause in ["ZeroDivisionError: division by zero (line 2)", "exit code 3", "within 2 s", "not 'left'"]:
        assert cause in result.stderr
    assert "SyntaxError" in result.stderr and "must define a function act" in result.stderr


def test_agents_share_an_arena_and_change_seats(command, tmp_path, run_game):
    agents = [GOOD, "idle.py", "idle.py", "raises.py"]
    rows = table(
        command("tournament", *agents, "--level", "quick-peck", "--games", 2, "--time-limit", 9, "--record", "games")
    )
    assert {row["Games"] for row in rows.values()} == {"2"} and len(rows) == 4
    assert rows["raises.py"]["Wins"] == "0" and 1 <= sum(int(row["Wins"]) for row in rows.values()) <= 2
    replays = sorted((tmp_path / "games").iterdir())
    assert [replay.name for replay in replays] == [
        "1-nearest_dot-idle-idle-raises.replay",
        "2-idle-idle-raises-nearest_dot.replay",
    ]
    assert '"status":"won"' in run_game("replay", replays[0], "--verify")[-1]


@pytest.mark.parametrize("level", ["snake", "pecking-order-teams"])
def test_the_last_agent_that_has_not_forfeited_wins(command, level):
    rows = table(command("tournament", "raises.py", "idle.py", "--level", level, "--games", 2, "--time-limit", 9))
    assert [(row["Agent"], row["Wins"], row["Forfeits"]) for row in rows.values()] == [
        ("idle.py", "2", "0"),
        ("raises.py", "0", "2"),
    ]


def test_a_hung_agent_ends_when_its_tournament_is_killed(tmp_path):
    (tmp_path / "hangs.py").write_text("def act(state):\n    print('thinking', flush=True)\n    while True: pass")
    arguments = [sys.executable, "-m", "duckman", "tournament", "hangs.py", "--time-limit", "600"]
    with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as tournament:
        assert tournament.stderr.readline() == "thinking\n"
        tournament.kill()
        # The agent shares this pipe, so it closes only when the agent has ended too.
        tournament.communicate(timeout=60)


def test_more_agents_than_seats_play_in_every_group_and_one_agent_plays_a_bot(command):
    options = ["--level", "quick-peck", "--games", 1, "--max-ticks", 30, "--time-limit", 9]
    assert {row["Games"] for row in table(command("tournament", *["idle.py"] * 5, *options)).values()} == {"4"}
    assert table(command("tournament", "idle.py", *options))["idle.py"]["Games"] == "1"


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["watch", "missing.py"], 1, "missing.py: no such file"),
        (["watch", "empty.py"], 1, "must define a function act"),
        (["watch", "wrong.py"], 1, "must return an action from 0 to 4"),
        (["watch", "idle.py", "--level", "nowhere"], 1, "nowhere: no such file or built-in level"),
        (["watch", "raises.py", "--record", "nowhere/run.replay"], 1, "nowhere: no such folder"),
        (["tournament", "idle.py", "missing.py"], 1, "missing.py: no such file"),
        (["tournament", "idle.py", "--time-limit", "nan"], 2, "--time-limit"),
        (["tournament", "idle.py", "--games", "0"], 2, "--games"),
    ],
)
def test_bad_arguments_give_one_clear_error(command, arguments, code, message):
    result = command(*arguments)
    assert (result.returncode, message in result.stderr, "Traceback" in result.stderr) == (code, True, False)
