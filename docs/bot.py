"""Plays Classic through a pipe, always heading for the nearest dot."""

import json
import sys
from subprocess import PIPE, Popen

STEPS = {"U": (0, 1), "D": (0, -1), "L": (-1, 0), "R": (1, 0)}
command = [sys.argv[1], "sim", "classic", "--keys", "-", "--trace"]
game = Popen(command, stdin=PIPE, stdout=PIPE, text=True)
assert game.stdin and game.stdout
state = json.loads(game.stdout.readline())
rows: list[str] = state["grid"][::-1]
maze = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
while state["status"] == "playing":
    here = int(state["player"]["x"]), int(state["player"]["y"])
    maze[here] = " "
    todo, first_key = [here], {here: ""}
    while todo and maze[at := todo.pop(0)] not in ".o":
        for key, (dx, dy) in STEPS.items():
            if maze[to := (at[0] + dx, at[1] + dy)] != "%" and to not in first_key:
                first_key[to] = first_key[at] or key
                todo.append(to)
    print(first_key[at] or ".", file=game.stdin, flush=True)
    state = json.loads(game.stdout.readline())
print(state["status"], "with", state["score"], "points")
sys.exit(state["score"] < 300)
