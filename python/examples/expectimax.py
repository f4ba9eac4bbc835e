"""An agent that looks ahead by expectimax: it takes its best action, and expects enemies to turn at random.

python -m duckman watch expectimax.py --level classic

For minimax, change `fmean` to `min`.
"""

import itertools
from statistics import fmean

from duckman import Action, Enemy, State, Tile

DEPTH = 3
CATCH_COST = 2_000
WIN_VALUE = 10_000
# Points now are worth more than the same points later, or the duck could put off eating for ever.
DISCOUNT = 0.95


def act(state: State) -> Action:
    food_distances = distances_to_food(state)
    return max(state.legal_actions(), key=lambda action: action_value(state, action, DEPTH, food_distances))


def action_value(state: State, action: Action, depth: int, food_distances: dict[Tile, int]) -> float:
    """Returns the mean value of an action, over every way in which the nearby enemies can turn."""
    replies = itertools.product(*(enemy_choices(enemy, state.position, depth) for enemy in state.enemies))
    values = []
    for reply in replies:
        after = state.successor(action, reply)
        gain = after.score - state.score - CATCH_COST * (after.catches - state.catches)
        values.append(gain + DISCOUNT * state_value(after, depth - 1, food_distances))
    return fmean(values)


def state_value(state: State, depth: int, food_distances: dict[Tile, int]) -> float:
    if state.status != "playing":
        return WIN_VALUE if state.status == "won" else 0
    if depth == 0:
        return -food_distances.get(state.position, 0)
    return max(action_value(state, action, depth, food_distances) for action in state.legal_actions())


def enemy_choices(enemy: Enemy, duck: Tile, depth: int) -> tuple[Action, ...]:
    """An enemy that is too far away to matter is left to its own AI, which keeps the tree small."""
    distance = abs(enemy.position[0] - duck[0]) + abs(enemy.position[1] - duck[1])
    return enemy.legal_actions if distance <= 2 * depth else (Action.NONE,)


def distances_to_food(state: State) -> dict[Tile, int]:
    distances = dict.fromkeys(state.food, 0)
    queue = list(distances)
    for tile in queue:
        for neighbour in state.neighbours(tile).values():
            if neighbour not in distances:
                distances[neighbour] = distances[tile] + 1
                queue.append(neighbour)
    return distances
