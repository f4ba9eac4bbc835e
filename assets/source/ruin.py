"""Eschaton's sound effects. They are dry and low, and those with a pitch are in D minor."""

import math

from noise import burst, overdrive, sweep, thump, whoosh
from synth import (
    GLASS,
    TRIANGLE,
    Samples,
    envelope,
    frequency,
    glide,
    mix,
    quack,
)


def echo(samples: Samples, delay: float) -> Samples:
    """Add two echoes, as if from bare concrete walls."""
    return mix([(0, 1, samples), (delay, 0.3, samples), (2.3 * delay, 0.1, samples)])


def metal_clang(hz: float, seconds: float) -> Samples:
    """A struck metal bar. Its overtones are inharmonic, and the higher ones fade sooner."""
    modes = ((1, 1.0), (2.76, 0.5), (5.4, 0.25))
    return mix((0, gain, thump(hz * ratio, hz * ratio, seconds * math.sqrt(gain))) for ratio, gain in modes)


def hit() -> Samples:
    blow = mix([(0, 0.6, thump(210, 70, 0.13)), (0, 0.6, thump(760, 430, 0.08)), (0, 1.3, burst(1900, 600, 0.12))])
    return overdrive(blow, 2)


def hurt() -> Samples:
    cry = quack(290, 170, 0.22)
    return overdrive(mix([(0, 1, hit()), (0.03, 0.8, cry)]), 2)


def kill() -> Samples:
    groan = envelope(glide(190, 55, 0.34, TRIANGLE, vibrato=0.08), decay=6)
    rattle = quack(210, 90, 0.3, vibrato=0.08)
    return mix(
        [
            (0, 1, hit()),
            (0.04, 0.3, overdrive(groan, 3)),
            (0.04, 0.6, rattle),
            (0.24, 0.5, thump(120, 45, 0.22)),
            (0.24, 0.8, burst(1000, 350, 0.24)),
        ]
    )


def pickup() -> Samples:
    return mix(
        [
            (0, 0.6, whoosh(1200, 2600, 0.08)),
            (0.04, 0.6, metal_clang(frequency("D5"), 0.12)),
            (0.11, 0.7, metal_clang(frequency("A5"), 0.18)),
        ]
    )


def eat() -> Samples:
    bites = [
        (start, gain, burst(hz, hz / 3, 0.08))
        for start, gain, hz in ((0, 1, 2400), (0.11, 0.8, 1800), (0.22, 0.6, 1400))
    ]
    return mix([*bites, (0.33, 0.6, thump(170, 380, 0.1))])


def fire() -> Samples:
    """A gunshot."""
    shot = mix(
        [
            (0, 1, burst(4200, 1200, 0.05)),
            (0, 1.3, burst(1600, 350, 0.3)),
            (0, 0.55, thump(190, 45, 0.18)),
        ]
    )
    return echo(overdrive(shot, 3), 0.1)


def geiger() -> Samples:
    starts = (0, 0.047, 0.066, 0.151, 0.178, 0.19, 0.262, 0.345)
    click = envelope(sweep(3400, 2800, 0.012, resonance=4), decay=420, attack=0.0002)
    return mix((start, 1 - 0.2 * (i % 3), click) for i, start in enumerate(starts))


def mutate() -> Samples:
    """Two wavering tones, a tritone apart, that rise through the sound of bubbles."""
    voices = [
        (0.0, 0.5, envelope(glide(hz, 2 * hz, 0.85, GLASS, vibrato), 1.5, attack=0.2))
        for hz, vibrato in ((frequency("D4"), 0.07), (frequency("G#3"), -0.05))
    ]
    bubbles = [
        (0.08 + 0.11 * i, 0.35, thump(hz, 2.2 * hz, 0.06)) for i, hz in enumerate((240, 410, 310, 560, 440, 700))
    ]
    return mix([*voices, *bubbles, (0, 0.25, whoosh(400, 2600, 0.8))])


def descend() -> Samples:
    """Footsteps down an iron staircase, with a draught of air."""
    steps = []
    for i, note in enumerate(("D4", "C4", "A3", "D3")):
        ring = metal_clang(frequency(note), 0.2 + 0.1 * i)
        tread = mix([(0, 0.6, ring), (0, 0.7, burst(900, 300, 0.06))])
        steps.append((0.16 * i, 1 - 0.1 * i, tread))
    return mix([(0, 1, echo(mix(steps), 0.07)), (0.1, 0.35, whoosh(520, 140, 1.05))])


def effects() -> dict[str, Samples]:
    return {
        "ruin_hit": hit(),
        "ruin_hurt": hurt(),
        "ruin_kill": kill(),
        "ruin_pickup": pickup(),
        "ruin_eat": eat(),
        "ruin_throw": whoosh(1900, 500, 0.24),
        "ruin_fire": fire(),
        "ruin_geiger": geiger(),
        "ruin_mutate": mutate(),
        "ruin_descend": descend(),
    }
