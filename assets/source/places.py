"""Build the sheets for Duck-Man's locations: `places.png`, `scenery.png` and one for each of the story's worlds."""

import math
import subprocess
from itertools import pairwise, product
from pathlib import Path

from materials import PLACES, Materials
from textures import CELL
from world_materials import WORLDS

Point = tuple[float, float]

SOURCE = Path(__file__).resolve().parent
# A wall shape is a 4-bit mask that says which of the four tiles around a corner are walls.
SHAPES = 16
COLUMNS = SHAPES + 8
# How many props and wall ornaments a location has.
PROPS = 8
# How far a wall's top extends from the centre of its tile: sideways, down and up. The front is drawn below the top.
REACH = (42, 18, 46)
HEIGHT = 28
# Outlines extend this far outside their cell, so that no stroke ends where two cells meet.
OVERSHOOT = 64
LUMP_SPACING = 21


def edges(shape: int, inset: float, radius: int) -> list[list[Point]]:
    """Return the boundaries between wall and floor, as lines from one side of the cell to another."""
    side, down, up = (reach - inset for reach in REACH)
    xs, ys = (side, CELL - side), (down, CELL - up)
    if shape in (3, 12):
        return [[(0, ys[shape == 12]), (CELL, ys[shape == 12])]]
    if shape in (5, 10):
        return [[(xs[shape == 10], 0), (xs[shape == 10], CELL)]]
    is_concave = shape.bit_count() > 2
    lines = []
    for corner in range(4):
        if bool(shape >> corner & 1) != is_concave:
            column, row = corner % 2, corner // 2
            bend = xs[column ^ is_concave], ys[row ^ is_concave]
            lines.append(rounded_corner(bend, (column * CELL, row * CELL), radius))
    return lines


def rounded_corner(bend: Point, corner: Point, radius: int) -> list[Point]:
    """Return a line that turns through a right angle at `bend`, with both of its arms pointing towards `corner`."""
    (x, y), (far_x, far_y) = bend, corner
    wide, tall = (max(-radius, min(radius, gap)) for gap in (far_x - x, far_y - y))
    angles = (step * math.pi / 16 for step in range(9))
    arc = [(x + wide * (1 - math.cos(angle)), y + tall * (1 - math.sin(angle))) for angle in angles]
    return [(x, far_y), *arc, (far_x, y)]


def extend_outwards(point: Point, distance: float = OVERSHOOT) -> Point:
    """Move a point that is on the side of the cell straight out of the cell."""
    x, y = (value + {0.0: -distance, CELL: distance}.get(value, 0) for value in point)
    return x, y


def points_along(edge: list[Point], spacing: int) -> list[Point]:
    """Return evenly spaced points along an edge. The points at its ends are shared with the neighbouring cells."""
    length = sum(math.dist(*pair) for pair in pairwise(edge))
    step = length / max(1, round(length / spacing))
    points, next_distance = [extend_outwards(edge[0], spacing), extend_outwards(edge[-1], spacing)], 0.0
    for start, end in pairwise(edge):
        span = math.dist(start, end)
        while span > 0 and next_distance <= span + 0.01:
            part = next_distance / span
            points.append((start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part))
            next_distance += step
        next_distance -= span
    return sorted(points, key=lambda point: (round(point[1]), point[0]))


def silhouette(shape: int, inset: float, materials: Materials) -> str:
    """Return the SVG shape of a wall's top, with no fill or stroke set."""
    low, high = -OVERSHOOT, CELL + OVERSHOOT
    lines = edges(shape, inset + materials.lumps * 0.3, materials.corner_radius)
    outline = f"M{low} {low}H{high}V{high}H{low}Z" if shape.bit_count() > 2 else ""
    # Each edge becomes a closed shape through corners outside the cell: two for a straight edge, one for a bend.
    far_corners: dict[int, list[Point]] = {
        3: [(high, low), (low, low)],
        12: [(high, high), (low, high)],
        5: [(low, high), (low, low)],
        10: [(high, high), (high, low)],
    }
    for edge in lines:
        first, last = extend_outwards(edge[0]), extend_outwards(edge[-1])
        behind = far_corners.get(shape, [(last[0], first[1])])
        outline += "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in [first, *edge, last, *behind]) + "Z"
    lumps = ""
    if materials.lumps:
        for edge in edges(shape, min(inset + materials.lumps * 0.7, REACH[1] - 1), materials.corner_radius):
            points = points_along(edge, LUMP_SPACING)
            lumps += "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{materials.lumps}"/>' for x, y in points)
    return f'<path fill-rule="evenodd" d="{outline}"/>{lumps}'


