"""Wanderer's sound effects."""

from noise import burst, overdrive, sweep, thump, whoosh
from synth import GLASS, TRIANGLE, Samples, bell, envelope, glide, mix, play


def step() -> Samples:
    return mix([(0, 1, thump(400, 250, 0.05)), (0, 0.9, burst(1400, 800, 0.04))])


def dig() -> Samples:
    return mix(
        [
            (0, 1, burst(1500, 600, 0.07)),
            (0.04, 0.7, burst(900, 400, 0.08)),
            (0, 0.4, thump(190, 120, 0.06)),
        ]
    )


def push() -> Samples:
    scrape = envelope(sweep(380, 620, 0.18, resonance=3), decay=5, attack=0.02)
    return mix([(0, 1, scrape), (0, 0.3, thump(130, 100, 0.16))])


def thud() -> Samples:
    """A boulder lands. A phone's speaker cannot play the low thump, so a knock and gravel are added."""
    impact = mix(
        [
            (0, 0.7, thump(170, 55, 0.2)),
            (0, 0.6, thump(620, 400, 0.09)),
            (0, 1.2, burst(1100, 380, 0.16)),
            (0.09, 0.25, burst(1800, 900, 0.08)),
        ]
    )
    return overdrive(impact, 2)


def arrow() -> Samples:
    twang = envelope(glide(440, 330, 0.1, TRIANGLE), decay=28, attack=0.002)
    return mix([(0, 0.5, twang), (0, 1, whoosh(3200, 1000, 0.2))])


def pop() -> Samples:
    return overdrive(mix([(0, 1, burst(2600, 900, 0.06)), (0, 0.9, thump(900, 220, 0.07))]), 1.5)


def teleport() -> Samples:
    leave = envelope(glide(260, 1750, 0.3, GLASS, vibrato=0.12), decay=3)
    arrive = play(bell, "F6 C6 A5 F5 C6 -", 0.045)
    return mix([(0, 0.7, leave), (0, 0.4, whoosh(600, 4000, 0.4)), (0.25, 0.7, arrive)])


def blast() -> Samples:
    """An explosion. The crack, the roar and the rubble are for speakers that cannot play the low boom."""
    rubble = [
        (start, gain, burst(hz, hz / 2, 0.09))
        for start, gain, hz in ((0.34, 0.2, 1700), (0.47, 0.15, 1200), (0.58, 0.1, 2100), (0.73, 0.07, 1400))
    ]
    explosion = mix(
        [
            (0, 1, burst(3000, 600, 0.25)),
            (0, 1.3, burst(1200, 300, 0.8)),
            (0.01, 0.7, burst(420, 70, 1.1)),
            (0, 0.55, thump(130, 36, 0.6)),
            *rubble,
        ]
    )
    return overdrive(explosion, 3)


def bump() -> Samples:
    return mix([(0, 1, envelope(glide(165, 110, 0.08, TRIANGLE), decay=25)), (0, 0.9, thump(560, 400, 0.06))])


def cage() -> Samples:
    clang = [(0.0, 0.35, thump(hz, hz, 0.22)) for hz in (523, 1277, 1913)]
    reward = play(bell, "F5 A5 C6 F6 -", 0.06)
    return mix([*clang, (0, 0.6, burst(3000, 1500, 0.04)), (0.12, 0.6, reward)])


def effects() -> dict[str, Samples]:
    undo = envelope(glide(700, 350, 0.09, TRIANGLE), decay=4, attack=0.04)
    return {
        "cave_step": step(),
        "cave_dig": dig(),
        "cave_star": play(bell, "C6 F6 A6", 0.05),
        "cave_push": push(),
        "cave_thud": thud(),
        "cave_arrow": arrow(),
        "cave_pop": pop(),
        "cave_teleport": teleport(),
        "cave_blast": blast(),
        "cave_cage": cage(),
        "cave_bump": bump(),
        "cave_undo": undo,
    }
