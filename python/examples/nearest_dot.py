"""An agent that heads for the nearest food, by breadth-first search over tiles, and keeps clear of enemies.

python -m duckman watch nearest_dot.py --level classic
"""

from collections import deque

from duckman import Action, State, Tile


def act(state: State) -> Action:
    threats = {enemy.position for enemy in state.enemies if enemy.is_dangerous}
    unsafe = threats | {tile for threat in threats for tile in state.neighbours(threat).values()}

    legal = state.legal_actions()
    first_action: dict[Tile, Action] = {
        tile: action
        for action, tile in state.neighbours(state.position).items()
        if action in legal and tile not in unsafe
    }
    frontier = deque(first_action)
    while frontier:
        tile = frontier.popleft()
        if tile in state.food:
            return first_action[tile]
        for neighbour in state.neighbours(tile).values():
            if neighbour not in first_action and neighbour not in unsafe:
                first_action[neighbour] = first_action[tile]
                frontier.append(neighbour)

    # No food can be reached safely, so go towards the farthest safe tile, which was found last.
    return next(reversed(first_action.values()), legal[0])
