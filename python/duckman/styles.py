"""How each channel, enemy and player looks, as a character and as a picture."""

from typing import NamedTuple

from duckman import shapes

Colour = tuple[int, int, int]

BACKGROUND = (12, 14, 28)
WALL = (44, 72, 180)
WHITE = (240, 236, 220)
GREY = (140, 144, 156)
BROWN = (150, 104, 60)
RED = (244, 84, 84)
ORANGE = (252, 150, 48)
YELLOW = (255, 220, 64)
GREEN = (96, 212, 104)
CYAN = (88, 216, 232)
BLUE = (104, 148, 255)
PINK = (248, 136, 208)


class Style(NamedTuple):
    symbol: str
    colour: Colour
    shape: shapes.Shape


# Later channels are drawn over earlier ones. The ducks and a maze's enemies are drawn from the state, which has
# their exact positions, and a channel that is not listed is not drawn.
CHANNELS = {
    "walls": Style("%", WALL, shapes.SOLID),
    "rocks": Style("=", GREY, shapes.BOX),
    "earth": Style(":", BROWN, shapes.SPECKLES),
    "water": Style("~", (28, 84, 120), shapes.SOLID),
    "one_way_up": Style("^", CYAN, shapes.ARROW_UP),
    "one_way_down": Style("v", CYAN, shapes.ARROW_DOWN),
    "one_way_left": Style("<", CYAN, shapes.ARROW_LEFT),
    "one_way_right": Style(">", CYAN, shapes.ARROW_RIGHT),
    "dash_pads": Style("+", ORANGE, shapes.FRAME),
    "vertical_turnstiles": Style("|", GREEN, shapes.BAR),
    "horizontal_turnstiles": Style("=", GREEN, shapes.DASH),
    "holes": Style("_", GREY, shapes.RING),
    "blocks": Style("H", CYAN, shapes.BOX),
    "red_switches": Style("a", RED, shapes.RING),
    "green_switches": Style("b", GREEN, shapes.RING),
    "blue_switches": Style("c", BLUE, shapes.RING),
    "red_doors": Style("A", RED, shapes.BOX),
    "green_doors": Style("B", GREEN, shapes.BOX),
    "blue_doors": Style("C", BLUE, shapes.BOX),
    "nests": Style("n", BROWN, shapes.RING),
    "exits": Style("X", GREEN, shapes.FRAME),
    "teleports": Style("T", PINK, shapes.RING),
    "cages": Style("+", GREY, shapes.FRAME),
    "slash_deflectors": Style("/", WHITE, shapes.SLASH),
    "backslash_deflectors": Style("\\", WHITE, shapes.BACKSLASH),
    "dots": Style(".", WHITE, shapes.DOT),
    "eggs": Style("o", WHITE, shapes.EGG),
    "bread": Style("o", ORANGE, shapes.BOX),
    "bonus": Style("$", PINK, shapes.STAR),
    "stars": Style("*", YELLOW, shapes.STAR),
    "feathers": Style("*", WHITE, shapes.STAR),
    "keys": Style("k", YELLOW, shapes.KEY),
    "time_capsules": Style("C", CYAN, shapes.EGG),
    "landmines": Style("!", RED, shapes.CROSS),
    "bombs": Style("B", RED, shapes.BALL),
    "thingies": Style("~", GREEN, shapes.BOX),
    "boulders": Style("O", GREY, shapes.BALL),
    "balloons": Style("^", PINK, shapes.EGG),
    "left_arrows": Style("<", WHITE, shapes.ARROW_LEFT),
    "right_arrows": Style(">", WHITE, shapes.ARROW_RIGHT),
    "ducklings": Style("d", YELLOW, shapes.DUCKLING),
    "sleepers": Style("s", GREY, shapes.ELLIPSIS),
    "stack": Style("F", RED, shapes.QUOTES),
    "edible_stack": Style("f", BLUE, shapes.QUOTES),
    "baby_monsters": Style("S", ORANGE, shapes.QUOTES),
    "monsters": Style("M", RED, shapes.BRACES),
    "hazards": Style("!", RED, shapes.CROSS),
    "boss": Style("&", PINK, shapes.BALL),
}

# In these channels a low value means "not active", such as an open door, and is drawn dimmer.
DIMMED_CHANNELS = {"red_doors", "green_doors", "blue_doors", "hazards", "boss"}

ENEMIES = {
    "chase": Style("G", RED, shapes.SEMICOLON),
    "wander": Style("G", GREEN, shapes.BRACKETS),
    "wall": Style("G", ORANGE, shapes.PARENTHESES),
    "ambush": Style("G", PINK, shapes.BRACES),
    "charger": Style("G", RED, shapes.DASH),
    "sleeper": Style("G", CYAN, shapes.ELLIPSIS),
    "mirror": Style("G", PINK, shapes.QUOTES),
    "thief": Style("G", ORANGE, shapes.BACKSLASH),
}
HARMLESS_ENEMY_SYMBOL = "g"

PLAYER_COLOURS = (YELLOW, CYAN, PINK, GREEN)
