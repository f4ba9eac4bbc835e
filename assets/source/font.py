"""Stroke the centre lines in glyphs.txt and write the two TrueType fonts. Needs fonttools and shapely."""

import itertools
import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fontTools import agl, svgLib  # type: ignore
from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.recordingPen import RecordingPen  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from shapely import LineString, Polygon, affinity, get_parts, union_all  # type: ignore
from shapely.geometry.polygon import orient  # type: ignore

SOURCE = Path(__file__).resolve().parent
FONTS = SOURCE.parent / "fonts"

ASCENT, DESCENT, CAP_HEIGHT = 950, 250, 700
DRAWN_CAP_HEIGHT, DRAWN_X_HEIGHT = 620, 440
TAPER_LENGTH, TAPER_TIP = 290, 0.6
CURVE_STEPS, PEN_SIDES, FIT_TOLERANCE = 32, 96, 0.7
# A fixed date, in seconds since 1904, makes a rebuild give the same bytes.
TIMESTAMP = 3_850_070_400

# Points are complex numbers, x + yj.
Line = list[complex]
Shape = Any
Glyph = Any


@dataclass(frozen=True)
class Face:
    name: str
    weight_class: int
    pen_width: float
    pen_height: float
    crowded_pen_height: float
    margin_scale: float
    digit_advance: int
    space_advance: int

    @property
    def vertical_scale(self) -> float:
        """The vertical scale that leaves room for the pen within the cap height."""
        return (CAP_HEIGHT - self.pen_height) / DRAWN_CAP_HEIGHT

    def pen_scale(self, options: list[str]) -> float:
        for option in options:
            if option.startswith("pen="):
                text, display = option.removeprefix("pen=").split("/")
                return float(text if self is TEXT else display)
        return 1


TEXT = Face("Text", 500, 102, 91, crowded_pen_height=86, margin_scale=0.95, digit_advance=576, space_advance=270)
DISPLAY = Face(
    "Display", 800, 174, 150, crowded_pen_height=124, margin_scale=0.62, digit_advance=610, space_advance=250
)


@dataclass(frozen=True)
class Stroke:
    options: list[str]
    line: Line


@dataclass(frozen=True)
class GlyphDrawing:
    left: int
    right: int
    options: list[str]
    strokes: list[Stroke]


MISSING = "70 70 pen=.7/.5 | M0 0V620H360V0Z"


def bezier(controls: Line, t: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in itertools.pairwise(controls)]
    return controls[0]


