import copy
import json

import gymnasium
import numpy as np
import pytest
from conftest import ROOT
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import duckman
from duckman import Action

CLASSIC = "DuckMan/Classic-v0"


def plane(env, observation, channel):
    return observation[env.unwrapped.channels.index(channel)]


def play(env, steps, seed=0):
    env.action_space.seed(seed)
    for _ in range(steps):
        action = env.action_space.sample()
        result = env.step(action)
        yield action, *result
        if result[2] or result[3]:
            break


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"step": "tile"}, {"repeat_action_probability": 0.25}])
def test_gymnasium_accepts_the_environment(env_id, options):
    check_env(gymnasium.make(env_id, **options).unwrapped)


@pytest.mark.parametrize("frame_skip", [1, 4])
def test_a_seeded_episode_matches_sim_tick_for_tick(env_id, frame_skip, run_game):
    env = gymnasium.make(env_id, frame_skip=frame_skip, difficulty=4)
    env.reset(seed=99)
    list(play(env, 20))
    env.reset(seed=7)
    keys, states, rewards = "", [env.unwrapped.state().to_json()], 0
    for action, _, reward, _, _, info in play(env, 1200 // frame_skip):
        keys += ".UDLRQ"[action] * frame_skip
        states.append(env.unwrapped.state().to_json())
        rewards += reward
        assert rewards == info["score"]

    level = env.spec.kwargs["level"]
    trace = run_game("sim", level, "--seed", 7, "--difficulty", 4, "--keys", "-", "--trace", keys=keys)
    assert states == [trace[json.loads(state)["tick"]] for state in states]
    assert states[-1] == trace[-1]


@pytest.mark.parametrize("level", ["classic", "arcade", "overflow", "snake", "cave-03", "story-2-1", "quick-peck"])
@pytest.mark.parametrize("options", [{"step": "tile"}, {"repeat_action_probability": 0.25}])
def test_any_episode_saves_as_a_replay_that_the_game_opens(level, options, tmp_path, assert_replays_to):
    env = gymnasium.make(CLASSIC, level=level, **options)
    env.reset()
    list(play(env, 200))
    env.unwrapped.save_replay(tmp_path / "run.replay")
    assert_replays_to(tmp_path / "run.replay", env.unwrapped.state())


def test_a_level_can_be_a_file_as_windows_saves_it_or_a_code(tmp_path, run_game):
    (tmp_path / "plain.lay").write_text("%%%%%\n%P.o%\n%%%%%\n")
    (tmp_path / "windows.lay").write_bytes("%%%%%\r\n%P.o%\r\n%%%%%\r\n".encode("utf-16"))
    for level in [tmp_path / "plain.lay", str(tmp_path / "windows.lay"), run_game("share", tmp_path / "plain.lay")[0]]:
        env = gymnasium.make(CLASSIC, level=level, step="tile")
        env.reset()
        assert env.step(Action.RIGHT)[1:4] == (10, False, False)
        _, *ending, info = env.step(Action.RIGHT)
        assert (ending, info["status"]) == ([50, True, False], "won")


def test_the_planes_show_what_the_json_state_says():
    env = gymnasium.make(CLASSIC)
    env.reset(seed=1)
    for _, observation, _, _, _, _ in play(env, 300):
        state = json.loads(env.unwrapped.state().to_json())
        assert np.count_nonzero(plane(env, observation, "dots") | plane(env, observation, "eggs")) == state["dots"]
        duck = plane(env, observation, "duck") / 255
        rows, columns = np.indices(duck.shape)
        centre = ((duck * (columns + 0.5)).sum(), (duck * (len(duck) - rows - 0.5)).sum())
        assert centre == pytest.approx((state["player"]["x"], state["player"]["y"]), abs=0.01)
        for enemy in state["enemies"]:
            channel = "edible_enemies" if enemy["edible"] else "enemies"
            assert plane(env, observation, channel)[len(duck) - 1 - int(enemy["y"]), int(enemy["x"])] > 0


def test_the_mask_has_the_open_directions_and_the_quack_only_while_it_is_ready():
    assert gymnasium.make(CLASSIC).reset()[1]["action_mask"].tolist() == [1, 0, 0, 1, 1]
    assert gymnasium.make(CLASSIC, step="tile").reset()[1]["action_mask"].tolist() == [0, 0, 0, 1, 1]
    env = gymnasium.make("DuckMan/Overflow-v0")
    assert env.reset()[1]["action_mask"][Action.QUACK] == 1
    assert env.step(Action.QUACK)[4]["action_mask"][Action.QUACK] == 0


def test_a_time_limit_truncates_and_a_loss_terminates():
    env = gymnasium.make(CLASSIC, max_episode_steps=3)
    env.reset(seed=0)
    assert [step[3:5] for step in play(env, 9)] == [(False, False), (False, False), (False, True)]
    env = gymnasium.make(CLASSIC)
    env.reset(seed=0)
    *_, (_, _, _, terminated, truncated, info) = play(env, 20_000)
    assert (terminated, truncated, info["status"], info["lives"]) == (True, False, "lost", 0)


def test_episodes_differ_unless_a_seed_repeats_them():
    def seeds(first):
        env = gymnasium.make(CLASSIC).unwrapped
        return [env.reset(seed=seed) and env.state().seed for seed in (first, None, None)]

    assert seeds(5) == seeds(5) and seeds(5)[0] == 5
    assert len({*seeds(5), *seeds(None), *seeds(None)}) == 9


def test_a_copied_or_restored_environment_has_the_same_future(env_id, tmp_path, assert_replays_to):
    def future(env):
        return [(step[1].tobytes(), *step[2:5]) for step in play(env, 50, seed=1)]

    env = gymnasium.make(env_id)
    env.reset(seed=4)
    list(play(env, 10))
    state, copied, restored = env.unwrapped.state(), copy.deepcopy(env), gymnasium.make(env_id).unwrapped
    assert np.array_equal(restored.restore(state)[0], state.observation())
    assert future(env) == future(copied) == future(restored)
    restored.save_replay(tmp_path / "run.replay")
    assert_replays_to(tmp_path / "run.replay", env.unwrapped.state())
    with pytest.raises(ValueError, match="another level"):
        restored.restore(duckman.State.start("cave-02"))


def test_rendering_needs_no_window(env_id):
    picture, text = (gymnasium.make(env_id, render_mode=mode) for mode in ("rgb_array", "ansi"))
    _, height, width = picture.reset(seed=0)[0].shape
    before = picture.render()
    assert before.shape == (16 * height, 16 * width, 3)
    list(play(picture, 10))
    assert not np.array_equal(before, picture.render())
    text.reset(seed=0)
    assert text.render().count("P") == 1 and len(text.render().splitlines()) == height + 1


def test_every_built_in_level_can_be_drawn_and_its_channels_are_documented():
    manual = (ROOT / "docs/python.md").read_text()
    levels = duckman.levels()
    assert len(levels) > 80
    for level in levels:
        env = gymnasium.make(CLASSIC, level=level, render_mode="rgb_array", frame_skip=30).unwrapped
        env.reset(seed=0)
        for _ in play(env, 8):
            assert env.render().any() and str(env.state())
        assert [channel for channel in env.channels if f"`{channel}`" not in manual] == []


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"level": "missing.lay"}, ValueError, r"missing.lay: no such file.*duckman\.levels\(\)"),
        ({"level": "duck2-abc"}, ValueError, "code"),
        ({"level": "eschaton"}, ValueError, "Eschaton has no environment"),
        ({"level": 3}, TypeError, "level must be"),
        ({"frame_skip": 0}, ValueError, "frame_skip must be from 1 to 1000, not 0"),
        ({"frame_skip": -1}, ValueError, "frame_skip"),
        ({"frame_skip": 2.5}, TypeError, "frame_skip must be a whole number"),
        ({"step": "cell"}, ValueError, "step must be"),
        ({"step": "tile", "frame_skip": 2}, ValueError, "frame_skip needs"),
        ({"difficulty": 6}, ValueError, "difficulty must be from 1 to 5"),
        ({"physics": "depth"}, ValueError, "has no `physics`"),
        ({"level": "cave-01", "physics": "wide"}, ValueError, "depth or breadth"),
        ({"level": "cave-01", "players": 2}, ValueError, "seats only 1 player"),
        ({"repeat_action_probability": float("nan")}, ValueError, "repeat_action_probability must be"),
        ({"render_mode": "window"}, ValueError, "render_mode"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        duckman.DuckManEnv(**options)


def test_a_bad_level_names_its_file_and_place(tmp_path):
    (tmp_path / "bad.lay").write_text("%%%%\n%P?%\n%%%%\n")
    with pytest.raises(ValueError, match=r"bad\.lay:2:3"):
        duckman.DuckManEnv(tmp_path / "bad.lay")


def test_a_bad_call_is_named_and_changes_nothing(tmp_path):
    env = duckman.DuckManEnv()
    for call in (lambda: env.step(0), env.state, env.action_masks, lambda: env.save_replay(tmp_path / "a")):
        with pytest.raises(ResetNeeded, match="reset"):
            call()
    env.reset(seed=0)
    for action in (5, -1, 2**70, 1.0, "left", None, [1]):
        with pytest.raises((ValueError, TypeError), match="the action"):
            env.step(action)
    for seed in (-1, 2**64):
        with pytest.raises(ValueError, match="seed"):
            env.reset(seed=seed)
    with pytest.raises(OSError, match="cannot write the replay"):
        env.save_replay(tmp_path)
    assert env.state().tick == 0
