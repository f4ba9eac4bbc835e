"""SVG patterns that tile without a seam, such as brickwork and scattered shapes."""

import random
from collections.abc import Sequence
from itertools import product

CELL = 128


def solid_fill(colour: str) -> str:
    return f'<rect width="{2 * CELL}" height="{2 * CELL}" fill="{colour}"/>'


def scatter(motif: str, colours: Sequence[str], per_side: int, period: int = CELL, max_rotation: int = 0) -> str:
    """Draw a motif on a square grid, with each copy moved at random. The motif must use `currentColor`."""
    rng = random.Random(motif)
    step = period / per_side
    copies = []
    for row, column in product(range(per_side), repeat=2):
        x = (column + row % 2 / 2 + rng.random() * 0.6) * step % period
        y = (row + rng.random() * 0.6) * step
        colour, angle = colours[int(rng.random() * len(colours))], round((rng.random() - 0.5) * max_rotation)
        # A copy in each neighbouring tile makes a shape that crosses an edge continue on the other side.
        for left, top in product((-period, 0, period), repeat=2):
            transform = f"translate({round(x) + left} {round(y) + top}) rotate({angle})"
            copies.append(f'<g color="{colour}" transform="{transform}">{motif}</g>')
    return "".join(copies)


def repeat_across(motif: str, spacing: int) -> str:
    """Draw a motif at even steps from left to right. `spacing` must divide the pattern's period."""
    return "".join(f'<g transform="translate({x})">{motif}</g>' for x in range(-spacing, 2 * CELL + 1, spacing))


def brickwork(mortar: str, colours: Sequence[str], size: tuple[int, int], period: int = CELL, radius: int = 3) -> str:
    """Draw staggered rows of bricks, each with a highlight along its top."""
    rng = random.Random(mortar)
    width, height = size
    blocks = [solid_fill(mortar)]
    for row, column in product(range(period // height), range(period // width)):
        colour = colours[int(rng.random() * len(colours))]
        for left in (0, -period):
            x, y = column * width + row % 2 * width // 2 + left + 2, row * height + 2
            block = f'<rect x="{x}" y="{y}" width="{width - 4}" height="{height - 4}" rx="{radius}" fill="{colour}"/>'
            light = f'<path d="M{x + radius} {y + 2}h{width - 4 - 2 * radius}" stroke="#fff" stroke-width="3"'
            blocks.append(f'{block}{light} opacity=".06"/>')
    return "".join(blocks)


def chequered(dark: str, light: str) -> str:
    return f'{solid_fill(dark)}<path d="M0 0h128v256h128V128H0Z" fill="{light}"/>'


def line(path: str, width: int, colour: str = "currentColor") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def oval(width: int, height: int, colour: str = "currentColor") -> str:
    return f'<ellipse rx="{width}" ry="{height}" fill="{colour}"/>'
