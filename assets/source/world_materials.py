"""The floor and wall materials of the story's worlds, in the order of the rows of `places/worlds.svg`."""

from itertools import product

from materials import CRACK, TUFT, Materials
from textures import CELL, brickwork, line, oval, repeat_across, scatter, solid_fill

CONFETTI = '<path d="M-5-2.5h10v5h-10Z" fill="currentColor"/>'
RUSHES = line("M0 9Q0-2 3-11M-5 9Q-6 0-11-5M5 9Q7 2 12-2", 3)
STREAM = line("M-40 0Q-20-7 0 0T40 0M-12 14Q4 19 22 13", 4)
STRAW = line("M-11 0H11", 3)
SPROUT = line("M0 7V-7M0 3L-8-4M0 3L8-4", 5)
# DUCK and TYPE as they are set in metal, which is back to front.
TYPE_FACES = (
    "M6-9V9M-6-9L6 2M1-2L-7 9",
    "M-6-6C10-18 10 18-6 6",
    "M6-9V2C6 12-6 12-6 2V-9",
    "M6-9V9C-11 10-11-10 6-9",
    "M-6-9H6V9H-6M6 0H-3",
    "M6 9V-9H-1Q-11-3-1 2H6",
    "M-7-9L0 0L7-9M0 0V9",
    "M-7-9H7M0-9V9",
)


def tile_chequers(dark: str, light: str) -> str:
    """Draw chequers that line up with a maze's tiles, which are half a cell away from the floor's sprites."""
    squares = '<path d="M64 0h128v256H64ZM0 64h256v128H0Z" fill-rule="evenodd"'
    return f'{solid_fill(dark)}{squares} fill="{light}"/>'


def metal_type() -> str:
    """Draw two lines of type, placed so that one of them runs along the middle of a thin wall."""
    sorts = [solid_fill("#2b3040")]
    for (index, face), top in product(enumerate(TYPE_FACES), (0, CELL)):
        x, y = index % 4 * 32 + 16, index // 4 * 64 - 14 + top
        body = f'<rect x="-14.5" y="-30" width="29" height="60" rx="3" fill="{("#565e78", "#4e566f")[index % 3 % 2]}"/>'
        letter = f'<g transform="translate(0 2)">{line(face, 5, "#3a4056")}</g>{line(face, 4, "#7f89a6")}'
        sorts.append(f'<g transform="translate({x} {y})">{body}{letter}</g>')
    return "".join(sorts)


def printed_page(colour: str) -> str:
    text = line("M-36-22H36M-36-8H-6M6-8H36M-36 6H-6M6 6H36M-36 20H-6M6 20H36M-36 34H-6M6 34H22", 4, colour)
    paper = f'<path d="M-52-64H52V54H-52Z" fill="currentColor" stroke="{colour}" stroke-width="2"/>'
    return paper + line("M-32-44H32", 11, colour) + text


