"""Pieces of SVG that repeat without a seam: courses of stone, and things strewn about."""

import random
from collections.abc import Sequence
from itertools import product

CELL = 128


def plain(colour: str) -> str:
    return f'<rect width="{2 * CELL}" height="{2 * CELL}" fill="{colour}"/>'


def strewn(motif: str, colours: Sequence[str], across: int, period: int = CELL, turn: int = 0) -> str:
    """`across` by `across` copies of a motif that is drawn in `currentColor`, each nudged off its spot."""
    dice = random.Random(motif)
    step = period / across
    copies = []
    for row, column in product(range(across), repeat=2):
        x = (column + row % 2 / 2 + dice.random() * 0.6) * step % period
        y = (row + dice.random() * 0.6) * step
        colour, angle = colours[int(dice.random() * len(colours))], round((dice.random() - 0.5) * turn)
        for left, top in product((-period, 0, period), repeat=2):
            spot = f"translate({round(x) + left} {round(y) + top}) rotate({angle})"
            copies.append(f'<g color="{colour}" transform="{spot}">{motif}</g>')
    return "".join(copies)


def courses(joint: str, colours: Sequence[str], size: tuple[int, int], period: int = CELL, radius: int = 3) -> str:
    """Staggered rows of blocks, each lit along its top."""
    dice = random.Random(joint)
    width, height = size
    blocks = [plain(joint)]
    for row, column in product(range(period // height), range(period // width)):
        colour = colours[int(dice.random() * len(colours))]
        for left in (0, -period):
            x, y = column * width + row % 2 * width // 2 + left + 2, row * height + 2
            block = f'<rect x="{x}" y="{y}" width="{width - 4}" height="{height - 4}" rx="{radius}" fill="{colour}"/>'
            light = f'<path d="M{x + radius} {y + 2}h{width - 4 - 2 * radius}" stroke="#fff" stroke-width="3"'
            blocks.append(f'{block}{light} opacity=".06"/>')
    return "".join(blocks)


def chequered(dark: str, light: str) -> str:
    return f'{plain(dark)}<path d="M0 0h128v256h128V128H0Z" fill="{light}"/>'


def line(path: str, width: int, colour: str = "currentColor") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def oval(width: int, height: int, colour: str = "currentColor") -> str:
    return f'<ellipse rx="{width}" ry="{height}" fill="{colour}"/>'
