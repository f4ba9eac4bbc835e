import re

from conftest import ROOT

EXAMPLES = ROOT / "python/examples"


def test_every_python_block_in_the_manual_runs(tmp_path, run_python):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert len(blocks) >= 5
    for block in (block for block in blocks if "stable_baselines3" not in block):
        result = run_python("-c", block)
        assert result.returncode == 0, block + result.stderr


def test_the_manuals_first_agent_wins_classic(tmp_path, run_python):
    agent = re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)[1]
    assert len(agent.splitlines()) <= 10
    (tmp_path / "agent.py").write_text(agent)
    assert run_python("-m", "duckman", "watch", "agent.py").stdout.rstrip().endswith("won")


def test_a_star_finds_shortest_wins(run_python):
    assert "\n33 steps" in run_python(EXAMPLES / "a_star.py").stdout
    # `duckman solve` proves that this cave has no shorter solution.
    assert "\n17 steps" in run_python(EXAMPLES / "a_star.py", "cave-01").stdout


def test_expectimax_wins_classic(run_python):
    assert run_python("-m", "duckman", "watch", EXAMPLES / "expectimax.py").stdout.rstrip().endswith("won")


def test_the_learner_clearly_beats_random_play(run_python):
    output = run_python(EXAMPLES / "q_learning.py", "--steps", 200_000).stdout
    random_score, *_, learnt_score = map(int, re.findall(r"(\d+)  #", output))
    assert learnt_score > 2 * random_score
