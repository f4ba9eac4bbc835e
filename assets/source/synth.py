"""A small deterministic synthesiser for the effects: voices and a sequencer."""

import math
from collections.abc import Callable, Iterable, Sequence

RATE = 22050
# Partials fade out below this frequency, which avoids aliasing and harshness.
CUTOFF_HZ = 7000.0
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Samples = list[float]
# The strengths of harmonics 1, 2, 3, ...
Timbre = Sequence[float]
# A voice plays a frequency for a number of seconds.
Voice = Callable[[float, float], Samples]

SINE: Timbre = (1.0,)
SQUARE: Timbre = (1.0, 0.0, 0.3, 0.0, 0.14, 0.0, 0.06)
TRIANGLE: Timbre = (1.0, 0.25, -0.14, 0.05, 0.04)
GLASS: Timbre = (1.0, 0.3, 0.05, 0.12)


def note_number(note: str) -> int:
    """Convert a name such as `A4`, `F#5` or `Bb3` to a MIDI note number."""
    accidental = note[1:].count("#") - note[1:].count("b")
    return 12 * (int(note[-1]) + 1) + SEMITONES[note[0]] + accidental


def note_frequency(number: int) -> float:
    return 440.0 * math.pow(2.0, (number - 69) / 12)


def frequency(note: str) -> float:
    return note_frequency(note_number(note))


def envelope(samples: Samples, decay: float, attack: float = 0.005) -> Samples:
    """Decay by `decay` per second, easing both ends to zero to avoid clicks."""
    last = len(samples) - 1
    release = min(0.04 * RATE, last / 3)
    shaped = []
    for i, sample in enumerate(samples):
        edge = min(1.0, i / (attack * RATE), (last - i) / release)
        ease = edge * edge * (3 - 2 * edge)
        shaped.append(sample * ease * math.exp(-decay * i / RATE))
    return shaped


def glide(start: float, end: float, seconds: float, timbre: Timbre, vibrato: float = 0.0) -> Samples:
    """Slide between two frequencies at constant volume."""
    count = round(seconds * RATE)
    phase = 0.0
    samples = []
    for i in range(count):
        hz = start * math.pow(end / start, i / count)
        hz *= 1 + vibrato * math.sin(math.tau * 6 * i / RATE)
        phase += math.tau * hz / RATE
        samples.append(
            sum(strength * _rolloff(n * hz) * math.sin(n * phase) for n, strength in enumerate(timbre, 1) if strength)
        )
    return samples


def quack(start: float, end: float, seconds: float, vibrato: float = 0.0) -> Samples:
    """A buzz through a nasal resonance that opens and closes like a duck's bill."""
    count = round(seconds * RATE)
    phase = 0.0
    samples = []
    for i in range(count):
        progress = i / count
        hz = start * math.pow(end / start, progress)
        hz *= 1 + vibrato * math.sin(math.tau * 7 * i / RATE)
        phase += math.tau * hz / RATE
        formant = 700 + 850 * math.sin(math.pi * math.pow(progress, 0.6))
        sample = 0.0
        for n in range(1, 15):
            resonance = 1 / (1 + ((n * hz - formant) / 320) ** 2)
            sample += (0.3 / n + resonance) * _rolloff(n * hz) * math.sin(n * phase)
        samples.append(sample / 2)
    return envelope(samples, decay=0.7 / seconds, attack=0.008)


def _rolloff(hz: float) -> float:
    return max(0.0, 1 - (hz / CUTOFF_HZ) ** 2)


def lead(hz: float, seconds: float) -> Samples:
    return envelope(glide(hz, hz, seconds, SQUARE, vibrato=0.004), decay=3.5)


def bell(hz: float, seconds: float) -> Samples:
    """A bell that keeps ringing for 0.15 s after its note ends."""
    return envelope(glide(hz, hz, seconds + 0.15, GLASS), decay=9)


def bass(hz: float, seconds: float) -> Samples:
    return envelope(glide(hz, hz, seconds, TRIANGLE), decay=4)


def duck(hz: float, seconds: float) -> Samples:
    return quack(hz * 1.03, hz * 0.97, seconds)


def mix(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Add up parts that are each given as (start in seconds, gain, samples)."""
    placed = [(round(start * RATE), gain, part) for start, gain, part in parts]
    length = max(start + len(part) for start, _, part in placed)
    mixed = [0.0] * length
    for start, gain, part in placed:
        for i, sample in enumerate(part, start):
            mixed[i] += gain * sample
    return mixed


def step_time(index: int, step: float, swing: float) -> float:
    """Return the time at which a step starts. Odd steps are late by `swing` of a step."""
    return (index + swing * (index % 2)) * step


def play(voice: Voice, score: str, step: float, swing: float = 0.0) -> Samples:
    """Play one token a step: a note, `-` to hold or `.` to rest; `|` is ignored."""
    tokens = score.replace("|", " ").split()
    parts = []
    for index, token in enumerate(tokens):
        if token in ("-", "."):
            continue
        after = index + 1
        while after < len(tokens) and tokens[after] == "-":
            after += 1
        start = step_time(index, step, swing)
        seconds = step_time(after, step, swing) - start
        parts.append((start, 1.0, voice(frequency(token), seconds)))
    return mix(parts)


def normalise(samples: Samples, dbfs: float) -> Samples:
    """Scale so that the peak is at `dbfs`."""
    gain = math.pow(10.0, dbfs / 20) / max(map(abs, samples))
    return [sample * gain for sample in samples]
