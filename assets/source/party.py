"""The sound effects of Pecking Order. They are in F, like that game's music."""

import math

from noise import burst, overdrive, thump, whoosh
from synth import RATE, SQUARE, TRIANGLE, Samples, bass, bell, duck, envelope, frequency, glide, lead, mix, play, quack


def join() -> Samples:
    """Two quacks that rise at the end, like a greeting."""
    return mix([(0, 0.75, quack(370, 349, 0.07)), (0.085, 1, quack(440, 587, 0.15))])


def bump() -> Samples:
    """A spring whose pitch rises as its wobble fades."""
    seconds = 0.36
    phase = 0.0
    spring = []
    for i in range(round(seconds * RATE)):
        time = i / RATE
        wobble = math.exp(-5 * time) * math.sin(math.tau * 19 * time)
        phase += math.tau * (349 - 190 * math.exp(-11 * time)) * (1 + 0.3 * wobble) / RATE
        spring.append(math.sin(phase + (1.1 + 0.7 * wobble) * math.sin(phase)))
    return mix([(0, 0.7, thump(420, 130, 0.04)), (0.01, 1, envelope(spring, decay=7))])


def grow() -> Samples:
    """Two notes a fifth apart that get louder as they rise by two octaves."""
    seconds = 0.6
    root = envelope(glide(frequency("F3"), frequency("F5"), seconds, SQUARE, vibrato=0.04), decay=-2, attack=0.08)
    fifth = envelope(glide(frequency("C4"), frequency("C6"), seconds, TRIANGLE, vibrato=0.04), decay=-2, attack=0.2)
    return mix([(0, 1, root), (0, 0.5, fifth), (0, 1.6, whoosh(4500, 400, seconds)[::-1])])


def shrink() -> Samples:
    """The notes of `grow`, falling quickly with a hiss of air."""
    seconds = 0.28
    root = envelope(glide(frequency("F5"), frequency("F3"), seconds, SQUARE, vibrato=0.04), decay=5)
    fifth = envelope(glide(frequency("C6"), frequency("C4"), seconds, TRIANGLE, vibrato=0.04), decay=8)
    return mix([(0, 1, root), (0, 0.5, fifth), (0, 0.4, burst(4500, 700, seconds))])


def gulp() -> Samples:
    """A squawk that is cut off by a snapping bill, then a swallow and a small burp."""
    return mix(
        [
            (0, 0.6, quack(520, 780, 0.09)),
            (0.08, 0.5, burst(2600, 1200, 0.03)),
            (0.11, 1, overdrive(thump(480, 110, 0.14), 2.5)),
            (0.26, 1, overdrive(thump(150, 720, 0.14), 2.5)),
            (0.48, 0.55, overdrive(quack(104, 78, 0.2, vibrato=0.08), 2)),
        ]
    )


def hatch() -> Samples:
    """Cracks that come faster until the shell pops, and then two peeps."""
    cracks = [
        (start, 1.0, overdrive(burst(hz, 0.6 * hz, 0.03), 2)) for start, hz in ((0, 2600), (0.1, 3400), (0.16, 2900))
    ]
    peeps = [
        (start, 0.6, envelope(glide(1750, hz, 0.09, TRIANGLE), decay=9, attack=0.012))
        for start, hz in ((0.33, 2500), (0.45, 2800))
    ]
    return mix([*cracks, (0.2, 1, burst(4200, 1800, 0.09)), (0.2, 0.6, thump(380, 900, 0.05)), *peeps])


def slam() -> Samples:
    """A block lands and rocks once, followed by falling gravel."""
    return mix(
        [
            (0, 1, overdrive(thump(150, 44, 0.36), 3)),
            (0, 0.6, thump(340, 170, 0.1)),
            (0, 1, burst(1500, 220, 0.25)),
            (0.14, 0.3, overdrive(thump(190, 80, 0.12), 2)),
            (0.1, 0.15, burst(2800, 1100, 0.35)),
        ]
    )


def round_won() -> Samples:
    """The last bar of a polka, with a duck quacking along."""
    step = 1.5 / 16
    return mix(
        [
            (0, 0.7, play(lead, "C5 F5 A5 C6 . A5 Bb5 B5  C6 . F6 - - - - -", step)),
            (0, 0.4, play(lead, "A4 C5 F5 A5 . F5 G5  G#5 G5 . A5 - - - - -", step)),
            (0, 0.6, play(bass, "F3 -  .  C3 - .  D3  -   E3 . F3 - - - - -", step)),
            (8 * step, 0.5, play(duck, "C4 . F4 - - -", step)),
            (10 * step, 0.15, play(bell, "F6 A6 C7 F7", step / 2)),
            (10 * step, 0.3, burst(6000, 4000, 6 * step)),
        ]
    )


def effects() -> dict[str, Samples]:
    return {
        "party_join": join(),
        "party_bump": bump(),
        "party_grow": grow(),
        "party_shrink": shrink(),
        "party_gulp": gulp(),
        "party_hatch": hatch(),
        "party_slam": slam(),
        "party_round": round_won(),
    }
