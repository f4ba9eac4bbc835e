import copy
import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import pytest

from duckman import Action, State

LEVELS = ["classic", "arcade", "overflow", "snake", "cave-02", "story-1-1", "pecking-order"]


@pytest.fixture
def maze(tmp_path):
    (tmp_path / "maze.lay").write_text("%%%%%%\n%   o%\n% %% %\n%P  .%\n%%%%%%\n")
    return State.start(tmp_path / "maze.lay")


def wander(state, steps):
    rng = random.Random(0)
    for _ in range(steps):
        if state.legal_actions():
            state = state.successor(rng.choice(state.legal_actions()))
    return state


def test_walls_food_and_positions_are_plain_tiles(maze):
    assert (maze.size, maze.position, maze.food, maze.tiles("eggs")) == ((6, 5), (1, 1), {(4, 1), (4, 3)}, {(4, 3)})
    assert len(maze.walls) == 20 and (2, 2) in maze.walls
    assert maze.legal_actions() == [Action.UP, Action.RIGHT]
    assert maze.neighbours((1, 1)) == {Action.UP: (1, 2), Action.RIGHT: (2, 1)}
    assert maze.neighbours((-5, 2**31 - 1)) == {}
    assert str(maze).splitlines()[3] == "%P  .%"


def test_a_caves_walls_include_its_rocks():
    cave = State.start("cave-01")
    assert cave.walls == cave.tiles("walls") | cave.tiles("rocks") != cave.tiles("walls")


def test_a_late_turn_is_a_legal_action():
    state = State.start("arcade", frame_skip=4).successor(Action.LEFT).successor(Action.LEFT)
    assert state.successor(Action.UP).position[1] > state.position[1]
    assert Action.UP in state.legal_actions()


def random_states(level, steps, seed=1, **options):
    start = state = State.start(level, seed=seed, **options)
    rng = random.Random(seed)
    for _ in range(steps):
        yield state
        state = state.successor(rng.choice(state.legal_actions()))
        state = state if state.status == "playing" else start


@pytest.mark.parametrize("level", ["classic", "arcade", "overflow"])
def test_every_key_that_turns_the_duck_at_once_is_legal(level):
    turns = 0
    for state in random_states(level, 2000, frame_skip=1):
        unsteered = state.successor(Action.NONE).players[0]
        is_vertical = state.players[0].facing in (Action.UP, Action.DOWN)
        for action in (Action.LEFT, Action.RIGHT) if is_vertical else (Action.UP, Action.DOWN):
            after = state.successor(action)
            if after.players[0].facing == action != unsteered.facing and after.players[0].point != unsteered.point:
                turns += 1
                assert after.catches > state.catches or action in state.legal_actions(), state.tick
    assert turns > 5


def test_an_enemy_does_not_turn_back_at_a_corner():
    opposites = {Action.UP: Action.DOWN, Action.DOWN: Action.UP, Action.LEFT: Action.RIGHT, Action.RIGHT: Action.LEFT}
    for state in random_states("classic", 3000, frame_skip=1):
        back = opposites[state.enemies[0].facing]
        assert back not in state.enemies[0].legal_actions
        assert state.successor(Action.NONE, [back]).enemies[0] == state.successor(Action.NONE).enemies[0]


def test_a_story_catch_and_its_lost_points_come_in_one_step():
    catches = 0
    for state in random_states("story-2-2", 600):
        for after in map(state.successor, state.legal_actions()):
            catches += after.catches > state.catches
            assert after.score >= state.score or after.catches > state.catches, state.tick
    assert catches > 0


def test_each_duck_in_co_op_has_its_own_catches(tmp_path):
    # The enemy can reach only the second duck's row.
    (tmp_path / "rows.lay").write_text("%%%%%%%\n%P   .%\n%%%%%%%\n%P   G%\n%%%%%%%")
    state = State.start(tmp_path / "rows.lay", players=2, frame_skip=600)
    state = state.successor(Action.LEFT, [Action.LEFT])
    assert [state.for_player(player).catches for player in (0, 1)] == [0, 1]


@pytest.mark.parametrize("level", ["classic", "story-1-2", "overflow"])
def test_catches_are_counted_with_lives_or_without(level):
    state, rng, counts = State.start(level), random.Random(0), []
    while state.status == "playing" and state.tick < 6000:
        state = state.successor(rng.choice(state.legal_actions()))
        counts.append(state.catches)
    report = json.loads(state.to_json())
    assert counts == sorted(counts) and counts[-1] == report.get("caught", 3 - state.lives) > 0