# The walls are violet, so that the red and white turnstiles stand out from them.
FAIR = Materials(
    floor=tile_chequers("#1f1433", "#241839"),
    ground=solid_fill("#4c2546")
    + scatter(oval(48, 20), ["#53294b"], 2, 256)
    + scatter(TUFT, ["#613256", "#411f3d"], 3, 256)
    + scatter(CONFETTI, ["#94508a", "#4a7a96", "#96765e"], 3, 256, 180),
    top=solid_fill("#a98ad2") + repeat_across('<path d="M-16 0h32v128h-32Z" fill="#7448b4"/>', 64),
    # An awning hangs over the front of each wall.
    front=solid_fill("#2e1a50")
    + repeat_across('<path d="M-16 0h32v29a16 13 0 0 1-32 0Z" fill="#55308e"/>', 64)
    + repeat_across('<path d="M16 0h32v29a16 13 0 0 1-32 0Z" fill="#8a6cb4"/>', 64),
    outline="#170a24",
    rim="#46247c",
    rim_width=15,
    corner_radius=26,
    trim='<circle r="7" fill="#ffb040" opacity=".35"/><circle r="3.6" fill="#ffd070"/>',
    trim_spacing=21,
)
RIVER = Materials(
    floor=brickwork("#1b1516", ["#2b2220", "#2f2522", "#28201e"], (256, 32), 256, 2)
    + scatter(line("M-26 0H10M18 0H28", 2), ["#241c1b"], 3, 256),
    ground=solid_fill("#1d5878")
    + scatter(oval(60, 13), ["#1f5e80", "#1b5271"], 3, 256)
    + scatter(STREAM, ["#2f7698", "#286c8e"], 2, 256),
    top=solid_fill("#2f8468")
    + scatter(oval(20, 9), ["#2a7a61"], 2)
    + scatter(RUSHES, ["#4aa47a", "#226a58", "#5cb080"], 3),
    # A row of timber piles holds up each bank.
    front=solid_fill("#2e1e16")
    + repeat_across(line("M8 0V128", 13, "#7d5836") + line("M5 0V128", 3, "#976e46"), 16)
    + line("M0 35H128", 3, "#c0a470"),
    outline="#12201f",
    rim="#cdb680",
    rim_width=11,
    corner_radius=42,
)
# The snow is in twilight, so that the sliding blocks are the brightest ice in a room.
GLACIER = Materials(
    floor=tile_chequers("#10233c", "#122741") + scatter(line("M-14 10L6-10M2 10L12 0", 3), ["#17304d"], 2, 256),
    ground=solid_fill("#2a587f")
    + scatter('<path d="M-58 4L-30-30L26-34L60-4L34 30L-22 34Z" fill="currentColor"/>', ["#2e5f87"], 2, 256, 120)
    + scatter(CRACK, ["#244d72", "#3d739a"], 2, 256, 180),
    top=solid_fill("#8fa3d2")
    + scatter(line("M-18 3Q-4-7 18 2", 4), ["#8094c6", "#a0b3dc"], 2)
    + scatter(oval(2, 2), ["#c0cfec"], 3),
    front=solid_fill("#35589c")
    + repeat_across('<path d="M6 0h14l-6 64H2ZM40 0h8l6 64H42Z" fill="#2a4886"/>', 64)
    + repeat_across('<path d="M0 0v22l6 20l6-19l5 10l5-11l6 17l4-17V0Z" fill="#86b0e0"/>', 32),
    outline="#0a1830",
    rim="#bccbec",
    rim_width=7,
    corner_radius=22,
    lumps=14,
)
FARM = Materials(
    floor=tile_chequers("#1f2715", "#232c18") + scatter(STRAW, ["#2d341b"], 3, 256, 180),
    ground=solid_fill("#4e6e2c")
    + line("M0 64H256M0 192H256", 60, "#567731")
    + repeat_across(f'<g color="#6b8e3a" transform="translate(16 60)">{SPROUT}</g>', 64)
    + repeat_across(f'<g color="#6b8e3a" transform="translate(48 188)">{SPROUT}</g>', 64),
    top=solid_fill("#c39a3e") + scatter(STRAW, ["#dab656", "#a87e2e", "#d0a848"], 7, max_rotation=80),
    # The red boards of a barn, behind a white rail.
    front=solid_fill("#9a3428") + repeat_across(line("M0 0V128", 3, "#68201c"), 16) + line("M0 34H128", 6, "#dccdb4"),
    outline="#24140c",
    rim="#8a5a30",
    rim_width=12,
    corner_radius=8,
    trim='<rect x="-8" y="-11" width="16" height="21" rx="4" fill="#6a4222" stroke="#3a2412" stroke-width="2.5"/>'
    '<rect x="-6.5" y="-9.5" width="13" height="11" rx="3" fill="#b98850"/>',
    trim_spacing=64,
)
PRESS = Materials(
    floor=solid_fill("#14141f") + line("M64 0V256M192 0V256M0 64H256M0 192H256", 3, "#1e1f2f"),
    ground=solid_fill("#3f3630") + scatter(printed_page("#463d37"), ["#544a41", "#4f453d"], 2, 256, 50),
    top=metal_type(),
    front=solid_fill("#5c4018")
    + line("M0 33H128", 14, "#3a2812")
    + repeat_across('<circle cx="16" cy="33" r="3.5" fill="#b98a34"/>', 32),
    outline="#07070e",
    rim="#c99a3e",
    rim_width=11,
    corner_radius=12,
)

WORLDS = {"fair": FAIR, "river": RIVER, "glacier": GLACIER, "farm": FARM, "press": PRESS}
