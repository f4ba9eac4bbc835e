import multiprocessing
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode

import duckman

CLASSIC = "DuckMan/Classic-v0"


def assert_same_infos(ours, theirs):
    assert ours.keys() == theirs.keys()
    for key in (key for key in ours if not key.startswith("_")):
        present = ours[f"_{key}"]
        assert np.array_equal(present, theirs[f"_{key}"])
        if key == "final_info":
            assert_same_infos(ours[key], theirs[key])
        else:
            assert all(map(np.array_equal, ours[key][present], theirs[key][present])), key


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("level", "threads"), [("classic", 2), ("arcade", 1), ("overflow", 3), ("snake-nest", 2), ("cave-05", 9)]
)
def test_it_gives_the_same_results_as_gymnasiums_own_vector_of_single_environments(mode, level, threads):
    options = {"num_envs": 5, "level": level, "max_episode_steps": 70, "repeat_action_probability": 0.1}
    ours = gymnasium.make_vec(CLASSIC, num_threads=threads, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(CLASSIC, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, duckman.DuckManVectorEnv) and ours.metadata["autoreset_mode"] is mode

    def assert_same(call):
        (*our_arrays, our_infos), (*their_arrays, their_infos) = call(ours), call(theirs)
        for our_array, their_array in zip(our_arrays, their_arrays, strict=True):
            np.testing.assert_array_equal(our_array, their_array, strict=True)
        assert_same_infos(our_infos, their_infos)
        return our_arrays

    assert_same(lambda envs: envs.reset(seed=11))
    ours.action_space.seed(0)
    endings = 0
    for _ in range(250):
        actions = ours.action_space.sample()
        _, _, terminated, truncated = assert_same(lambda envs, actions=actions: envs.step(actions))
        ended = terminated | truncated
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            assert_same(lambda envs, ended=ended: envs.reset(options={"reset_mask": ended}))
    assert endings >= 15


def test_an_observation_is_not_overwritten_by_later_steps():
    envs = gymnasium.make_vec(CLASSIC, num_envs=2)
    first = envs.reset(seed=0)[0]
    copy = first.copy()
    assert not np.array_equal(envs.step([3, 4])[0], copy)
    assert np.array_equal(first, copy)


def test_each_environment_saves_its_own_replay(tmp_path, assert_replays_to):
    envs = gymnasium.make_vec("DuckMan/Arcade-v0", num_envs=3, num_threads=2)
    envs.reset(seed=[5, 6, 7])
    for _ in range(200):
        envs.step(envs.action_space.sample())
    for index in range(3):
        envs.save_replay(tmp_path / "run.replay", index)
        assert_replays_to(tmp_path / "run.replay", envs.state(index))


def test_other_python_threads_run_during_a_step():
    envs = gymnasium.make_vec(CLASSIC, num_envs=64, frame_skip=1000, num_threads=1)
    envs.reset(seed=0)
    may_run, has_run = threading.Event(), []
    other = threading.Thread(target=lambda: may_run.wait() and has_run.append(True))
    # With this interval, the other thread gets the GIL only if this one gives it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        may_run.set()
        for _ in range(100):
            if not has_run:
                envs.step(np.zeros(64, np.int64))
        assert has_run
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_steps_without_its_parents_threads():
    envs = gymnasium.make_vec(CLASSIC, num_envs=4, num_threads=2)
    envs.reset(seed=0)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=([0] * 4,))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_bad_input_is_named_and_moves_no_environment():
    for options in [{"num_envs": 0}, {"num_envs": 10**9}, {"num_threads": 0}, {"autoreset_mode": "never"}]:
        with pytest.raises(ValueError, match=next(iter(options))):
            duckman.DuckManVectorEnv(**options)
    envs = duckman.DuckManVectorEnv(2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    envs.reset(seed=0)
    for actions, message in [([0, 5], "environment 1"), ([0], "2 actions"), ([[0, 0]], "shape"), ([0.5, 1], "whole")]:
        with pytest.raises((ValueError, TypeError), match=message):
            envs.step(actions)
    with pytest.raises(ValueError, match="2 seeds"):
        envs.reset(seed=[1])
    assert envs.state(0).tick == 0
    envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 0])
