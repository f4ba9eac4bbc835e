"""Build the sheets of Duck-Man's places: `places.png` from the materials, and `scenery.png` from its drawing."""

import math
import subprocess
from itertools import pairwise, product
from pathlib import Path

from materials import PLACES, Materials
from textures import CELL

Point = tuple[float, float]

SOURCE = Path(__file__).resolve().parent
SHAPES = 16
COLUMNS = SHAPES + 8
# How far a wall's top reaches from the middle of its tile: sideways, down and up. Its front hangs below that.
REACH = (42, 18, 46)
HEIGHT = 28
# Outlines run this far out of their cell, so that no stroke ends at a join.
OVERSHOOT = 64
LUMP_SPACING = 21


def edges(shape: int, inset: float, radius: int) -> list[list[Point]]:
    """Where wall meets floor, as lines from one side of the cell to another."""
    side, down, up = (reach - inset for reach in REACH)
    xs, ys = (side, CELL - side), (down, CELL - up)
    if shape in (3, 12):
        return [[(0, ys[shape == 12]), (CELL, ys[shape == 12])]]
    if shape in (5, 10):
        return [[(xs[shape == 10], 0), (xs[shape == 10], CELL)]]
    is_hollow = shape.bit_count() > 2
    lines = []
    for corner in range(4):
        if bool(shape >> corner & 1) != is_hollow:
            column, row = corner % 2, corner // 2
            bend = xs[column ^ is_hollow], ys[row ^ is_hollow]
            lines.append(round_the_bend(bend, (column * CELL, row * CELL), radius))
    return lines


def round_the_bend(bend: Point, corner: Point, radius: int) -> list[Point]:
    (x, y), (far_x, far_y) = bend, corner
    wide, tall = (max(-radius, min(radius, gap)) for gap in (far_x - x, far_y - y))
    angles = (step * math.pi / 16 for step in range(9))
    arc = [(x + wide * (1 - math.cos(angle)), y + tall * (1 - math.sin(angle))) for angle in angles]
    return [(x, far_y), *arc, (far_x, y)]


def beyond(point: Point, distance: float = OVERSHOOT) -> Point:
    """A point on the side of the cell, moved straight out of it."""
    x, y = (value + {0.0: -distance, CELL: distance}.get(value, 0) for value in point)
    return x, y


def spaced(edge: list[Point], spacing: int) -> list[Point]:
    """Evenly along an edge. There is one on each end, which the next cell has too."""
    length = sum(math.dist(*pair) for pair in pairwise(edge))
    step = length / max(1, round(length / spacing))
    points, ahead = [beyond(edge[0], spacing), beyond(edge[-1], spacing)], 0.0
    for start, end in pairwise(edge):
        span = math.dist(start, end)
        while span > 0 and ahead <= span + 0.01:
            part = ahead / span
            points.append((start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part))
            ahead += step
        ahead -= span
    return sorted(points, key=lambda point: (round(point[1]), point[0]))


def silhouette(shape: int, inset: float, made_of: Materials) -> str:
    """A wall's top, with no paint of its own."""
    low, high = -OVERSHOOT, CELL + OVERSHOOT
    lines = edges(shape, inset + made_of.lumps * 0.3, made_of.corner_radius)
    outline = f"M{low} {low}H{high}V{high}H{low}Z" if shape.bit_count() > 2 else ""
    # Two far corners close a straight edge, and one closes a bend.
    far_corners: dict[int, list[Point]] = {
        3: [(high, low), (low, low)],
        12: [(high, high), (low, high)],
        5: [(low, high), (low, low)],
        10: [(high, high), (high, low)],
    }
    for edge in lines:
        first, last = beyond(edge[0]), beyond(edge[-1])
        behind = far_corners.get(shape, [(last[0], first[1])])
        outline += "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in [first, *edge, last, *behind]) + "Z"
    lumps = ""
    if made_of.lumps:
        for edge in edges(shape, min(inset + made_of.lumps * 0.7, REACH[1] - 1), made_of.corner_radius):
            spots = spaced(edge, LUMP_SPACING)
            lumps += "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{made_of.lumps}"/>' for x, y in spots)
    return f'<path fill-rule="evenodd" d="{outline}"/>{lumps}'


def wall(shape: int, row: int, made_of: Materials) -> str:
    top = silhouette(shape, 0, made_of)

    def lowered(paint: str, *drops: int) -> str:
        copies = "".join(f'<g transform="translate(0 {drop})">{top}</g>' for drop in drops)
        return f"<g {paint}>{copies}</g>"

    sides = (0, HEIGHT // 2, HEIGHT)
    layers = [
        lowered(f'opacity=".25" stroke="{made_of.foam}" stroke-width="19"', *sides)
        if made_of.foam
        else lowered('opacity=".3" stroke="#000" stroke-width="16"', *sides, HEIGHT + 8),
        lowered(f'stroke="{made_of.outline}" stroke-width="7"', *sides),
        f'<mask id="front-{row}-{shape}">' + lowered('fill="#fff"', *sides) + "</mask>",
        f'<rect width="{CELL}" height="{CELL}" fill="url(#front-{row})" mask="url(#front-{row}-{shape})"/>',
        lowered('opacity=".3"', 4),
        lowered(f'fill="{made_of.rim}"', 0),
        f'<g fill="url(#top-{row})">{silhouette(shape, made_of.rim_width, made_of)}</g>',
    ]
    if made_of.trim:
        for edge in edges(shape, 8, made_of.corner_radius):
            spots = spaced(edge, made_of.trim_spacing)
            layers += [f'<g transform="translate({x:.1f} {y:.1f})">{made_of.trim}</g>' for x, y in spots]
    return "".join(layers)


def sheet() -> str:
    parts = [f'<clipPath id="cell"><rect width="{CELL}" height="{CELL}"/></clipPath>']
    for row, made_of in enumerate(PLACES):
        for name, period in (("top", CELL), ("front", CELL), ("floor", 2 * CELL), ("ground", 2 * CELL)):
            size = f'width="{period}" height="{period}" patternUnits="userSpaceOnUse"'
            parts.append(f'<pattern id="{name}-{row}" {size}>{getattr(made_of, name)}</pattern>')
        cells = ["", *(wall(shape, row, made_of) for shape in range(1, SHAPES))]
        for name, y, x in product(("floor", "ground"), (0, -CELL), (0, -CELL)):
            cells.append(f'<path transform="translate({x} {y})" d="M0 0H256V256H0Z" fill="url(#{name}-{row})"/>')
        for column, cell in enumerate(cells):
            parts.append(f'<g transform="translate({column * CELL} {row * CELL})" clip-path="url(#cell)">{cell}</g>')
    size = f'width="{COLUMNS * CELL}" height="{len(PLACES) * CELL}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linejoin="round">{"".join(parts)}</svg>'


def render(folder: Path) -> None:
    """Both sheets are flat colour, so a palette loses little and makes them a third of the size."""
    for name, svg in (("places", sheet()), ("scenery", (SOURCE / "places" / "scenery.svg").read_text())):
        png = folder / f"{name}.png"
        full = subprocess.run(["rsvg-convert"], input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["pngquant", "--nofs", "--speed=1", "--force", "--output", png, "-"], input=full, check=True)
        subprocess.run(["optipng", "-quiet", png], check=True)


if __name__ == "__main__":
    render(SOURCE.parent / "sprites")
