"""Unpitched and percussive voices: earth, water, air and impacts."""

import math
import random

from synth import RATE, SINE, Samples, envelope, glide, normalise


def sweep(start: float, end: float, seconds: float, resonance: float = 1.0) -> Samples:
    """Noise, peaking at 1, through a band-pass that slides between two frequencies."""
    generator = random.Random(2)
    count = round(seconds * RATE)
    low = band = 0.0
    samples = []
    for i in range(count):
        hz = start * math.pow(end / start, i / count)
        # The trapezoidal state-variable filter, which is stable at any frequency.
        gain = math.tan(math.pi * hz / RATE)
        source = generator.random() * 2 - 1
        out = (band + gain * (source - low)) / (1 + gain * (gain + 1 / resonance))
        band = 2 * out - band
        low += 2 * gain * out
        samples.append(out)
    return normalise(samples, 0)


def burst(start: float, end: float, seconds: float) -> Samples:
    """Noise that strikes at once and dies away."""
    return envelope(sweep(start, end, seconds), decay=4 / seconds, attack=0.002)


def whoosh(start: float, end: float, seconds: float) -> Samples:
    """Noise that swells and fades."""
    air = sweep(start, end, seconds, resonance=2.5)
    return envelope(air, decay=2 / seconds, attack=0.4 * seconds)


def thump(start: float, end: float, seconds: float) -> Samples:
    """A short sine that slides in pitch. Sliding down sounds like a drum, and sliding up like a bubble."""
    return envelope(glide(start, end, seconds, SINE), decay=3.5 / seconds, attack=0.002)


def overdrive(samples: Samples, drive: float) -> Samples:
    """Distort a sound. The added harmonics also make low sounds audible on small speakers."""
    return [math.tanh(drive * sample) for sample in normalise(samples, 0)]
