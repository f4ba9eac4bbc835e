"""Wanderer's sound effects. Those heard most often are the quietest."""

from noise import burst, sweep, thump, whoosh
from synth import GLASS, TRIANGLE, Samples, bell, envelope, glide, mix, normalise, play


def step() -> Samples:
    return mix([(0, 1, thump(330, 210, 0.05)), (0, 0.5, burst(1400, 800, 0.03))])


def dig() -> Samples:
    return mix(
        [
            (0, 1, burst(1500, 600, 0.07)),
            (0.04, 0.7, burst(900, 400, 0.08)),
            (0, 0.4, thump(190, 120, 0.06)),
        ]
    )


def push() -> Samples:
    scrape = envelope(sweep(260, 420, 0.18, resonance=3), decay=5, attack=0.02)
    return mix([(0, 1, scrape), (0, 0.4, thump(130, 100, 0.16))])


def thud() -> Samples:
    return mix(
        [
            (0, 1, thump(170, 55, 0.2)),
            (0, 0.8, burst(650, 180, 0.14)),
            (0.09, 0.15, burst(1500, 900, 0.06)),
        ]
    )


def arrow() -> Samples:
    twang = envelope(glide(440, 330, 0.1, TRIANGLE), decay=28, attack=0.002)
    return mix([(0, 0.5, twang), (0, 1, whoosh(3200, 1000, 0.2))])


def pop() -> Samples:
    return mix([(0, 1, burst(2600, 900, 0.06)), (0, 0.9, thump(900, 220, 0.07))])


def teleport() -> Samples:
    leave = envelope(glide(260, 1750, 0.3, GLASS, vibrato=0.12), decay=3)
    arrive = play(bell, "F6 C6 A5 F5 C6 -", 0.045)
    return mix([(0, 0.7, leave), (0, 0.4, whoosh(600, 4000, 0.4)), (0.25, 0.7, arrive)])


def blast() -> Samples:
    return mix(
        [
            (0, 0.8, burst(2400, 300, 0.2)),
            (0.01, 1, burst(520, 70, 0.8)),
            (0, 0.8, thump(130, 36, 0.5)),
        ]
    )


def cage() -> Samples:
    clang = [(0.0, 0.35, thump(hz, hz, 0.22)) for hz in (523, 1277, 1913)]
    reward = play(bell, "F5 A5 C6 F6 -", 0.06)
    return mix([*clang, (0, 0.6, burst(3000, 1500, 0.04)), (0.12, 0.6, reward)])


def effects() -> dict[str, Samples]:
    bump = envelope(glide(165, 110, 0.08, TRIANGLE), decay=25)
    undo = envelope(glide(700, 350, 0.09, TRIANGLE), decay=4, attack=0.04)
    return {
        "cave_step": normalise(step(), -24),
        "cave_dig": normalise(dig(), -19),
        "cave_star": normalise(play(bell, "C6 F6 A6", 0.05), -13),
        "cave_push": normalise(push(), -15),
        "cave_thud": normalise(thud(), -11),
        "cave_arrow": normalise(arrow(), -15),
        "cave_pop": normalise(pop(), -11),
        "cave_teleport": normalise(teleport(), -11),
        "cave_blast": normalise(blast(), -6),
        "cave_cage": normalise(cage(), -10),
        "cave_bump": normalise(bump, -20),
        "cave_undo": normalise(undo, -21),
    }
