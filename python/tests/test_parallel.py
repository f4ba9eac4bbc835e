import json

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils import parallel_to_aec

import duckman
from duckman import Action

GAMES = [
    {"level": "pecking-order", "players": 4},
    {"level": "quick-peck", "players": 3, "bots": 1, "step": "tile"},
    {"level": "snake-banks", "players": 4},
    {"level": "arcade", "players": 2, "enemies": 4},
    {"level": "classic", "enemies": 3, "step": "tile"},
]


def random_actions(env, rng):
    return {agent: rng.integers(5) for agent in env.agents}


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("options", GAMES)
def test_pettingzoo_accepts_the_environment(options):
    parallel_api_test(duckman.parallel_env(**options), num_cycles=1000)
    parallel_seed_test(lambda: duckman.parallel_env(**options))
    api_test(parallel_to_aec(duckman.parallel_env(**options)), num_cycles=200)
    seed_test(lambda: parallel_to_aec(duckman.parallel_env(**options)))


@pytest.mark.parametrize("options", GAMES)
def test_rewards_add_up_to_scores_and_the_replay_opens(options, tmp_path, assert_replays_to):
    env = duckman.parallel_env(**options, max_cycles=500)
    env.reset(seed=3)
    rng, totals = np.random.default_rng(0), dict.fromkeys(env.agents, 0)
    while env.agents:
        for agent, reward in env.step(random_actions(env, rng))[1].items():
            totals[agent] += reward
    scores = [player.score for player in env.game_state().players]
    for agent, total in totals.items():
        role, index = agent.split("_")
        assert total == (scores[int(index)] if role == "player" else -sum(scores))
    env.save_replay(tmp_path / "party.replay")
    assert_replays_to(tmp_path / "party.replay", env.game_state())


def test_a_seeded_party_matches_sim(run_game):
    env = duckman.parallel_env("pecking-order", players=4, bots=2, frame_skip=1, max_cycles=600)
    env.reset(seed=7)
    rng, keys, states = np.random.default_rng(0), "", []
    while env.agents:
        actions = random_actions(env, rng)
        keys += "".join(".UDLR"[action] for action in actions.values())
        env.step(actions)
        states.append(env.game_state().to_json())
    arguments = ["--players", 4, "--bots", 2, "--seed", 7, "--keys", "-", "--trace"]
    assert states == run_game("sim", "pecking-order", *arguments, keys=keys)[1:]


def test_each_agent_sees_which_piece_is_its_own():
    env = duckman.parallel_env("arcade", players=2, enemies=2)
    observations, _ = env.reset(seed=0)
    state = env.game_state()
    pieces = [piece.position for piece in (*state.players, *state.enemies[:2])]

    def tiles(agent, channel):
        plane = observations[agent][env.channels.index(channel)]
        return [(column, len(plane) - 1 - row) for row, column in np.argwhere(plane)]

    for index, agent in enumerate(env.agents):
        assert (tiles(agent, "me"), tiles(agent, "teammates")) == ([pieces[index]], [pieces[index ^ 1]])


def test_a_snake_that_crashes_leaves_while_the_others_play_on():
    env = duckman.parallel_env("snake", players=3, step="tile")
    env.reset(seed=0)
    # The first snake circles on the spot until it has grown too long for that, and the others go straight.
    turn_left = {Action.UP: Action.LEFT, Action.LEFT: Action.DOWN, Action.DOWN: Action.RIGHT, Action.RIGHT: Action.UP}
    while "player_0" in env.agents:
        _, _, terminations, _, _ = env.step({"player_0": turn_left[env.game_state().players[0].facing]})
    assert terminations == {"player_0": True, "player_1": False, "player_2": False}
    assert json.loads(env.game_state().to_json())["status"] == "playing"
    assert env.step({})[0].keys() == {"player_1", "player_2"}


@pytest.mark.parametrize("options", [{"level": "quick-peck", "players": 3}, {"level": "classic", "enemies": 1}])
def test_the_status_is_each_agents_own(options):
    env = duckman.parallel_env(**options)
    env.reset(seed=1)
    rng = np.random.default_rng(0)
    while env.agents:
        infos = env.step(random_actions(env, rng))[4]
    assert sorted(info["status"] for info in infos.values()) == ["lost"] * (len(infos) - 1) + ["won"]


def test_bad_input_is_named():
    for options, message in [
        ({"players": 5}, "players must be from 1 to 4"),
        ({"players": 1}, "seats 2 to 4 players"),
        ({"bots": 2}, "bots must be from 0 to 1"),
        ({"level": "classic", "enemies": 4}, "enemies must be from 0 to 3"),
        ({"max_cycles": 0}, "max_cycles"),
    ]:
        with pytest.raises(ValueError, match=message):
            duckman.parallel_env(**options)
    env = duckman.parallel_env()
    with pytest.raises(ResetNeeded):
        env.step({})
    env.reset()
    for actions, message in [({"duck": 0}, "no agent 'duck'"), ({"player_0": 9}, "the action"), ([0, 0], "a dict")]:
        with pytest.raises((ValueError, TypeError), match=message):
            env.step(actions)
