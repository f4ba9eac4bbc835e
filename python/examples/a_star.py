"""Finds a shortest win by A* graph search over states.

python a_star.py            # a small maze
python a_star.py cave-01    # or any small level or file, such as Berkeley's tinySearch.lay
"""

import heapq
import itertools
import sys
from pathlib import Path

from duckman import Action, State


def estimate(state: State) -> int:
    """Returns the distance to the farthest food. On a map with no shortcuts, no win takes fewer steps."""
    x, y = state.position
    return max((abs(x - food_x) + abs(y - food_y) for food_x, food_y in state.food), default=0)


def solve(start: State) -> list[Action] | None:
    tie_breaker = itertools.count()
    frontier: list[tuple[int, int, State, list[Action]]] = [(0, next(tie_breaker), start, [])]
    expanded: set[State] = set()
    while frontier:
        *_, state, plan = heapq.heappop(frontier)
        if state.status == "won":
            return plan
        # Two routes to the same situation give equal states, so the second one stops here.
        if state in expanded:
            continue
        expanded.add(state)
        for action in state.legal_actions():
            after = state.successor(action)
            heapq.heappush(frontier, (len(plan) + 1 + estimate(after), next(tie_breaker), after, [*plan, action]))
    return None


if __name__ == "__main__":
    start = State.start(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).with_name("corners.lay"))
    print(start)
    plan = solve(start)
    print("There is no way to win." if plan is None else f"{len(plan)} steps: {' '.join(step.name for step in plan)}")
