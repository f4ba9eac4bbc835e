"""The sound effects of Duck-Man and the menus."""

from noise import thump
from synth import (
    GLASS,
    SINE,
    SQUARE,
    TRIANGLE,
    Samples,
    bell,
    envelope,
    glide,
    lead,
    mix,
    play,
    quack,
)


def egg() -> Samples:
    swell = envelope(glide(175, 700, 0.36, TRIANGLE, vibrato=0.06), decay=2)
    shimmer = play(bell, "F5 A5 C6 F6 A6 -", 0.055)
    return mix([(0, 1, swell), (0.1, 0.6, shimmer)])


def eat_enemy() -> Samples:
    gulp = envelope(glide(620, 170, 0.1, SQUARE), decay=6)
    pop = envelope(glide(260, 1400, 0.13, SQUARE), decay=5)
    return mix([(0, 1, gulp), (0.09, 0.9, pop), (0.2, 0.7, play(bell, "C6 F6", 0.06))])


def die() -> Samples:
    # This soft pop goes with the burst of feathers that ends the duck's death animation.
    puff = envelope(glide(420, 110, 0.12, SINE), decay=14)
    return mix(
        [
            (0, 1, quack(470, 400, 0.16)),
            (0.2, 0.9, quack(390, 335, 0.18)),
            (0.42, 0.9, quack(330, 165, 0.66, vibrato=0.04)),
            (1.08, 0.7, puff),
        ]
    )


def tally() -> Samples:
    tick = envelope(glide(1397, 1397, 0.08, GLASS), decay=40, attack=0.002)
    return mix([(0, 1, tick), (0, 0.5, thump(900, 700, 0.03))])


def effects() -> dict[str, Samples]:
    return {
        "dot_a": quack(466, 392, 0.07),
        "dot_b": quack(349, 415, 0.07),
        "egg": egg(),
        "eat_enemy": eat_enemy(),
        "die": die(),
        "bonus": play(bell, "A5 C6 G6 F6 - -", 0.06),
        "extra_life": play(bell, "F5 C6 A5 F6 . G5 D6 Bb5 G6 A6 - -", 0.065),
        "tally": tally(),
        "menu_move": envelope(glide(620, 700, 0.05, TRIANGLE), 25),
        "menu_select": play(lead, "F5 C6 - -", 0.055),
        "menu_back": play(lead, "C5 F4 - -", 0.05),
    }
