import gymnasium
import numpy as np
from conftest import ROOT
from stable_baselines3.common.vec_env import DummyVecEnv

from duckman.sb3 import DuckManVecEnv


def test_it_gives_the_same_results_as_stable_baselines_own_vector():
    options = {"level": "snake-nest", "max_episode_steps": 25, "step": "tile"}
    ours = DuckManVecEnv("DuckMan/Snake-v0", 4, num_threads=2, **options)
    theirs = DummyVecEnv([lambda: gymnasium.make("DuckMan/Snake-v0", **options)] * 4)
    assert ours.seed(3) == theirs.seed(3)
    assert np.array_equal(ours.reset(), theirs.reset())
    truncations = set()
    for actions in np.random.default_rng(0).integers(5, size=(300, 4)):
        (*our_arrays, our_infos), (*their_arrays, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, our_arrays, their_arrays))
        for our_info, their_info in zip(our_infos, their_infos, strict=True):
            assert all(np.array_equal(our_info.get(key, False), value) for key, value in their_info.items())
            truncations.add(our_info.get("TimeLimit.truncated"))
        assert np.array_equal(ours.env_method("action_masks"), theirs.env_method("action_masks"))
    assert truncations == {None, False, True}


def test_the_ppo_example_trains(run_python):
    result = run_python(ROOT / "python/examples/sb3_ppo.py", "--steps", 2048)
    assert "Mean score after training" in result.stdout, result.stderr
