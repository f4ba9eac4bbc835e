"""Drawing a state as a picture or as text, with no window and no GPU."""

from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np

from duckman import shapes, styles
from duckman._native import Scenario, State
from duckman.styles import Colour, Style
from duckman.values import TICKS_PER_SECOND, Action, Planes, Player

TILE_PIXELS = len(shapes.SOLID)
RENDER_MODES = ["rgb_array", "ansi"]
STEPS_PER_SECOND = 8
"""The speed at which to show steps that have no fixed length in seconds."""
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": STEPS_PER_SECOND}

_HALF = 128


def to_image(state: State) -> Planes:
    """Returns a picture of the state as an array of (height, width, RGB), with 16 pixels for each tile."""
    width, height = state.size
    # The margin lets an actor that is entering a tunnel hang over the edge.
    canvas = np.full(((height + 2) * TILE_PIXELS, (width + 2) * TILE_PIXELS, 3), styles.BACKGROUND, np.uint8)
    for (x, y), style in _things(state):
        left, top = round((x + 0.5) * TILE_PIXELS), round((height - y + 0.5) * TILE_PIXELS)
        area = canvas[top : top + TILE_PIXELS, left : left + TILE_PIXELS]
        area[style.shape == "#"] = style.colour
        area[style.shape == "o"] = styles.ORANGE
    return canvas[TILE_PIXELS:-TILE_PIXELS, TILE_PIXELS:-TILE_PIXELS].copy()


def to_text(state: State, *, colour: bool = False) -> str:
    """Returns the map with a character for each tile, and then a line with the score.

    With ``colour``, each tile is two characters wide and has a terminal's colour codes.
    """
    return "\n".join([*map("".join, text_tiles(state, colour=colour)), summary(state)])


def text_tiles(state: State, *, colour: bool) -> list[list[str]]:
    """Returns the text of each tile, with the top row first."""
    width, height = state.size
    rows = [["  " if colour else " "] * width for _ in range(height)]
    for (x, y), style in _things(state):
        rows[height - 1 - int(y)][int(x)] = _coloured(style) if colour else style.symbol
    return rows


def summary(state: State) -> str:
    scores = ", ".join(str(player.score) for player in state.players)
    return f"score {scores}  lives {state.lives}  tick {state.tick}  {state.status}"


def render(state: State, mode: str | None) -> Planes | str | None:
    if mode is None:
        gymnasium.logger.warn('render() needs an environment that was made with render_mode="rgb_array" or "ansi"')
        return None
    return to_image(state) if mode == "rgb_array" else to_text(state)


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode must be "rgb_array", "ansi" or None, not {mode!r}')
    return mode


def metadata_for(scenario: Scenario) -> dict[str, Any]:
    """Returns the metadata with which a video of this scenario plays at about the game's own speed."""
    if scenario.frame_skip is None or scenario.is_turn_based:
        return dict(METADATA)
    return METADATA | {"render_fps": max(1, round(TICKS_PER_SECOND / scenario.frame_skip))}


def _things(state: State) -> Iterator[tuple[tuple[float, float], Style]]:
    """Yields the centre and the style of everything to draw, from the bottom layer to the top."""
    width, height = state.size
    planes = dict(zip(state.channels, state.observation(), strict=True))
    for channel, style in styles.CHANNELS.items():
        if channel not in planes:
            continue
        plane = planes[channel]
        # A follower is shared between two tiles, and is drawn on the nearer one.
        lowest = _HALF if channel == "stack" else 1
        for row, column in np.argwhere(plane >= lowest).tolist():
            is_dimmed = channel in styles.DIMMED_CHANNELS and plane[row, column] < _HALF
            yield (column + 0.5, height - row - 0.5), _dimmed(style) if is_dimmed else style

    for enemy in state.enemies:
        style = styles.ENEMIES[enemy.kind]
        if not enemy.is_dangerous:
            colour = styles.BLUE if enemy.edible_ticks else styles.GREY
            style = Style(styles.HARMLESS_ENEMY_SYMBOL, colour, style.shape)
        yield enemy.point, style

    players = state.players
    for seat, player in enumerate(players):
        x, y = player.position
        # A snake that has crashed in a party has left the pond.
        if not (player.is_out and len(players) > 1) and 0 <= x < width and 0 <= y < height:
            values = {channel: plane[height - 1 - y, x] for channel, plane in planes.items()}
            yield player.point, _player_style(player, seat, len(players) > 1, values)


def _player_style(player: Player, seat: int, is_party: bool, values_on_tile: dict[str, int]) -> Style:
    shape = np.fliplr(shapes.DUCK) if player.facing == Action.LEFT else shapes.DUCK
    style = Style(str(seat + 1) if is_party else "P", styles.PLAYER_COLOURS[seat], shape)
    if values_on_tile.get("big_ducks"):
        return style._replace(symbol="ABCD"[seat], shape=shapes.BALL)
    if is_party and not values_on_tile["duck"]:
        is_enemy = values_on_tile.get("enemies") and "big_ducks" in values_on_tile
        return style._replace(symbol="abcd"[seat], shape=shapes.SEMICOLON if is_enemy else shapes.EGG)
    return style


def _dimmed(style: Style) -> Style:
    red, green, blue = style.colour
    return Style("'", (red // 3, green // 3, blue // 3), style.shape)


def _coloured(style: Style) -> str:
    text = "██" if style.shape is shapes.SOLID else f"{style.symbol} "
    return f"\x1b[1;38;5;{_terminal_colour(style.colour)}m{text}\x1b[0m"


def _terminal_colour(colour: Colour) -> int:
    """Returns the nearest colour in the cube of 6 x 6 x 6 that every modern terminal has."""
    red, green, blue = (round(value / 51) for value in colour)
    return 16 + 36 * red + 6 * green + blue