def wall(shape: int, row: int, materials: Materials) -> str:
    """Return the SVG for one wall shape, drawn from its shadow up to its top."""
    top = silhouette(shape, 0, materials)

    def shifted_down(paint: str, *offsets: int) -> str:
        copies = "".join(f'<g transform="translate(0 {offset})">{top}</g>' for offset in offsets)
        return f"<g {paint}>{copies}</g>"

    depths = (0, HEIGHT // 2, HEIGHT)
    layers = [
        shifted_down(f'opacity=".25" stroke="{materials.foam}" stroke-width="19"', *depths)
        if materials.foam
        else shifted_down('opacity=".3" stroke="#000" stroke-width="16"', *depths, HEIGHT + 8),
        shifted_down(f'stroke="{materials.outline}" stroke-width="7"', *depths),
        f'<mask id="front-{row}-{shape}">' + shifted_down('fill="#fff"', *depths) + "</mask>",
        f'<rect width="{CELL}" height="{CELL}" fill="url(#front-{row})" mask="url(#front-{row}-{shape})"/>',
        shifted_down('opacity=".3"', 4),
        shifted_down(f'fill="{materials.rim}"', 0),
        f'<g fill="url(#top-{row})">{silhouette(shape, materials.rim_width, materials)}</g>',
    ]
    if materials.trim:
        for edge in edges(shape, 8, materials.corner_radius):
            points = points_along(edge, materials.trim_spacing)
            layers += [f'<g transform="translate({x:.1f} {y:.1f})">{materials.trim}</g>' for x, y in points]
    return "".join(layers)


def patterns(row: int, materials: Materials) -> str:
    """Return the definitions of the patterns that a location's cells are filled with."""
    parts = []
    for name, period in (("top", CELL), ("front", CELL), ("floor", 2 * CELL), ("ground", 2 * CELL)):
        size = f'width="{period}" height="{period}" patternUnits="userSpaceOnUse"'
        parts.append(f'<pattern id="{name}-{row}" {size}>{getattr(materials, name)}</pattern>')
    return "".join(parts)


def location_cells(row: int, materials: Materials) -> list[str]:
    """Return a location's wall shapes, then its floor, then its ground."""
    cells = ["", *(wall(shape, row, materials) for shape in range(1, SHAPES))]
    for name, y, x in product(("floor", "ground"), (0, -CELL), (0, -CELL)):
        cells.append(f'<path transform="translate({x} {y})" d="M0 0H256V256H0Z" fill="url(#{name}-{row})"/>')
    return cells


def sheet(definitions: str, cells: list[str], columns: int) -> str:
    parts = [f'<defs><clipPath id="cell"><rect width="{CELL}" height="{CELL}"/></clipPath>{definitions}</defs>']
    for index, cell in enumerate(cells):
        row, column = divmod(index, columns)
        parts.append(f'<g transform="translate({column * CELL} {row * CELL})" clip-path="url(#cell)">{cell}</g>')
    size = f'width="{columns * CELL}" height="{len(cells) // columns * CELL}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linejoin="round">{"".join(parts)}</svg>'


def places_sheet() -> str:
    definitions = "".join(patterns(row, materials) for row, materials in enumerate(PLACES))
    cells = [cell for row, materials in enumerate(PLACES) for cell in location_cells(row, materials)]
    return sheet(definitions, cells, COLUMNS)


def world_sheet(name: str) -> str:
    """Return the sheet for one of the story's worlds, whose last row is that world's row of `worlds.svg`."""
    row = list(WORLDS).index(name)
    props = [f'<use href="#{name}" x="{-column * CELL}" y="{-row * CELL}"/>' for column in range(PROPS)]
    definitions = patterns(row, WORLDS[name]) + (SOURCE / "places" / "worlds.svg").read_text()
    return sheet(definitions, location_cells(row, WORLDS[name]) + props, PROPS)


def write_png(png: Path, svg: str) -> None:
    """Write a sheet. It uses flat colours, so a palette loses little and cuts its size to a third."""
    full = subprocess.run(["rsvg-convert"], input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["pngquant", "--nofs", "--speed=1", "--force", "--output", png, "-"], input=full, check=True)
    subprocess.run(["zopflipng", "-y", "--iterations=2", "--filters=0p", png, png], check=True)


def render(folder: Path) -> None:
    write_png(folder / "places.png", places_sheet())
    write_png(folder / "scenery.png", (SOURCE / "places" / "scenery.svg").read_text())
    for name in WORLDS:
        write_png(folder / f"world_{name}.png", world_sheet(name))


if __name__ == "__main__":
    render(SOURCE.parent / "sprites")
