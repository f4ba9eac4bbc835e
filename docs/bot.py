"""Plays Classic through a pipe: heads for the nearest dot, by a route that no enemy can cut off.

Usage: bot.py PATH-OF-DUCKMAN [SEED]
"""

import json
import sys
from subprocess import PIPE, Popen
from typing import Any

Tile = tuple[int, int]
STEPS = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}
SAFE_EDIBLE_TICKS = 30
MARGIN_TILES = 2


def search(maze: dict[Tile, str], starts: list[Tile], enemy_steps: dict[Tile, int]) -> dict[Tile, str]:
    """Returns the keys of a shortest route to each tile that can be reached well before any enemy, nearest first."""
    routes = dict.fromkeys(starts, "")
    queue = list(routes)
    for x, y in queue:
        for key, (step_x, step_y) in STEPS.items():
            tile, route = (x + step_x, y + step_y), routes[x, y] + key
            is_safe = tile not in enemy_steps or len(route) + MARGIN_TILES <= enemy_steps[tile]
            if maze[tile] != "%" and tile not in routes and is_safe:
                routes[tile] = route
                queue.append(tile)
    return routes


def tile_of(actor: dict[str, Any]) -> Tile:
    return int(actor["x"]), int(actor["y"])


def choose_key(maze: dict[Tile, str], state: dict[str, Any]) -> str:
    here = tile_of(state["player"])
    threats = [enemy for enemy in state["enemies"] if enemy["edible"] < SAFE_EDIBLE_TICKS and not enemy["release"]]
    enemy_steps = {tile: len(route) for tile, route in search(maze, list(map(tile_of, threats)), {}).items()}
    for tile, route in search(maze, [here], enemy_steps).items():
        if maze[tile] in ".o":
            return route[0]
    # No dot is safe, so step to the neighbouring tile that is farthest from the enemies.
    steps = {route: tile for tile, route in search(maze, [here], {}).items() if len(route) == 1}
    return max(steps, key=lambda key: enemy_steps.get(steps[key], 0))


seed = sys.argv[2] if len(sys.argv) > 2 else "0"
game = Popen(
    [sys.argv[1], "sim", "classic", "--seed", seed, "--keys", "-", "--trace"], stdin=PIPE, stdout=PIPE, text=True
)
assert game.stdin and game.stdout
state = json.loads(game.stdout.readline())
maze = {(x, y): symbol for y, row in enumerate(reversed(state["grid"])) for x, symbol in enumerate(row)}
while state["status"] == "playing":
    maze[tile_of(state["player"])] = " "
    print(choose_key(maze, state), file=game.stdin, flush=True)
    state = json.loads(game.stdout.readline())
print(state["status"], "with", state["score"], "points and", state["lives"], "lives")
sys.exit(state["status"] != "won")
