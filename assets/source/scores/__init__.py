"""The music, with one piece in each file. `studio/notation.py` explains the notation."""

from scores import (
    boss,
    duckman,
    duckman_egg,
    duckman_last_life,
    eschaton,
    fair,
    farm,
    glacier,
    overflow,
    overflow_finale,
    pecking_order,
    press,
    river,
    snake,
    title,
    wanderer,
)

PIECES = {
    "title": title.PIECE,
    "duckman": duckman.PIECE,
    "duckman_last_life": duckman_last_life.PIECE,
    "duckman_egg": duckman_egg.PIECE,
    "overflow": overflow.PIECE,
    "overflow_finale": overflow_finale.PIECE,
    "pecking_order": pecking_order.PIECE,
    "wanderer": wanderer.PIECE,
    "snake": snake.PIECE,
    "eschaton": eschaton.PIECE,
    "fair": fair.PIECE,
    "river": river.PIECE,
    "glacier": glacier.PIECE,
    "farm": farm.PIECE,
    "press": press.PIECE,
    "boss": boss.PIECE,
}
