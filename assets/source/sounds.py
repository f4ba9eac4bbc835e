"""Sound effects. Those heard most often are the quietest."""

import math

from synth import (
    RATE,
    SINE,
    SQUARE,
    TRIANGLE,
    Samples,
    bell,
    envelope,
    glide,
    lead,
    mix,
    normalise,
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
    # The puff of feathers.
    puff = envelope(glide(420, 110, 0.12, SINE), decay=14)
    return mix(
        [
            (0, 1, quack(470, 400, 0.16)),
            (0.2, 0.9, quack(390, 335, 0.18)),
            (0.42, 0.9, quack(330, 165, 0.66, vibrato=0.04)),
            (1.08, 0.7, puff),
        ]
    )


def hum() -> Samples:
    """One second in which every oscillator completes whole cycles, so it loops."""
    samples = []
    for i in range(RATE):
        turn = math.tau * i / RATE
        phase = 175 * turn + 7 * math.sin(2 * turn)
        pulse = 0.75 - 0.25 * math.cos(4 * turn)
        tone = math.sin(phase) + 0.3 * math.sin(2 * phase) + 0.1 * math.sin(3 * phase)
        samples.append(pulse * tone)
    return samples


def effects() -> dict[str, Samples]:
    return {
        "dot_a": normalise(quack(466, 392, 0.07), -16),
        "dot_b": normalise(quack(349, 415, 0.07), -16),
        "egg": normalise(egg(), -9),
        "eat_enemy": normalise(eat_enemy(), -9),
        "die": normalise(die(), -7),
        "bonus": normalise(play(bell, "A5 C6 G6 F6 - -", 0.06), -10),
        "extra_life": normalise(play(bell, "F5 C6 A5 F6 . G5 D6 Bb5 G6 A6 - -", 0.065), -8),
        # Long enough to span Ogg pages, without which the decoder pads its end.
        "hum": normalise(hum() * 4, -25),
        "menu_move": normalise(envelope(glide(620, 700, 0.05, TRIANGLE), 25), -18),
        "menu_select": normalise(play(lead, "F5 C6 - -", 0.055), -14),
        "menu_back": normalise(play(lead, "C5 F4 - -", 0.05), -16),
    }