def flatten(path: str) -> Line:
    """Convert an SVG path to a list of points."""
    recording = RecordingPen()
    svgLib.parse_path(path, recording)
    line: Line = []
    for _, arguments in recording.value:
        points = [complex(*point) for point in arguments]
        if len(points) > 1:
            controls = [line[-1], *points]
            line += [bezier(controls, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]
        else:
            line += points
    return line


def parse_drawing(text: str) -> GlyphDrawing:
    head, *paths = text.split("|")
    left, right, *options = head.split()
    strokes = [Stroke(path[: path.index("M")].split(), flatten(path[path.index("M") :])) for path in paths]
    return GlyphDrawing(int(left), int(right), options, strokes)


def read_drawings() -> dict[str, GlyphDrawing]:
    text = re.sub(r"\n +", " ", (SOURCE / "glyphs.txt").read_text(encoding="utf-8"))
    entries = [line.split(maxsplit=1) for line in text.splitlines() if line and not line.startswith("//")]
    return {name: parse_drawing(rest) for name, rest in entries}


def to_coordinates(line: Line) -> list[tuple[float, float]]:
    return [(point.real, point.imag) for point in line]


def pen_sizes(line: Line, options: list[str]) -> list[float]:
    """Return the pen's size at each point of a line, as a fraction of its full size."""
    distances = [0.0, *itertools.accumulate(abs(b - a) for a, b in itertools.pairwise(line))]
    sizes = []
    for distance in distances:
        from_start = distance if "taper-in" in options else math.inf
        from_end = distances[-1] - distance if "taper-out" in options else math.inf
        t = min(1.0, from_start / TAPER_LENGTH, from_end / TAPER_LENGTH)
        sizes.append(TAPER_TIP + (1 - TAPER_TIP) * t * t * (3 - 2 * t))
    return sizes


def stroke_area(line: Line, options: list[str], width: float, height: float) -> Shape:
    """Return the area that an elliptical pen covers as it moves along a line."""
    angles = [math.tau * side / PEN_SIDES for side in range(PEN_SIDES)]
    if len(line) == 1:
        return Polygon(to_coordinates([line[0] + complex(math.cos(a), math.sin(a)) * width / 2 for a in angles]))
    pen = [complex(math.cos(a) * width, math.sin(a) * height) / 2 for a in angles]
    pen_outlines = [[point + edge * size for edge in pen] for point, size in zip(line, pen_sizes(line, options))]
    parts = [LineString(to_coordinates(a + b)).convex_hull for a, b in itertools.pairwise(pen_outlines)]
    return union_all([*parts, Polygon(to_coordinates(line))] if "fill" in options else parts)


def glyph_shape(drawing: GlyphDrawing, face: Face) -> Shape:
    """Return the area that all of a glyph's strokes cover."""
    pen_height = face.crowded_pen_height if "crowded" in drawing.options else face.pen_height
    heights = [point.imag for stroke in drawing.strokes for point in stroke.line]
    bottom, span = min(heights), max(heights) - min(heights)
    # A "crowded" glyph uses a thinner pen, so the glyph is stretched to stay as tall as the other glyphs.
    stretch = face.vertical_scale + (face.pen_height - pen_height) / (span or 1)
    base = bottom * face.vertical_scale + pen_height / 2
    parts = []
    for stroke in drawing.strokes:
        scale = face.pen_scale(drawing.options) * face.pen_scale(stroke.options)
        line = [complex(point.real, base + (point.imag - bottom) * stretch) for point in stroke.line]
        parts.append(stroke_area(line, stroke.options, face.pen_width * scale, pen_height * scale))
    return union_all(parts)


def split_ring(ring: Line) -> Iterator[Line]:
    """Split a closed outline at its corners, at its extreme points and at the ends of its straight sides."""
    cuts = []
    for index, point in enumerate(ring):
        before, after = point - ring[index - 1], ring[(index + 1) % len(ring)] - point
        turn = after / before
        corner = abs(math.atan2(turn.imag, turn.real)) > 0.3
        extreme = before.real * after.real <= 0 or before.imag * after.imag <= 0
        if corner or extreme or max(abs(before), abs(after)) > 45:
            cuts.append(index)
    for start, end in itertools.pairwise([*cuts, cuts[0] + len(ring)]):
        yield (ring + ring)[start : end + 1]


def fit_curves(run: Line) -> Iterator[Line]:
    """Replace a run with straight segments, [end], and quadratic ones, [control, end]."""
    start, end = run[0], run[-1]
    along = (end - start) / abs(end - start)
    apex = max(range(len(run)), key=lambda index: abs(((run[index] - start) / along).imag))
    if abs(((run[apex] - start) / along).imag) < FIT_TOLERANCE / 2:
        yield [end]
        return
    # A parabola is farthest from its chord at its midpoint, which fixes the control point.
    control = 2 * run[apex] - (start + end) / 2
    curve = LineString(to_coordinates([bezier([start, control, end], step / 16) for step in range(17)]))
    if curve.hausdorff_distance(LineString(to_coordinates(run))) < FIT_TOLERANCE:
        yield [control, end]
    else:
        yield from fit_curves(run[: apex + 1])
        yield from fit_curves(run[apex:])


def outline(shape: Shape) -> Glyph:
    pen = TTGlyphPen(None)
    for part in get_parts(shape):
        polygon = orient(part.simplify(0.03), sign=-1)
        for ring in [polygon.exterior, *(hole for hole in polygon.interiors if Polygon(hole).area > 100)]:
            pieces = list(split_ring([complex(*point) for point in ring.coords[:-1]]))
            pen.moveTo(*to_coordinates(pieces[0][:1]))
            for segment in itertools.chain.from_iterable(map(fit_curves, pieces)):
                (pen.lineTo if len(segment) == 1 else pen.qCurveTo)(*to_coordinates(segment))
            pen.closePath()
    return pen.glyph(dropImpliedOnCurves=True)


def make_glyph(name: str, drawing: GlyphDrawing, face: Face) -> tuple[Glyph, int]:
    """Return a glyph with its side margins, and its advance width. An accent is not moved, and has no advance."""
    shape = glyph_shape(drawing, face)
    if name.isupper() and len(name) > 1:
        return outline(shape), 0
    x_min, _, x_max, _ = shape.bounds
    left, right = drawing.left * face.margin_scale, drawing.right * face.margin_scale
    advance = round(left + x_max - x_min + right)
    if name in "0123456789":
        left += (face.digit_advance - advance) / 2
        advance = face.digit_advance
    return outline(affinity.translate(shape, round(left) - x_min)), advance


def accented_letters(drawings: dict[str, GlyphDrawing]) -> Iterator[tuple[str, str, str]]:
    """Yield each accented Latin-1 letter, with its base letter and the name of its accent."""
    for letter in map(chr, range(0xC0, 0x100)):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        if marks and letter not in drawings:
            yield letter, "ı" if base == "i" else base, unicodedata.name(marks[0]).split()[1]


def glyph_name(name: str) -> str:
    return name if len(name) > 1 else str(agl.UV2AGL.get(ord(name), f"uni{ord(name):04X}"))


def make_glyphs(drawings: dict[str, GlyphDrawing], face: Face) -> dict[str, tuple[Glyph, int]]:
    glyphs = {".notdef": make_glyph(".notdef", parse_drawing(MISSING), face)}
    glyphs |= {space: (TTGlyphPen(None).glyph(), face.space_advance) for space in " \N{NO-BREAK SPACE}"}
    glyphs |= {name: make_glyph(name, drawing, face) for name, drawing in drawings.items()}
    outlines = {glyph_name(name): glyph for name, (glyph, _) in glyphs.items()}
    for letter, base, accent in accented_letters(drawings):
        advance = glyphs[base][1]
        lift = (
            (DRAWN_CAP_HEIGHT - DRAWN_X_HEIGHT - 8) * face.vertical_scale
            if base.isupper() and accent != "CEDILLA"
            else 0
        )
        pen = TTGlyphPen(outlines)
        pen.addComponent(glyph_name(base), (1, 0, 0, 1, 0, 0))
        pen.addComponent(accent, (1, 0, 0, 1, advance // 2, round(lift)))
        glyphs[letter] = pen.glyph(), advance
    return glyphs


def write_font(drawings: dict[str, GlyphDrawing], face: Face) -> None:
    glyphs = make_glyphs(drawings, face)
    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.setupGlyphOrder([glyph_name(name) for name in glyphs])
    builder.setupCharacterMap({ord(name): glyph_name(name) for name in glyphs if len(name) == 1})
    builder.setupGlyf({glyph_name(name): glyph for name, (glyph, _) in glyphs.items()})
    builder.setupHorizontalMetrics(
        {glyph_name(name): (advance, glyph.xMin) for name, (glyph, advance) in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    family, postscript_name = f"Duck {face.name}", f"Duck{face.name}-Regular"
    builder.setupNameTable(
        {
            "familyName": family,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"1.000;{postscript_name}",
            "fullName": family,
            "version": "Version 1.000",
            "psName": postscript_name,
        },
        mac=False,
    )
    builder.setupOS2(
        version=4,
        usWeightClass=face.weight_class,
        fsType=0,
        fsSelection=0xC0,  # Regular, with lines spaced by the typographic metrics.
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        sTypoLineGap=0,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAP_HEIGHT,
        sxHeight=round(DRAWN_X_HEIGHT * face.vertical_scale + face.pen_height),
        ulCodePageRange1=1,  # Latin 1.
    )
    builder.setupPost(underlinePosition=-120, underlineThickness=round(face.pen_height * 0.8))
    builder.font.recalcTimestamp = False
    builder.save(FONTS / f"{face.name.lower()}.ttf")


def main() -> None:
    FONTS.mkdir(exist_ok=True)
    drawings = read_drawings()
    for face in (TEXT, DISPLAY):
        write_font(drawings, face)


if __name__ == "__main__":
    main()