def test_graph_search_visits_each_situation_once(maze):
    seen, queue = {maze}, [maze]
    for state in queue:
        successors = {state.successor(action) for action in state.legal_actions()} - seen
        seen |= successors
        queue += successors
    # The loop has 10 tiles: 7 can be reached with both pieces of food left, 9 with either one left, and 2 ways to win.
    assert len(seen) == 7 + 9 + 9 + 2
    assert [state.legal_actions() for state in seen if state.status == "won"] == [[], []]


@pytest.mark.parametrize("level", LEVELS)
def test_a_state_is_a_value(level, tmp_path, assert_replays_to):
    start = State.start(level, seed=7)
    before = start.to_json()
    state = wander(start, 40)
    assert start.to_json() == before and state != start and state != "a state"
    for same in (wander(State.start(level, seed=7), 40), pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        assert same == state and hash(same) == hash(state)
        assert wander(same, 10).to_json() == wander(state, 10).to_json()
    with pytest.raises(AttributeError):
        state.score = 1
    state.save_replay(tmp_path / "state.replay")
    assert_replays_to(tmp_path / "state.replay", state)


def test_a_pickle_opens_in_another_process_without_its_level_file(maze, tmp_path, run_python):
    (tmp_path / "state.pickle").write_bytes(pickle.dumps(maze.successor(Action.UP)))
    (tmp_path / "maze.lay").unlink()
    code = "import pickle; print(pickle.load(open('state.pickle', 'rb')).position)"
    assert run_python("-c", code).stdout == "(1, 2)\n"


@pytest.mark.parametrize("options", [{"step": "tile"}, {"frame_skip": 3}])
def test_an_environments_state_predicts_its_next_step(env_id, options):
    env = gymnasium.make(env_id, **options).unwrapped
    env.reset(seed=2)
    rng = random.Random(1)
    for _ in range(60):
        state = env.state()
        if state.status != "playing":
            break
        successors = {action: state.successor(action) for action in state.legal_actions()}
        action = rng.choice(list(successors))
        observation = env.step(action)[0]
        assert env.state() == successors[action]
        assert np.array_equal(observation, successors[action].observation())


def test_enemies_can_be_steered_from_any_state(tmp_path, assert_replays_to):
    state = State.start("classic", seed=7).successor(Action.LEFT)
    assert state.enemies[0].legal_actions == (Action.LEFT, Action.RIGHT)
    left, right = (state.successor(Action.LEFT, [turn]) for turn in state.enemies[0].legal_actions)
    assert (left.enemies[0].facing, right.enemies[0].facing) == (Action.LEFT, Action.RIGHT)
    assert pickle.loads(pickle.dumps(right)) == right != left
    right.save_replay(tmp_path / "steered.replay")
    assert_replays_to(tmp_path / "steered.replay", right)


def test_each_player_of_a_party_has_a_view():
    first = State.start("pecking-order", players=3)
    third = first.for_player(2)
    assert (third.player, third.position) == (2, first.players[2].position)
    action = third.legal_actions()[0]
    assert third.successor(action).position == third.neighbours(third.position)[action]


def test_threads_can_share_a_state():
    start = State.start("arcade")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(wander, [start] * 16, [50] * 16)) == {wander(start, 50)}


def test_bad_input_is_named(maze):
    won = maze
    for action in [Action.RIGHT] * 3 + [Action.UP] * 2:
        won = won.successor(action)
    for call, message in [
        (lambda: maze.successor(Action.DOWN), "DOWN is not a legal action here; the legal ones are UP, RIGHT"),
        (lambda: maze.successor(7), "the action must be from 0 to 4"),
        (lambda: maze.successor(Action.UP, [Action.UP]), "only 0 other players and enemies"),
        (lambda: won.successor(Action.DOWN), "the game is over"),
        (lambda: maze.tiles("ghosts"), "no channel"),
        (lambda: maze.for_player(1), "the player must be 0"),
        (lambda: State.start("classic", seed=-1), "seed must be from 0 to 18446744073709551615"),
        (lambda: State.loads("hello"), "not a state file"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()
