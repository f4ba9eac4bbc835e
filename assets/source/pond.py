"""Snake's sound effects."""

from noise import burst, thump
from synth import Samples, mix, quack


def eat() -> Samples:
    """A gulp, then the new duckling's peep."""
    return mix(
        [
            (0, 1, thump(280, 760, 0.07)),
            (0, 0.25, burst(2200, 1400, 0.04)),
            (0.07, 0.55, thump(1400, 2100, 0.07)),
            (0.14, 0.45, thump(1600, 2400, 0.08)),
        ]
    )


def crash() -> Samples:
    """A bonk, a splash and an angry quack, followed by falling drops of water."""
    drops = [
        (start, 0.25, thump(hz, 2 * hz, 0.05)) for start, hz in ((0.3, 620), (0.43, 840), (0.52, 540), (0.62, 720))
    ]
    return mix(
        [
            (0, 1, thump(260, 80, 0.16)),
            (0.02, 0.8, burst(3200, 700, 0.5)),
            (0.1, 0.7, quack(480, 230, 0.42, vibrato=0.05)),
            *drops,
        ]
    )


def effects() -> dict[str, Samples]:
    return {
        "pond_eat": eat(),
        "pond_crash": crash(),
    }
