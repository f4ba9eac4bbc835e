"""Pitched instruments. The mixer measures and sets the loudness of each one, so their amplitudes do not matter."""

from collections.abc import Iterable

import numpy as np

from studio.signal import Signal, ease, fade, gate, noise, partials, phase, sample_times, vibrato


def _struck(hz: float, seconds: float, modes: Iterable[tuple[float, float, float]], release: float = 0.1) -> Signal:
    """Ring with modes given as (multiple of `hz`, strength, decay per second)."""
    time = sample_times(seconds + release)
    strengths = ((ratio, strength * fade(time, decay)) for ratio, strength, decay in modes)
    return partials(hz, 2 * np.pi * hz * time, strengths) * gate(time, 0.003, release)


def _string_modes(pluck_at: float, decay: float, damping: float) -> list[tuple[float, float, float]]:
    return [(n, float(np.sin(np.pi * n * pluck_at)) / n**1.4, decay + damping * (n - 1)) for n in range(1, 15)]


def _pulse(hz: float, seconds: float, width: float, brightness: float, vibrato_depth: float) -> Signal:
    """A pulse wave through a filter that closes after the attack."""
    time = sample_times(seconds + 0.04)
    cutoff = brightness * (0.55 + fade(time, 12))
    strengths = ((n, np.sin(np.pi * n * width) / n / (1 + (n * hz / cutoff) ** 2)) for n in range(1, 25))
    tone = partials(hz, vibrato(hz, time, vibrato_depth, 6), strengths)
    return tone * (0.6 + 0.4 * fade(time, 8)) * gate(time, 0.004, 0.06)


def chip_lead(hz: float, seconds: float) -> Signal:
    return _pulse(hz, seconds, width=0.36, brightness=3600, vibrato_depth=0.007)


def thin_lead(hz: float, seconds: float) -> Signal:
    return _pulse(hz, seconds, width=0.2, brightness=3000, vibrato_depth=0.011)


def chip_pluck(hz: float, seconds: float) -> Signal:
    return _struck(hz, seconds, [(n, 1 / n, 9 + 4 * n) for n in range(1, 14, 2)], release=0.05)


def duck(hz: float, seconds: float) -> Signal:
    """A buzz through a nasal resonance that opens and closes like a duck's bill."""
    time = sample_times(seconds + 0.02)
    formant = 700 + 900 * np.sin(np.pi * (time / time[-1]) ** 0.6)
    strengths = ((n, 0.4 / n + 1 / (1 + ((n * hz - formant) / 300) ** 2)) for n in range(1, 18))
    return partials(hz, phase(hz * (1 + 0.04 * fade(time, 40))), strengths) * fade(time, 3) * gate(time, 0.008, 0.05)


def flute(hz: float, seconds: float) -> Signal:
    time = sample_times(seconds + 0.07)
    tone = partials(hz, vibrato(hz, time, 0.005, 5), enumerate((1, 0.3, 0.14, 0.04, 0.02), 1))
    breath = noise(time, 1.5 * hz, 4 * hz) * (0.012 + 0.05 * fade(time, 25))
    return (tone + breath) * fade(time, 0.4) * gate(time, 0.035, 0.11)


def clarinet(hz: float, seconds: float) -> Signal:
    time = sample_times(seconds + 0.05)
    strengths = enumerate((1, 0.06, 0.55, 0.1, 0.28, 0.06, 0.11, 0.02, 0.04), 1)
    opening = ((n, strength * ease(time / (0.015 + 0.008 * n))) for n, strength in strengths)
    return partials(hz, vibrato(hz, time, 0.003, 5), opening) * fade(time, 0.5) * gate(time, 0.02, 0.09)


def calliope(hz: float, seconds: float) -> Signal:
    """A steam organ, whose two ranks of pipes are never quite in tune."""
    time = sample_times(seconds + 0.04)
    low = partials(hz, phase(hz * (1 - 0.02 * fade(time, 45))), enumerate((1, 0.2, 0.35, 0.05, 0.1), 1))
    high = partials(2 * hz, 2 * np.pi * 2.006 * hz * time, enumerate((0.4, 0.1, 0.06), 1))
    steam = 0.1 * noise(time, 2 * hz, 5 * hz) * fade(time, 30)
    return (low + high + steam) * (1 + 0.1 * np.sin(2 * np.pi * 6.5 * time)) * gate(time, 0.015, 0.06)


def harmonica(hz: float, seconds: float) -> Signal:
    """A reed that bends up into each note."""
    time = sample_times(seconds + 0.03)
    angle = vibrato(hz, time, 0.006) - phase(0.04 * hz * fade(time, 30))
    reed = ((n, (0.5 + 1 / (1 + ((n * hz - 1700) / 700) ** 2)) / n**1.2) for n in range(1, 11))
    return partials(hz, angle, reed) * fade(time, 0.8) * gate(time, 0.025, 0.06)


def whistle(hz: float, seconds: float) -> Signal:
    """Someone whistling, who slides up into each note."""
    time = sample_times(seconds + 0.03)
    angle = vibrato(hz, time, 0.012, 6) - phase(0.06 * hz * fade(time, 40))
    breath = 0.025 * noise(time, 0.8 * hz, 1.6 * hz)
    return (partials(hz, angle, ((1, 1), (2, 0.05))) + breath) * gate(time, 0.03, 0.07)


def fiddle(hz: float, seconds: float) -> Signal:
    """A muted fiddle with a slow attack."""
    time = sample_times(seconds + 0.25)
    body = ((n, (1 + 1 / (1 + ((n * hz - 1300) / 400) ** 2)) / n / (1 + (n * hz / 2200) ** 2)) for n in range(1, 15))
    tone = partials(hz, vibrato(hz, time, 0.006, 4.8), body) + 0.012 * noise(time, 900, 3000)
    return tone * gate(time, 0.2, 0.4)


def _ensemble(hz: float, seconds: float, brightness: float, attack: float) -> Signal:
    """Three sawtooth voices slightly out of tune with one another."""
    time = sample_times(seconds + attack)
    strengths = [(n, 1 / n / (1 + (n * hz / brightness) ** 2)) for n in range(1, 17) if n * hz < 4 * brightness]
    total = np.zeros_like(time)
    for offset, (detune, gain) in enumerate(((0.9965, 0.5), (1, 1), (1.0042, 0.5))):
        total += gain * partials(hz, 2 * np.pi * hz * detune * time + 2 * offset, strengths)
    return total * gate(time, attack, 1.5 * attack)


def strings(hz: float, seconds: float) -> Signal:
    return _ensemble(hz, seconds, brightness=1900, attack=0.18)


def dark_pad(hz: float, seconds: float) -> Signal:
    return _ensemble(hz, seconds, brightness=650, attack=0.7)


def brass(hz: float, seconds: float) -> Signal:
    return _ensemble(hz, seconds, brightness=2400, attack=0.018)


def saw_lead(hz: float, seconds: float) -> Signal:
    return _ensemble(hz, seconds, brightness=3400, attack=0.012)


def electric_piano(hz: float, seconds: float) -> Signal:
    return _struck(hz, seconds, ((1, 1, 1.5), (2, 0.5, 3), (3, 0.3, 5), (4, 0.15, 8), (5, 0.08, 10), (7, 0.07, 22)))


def marimba(hz: float, seconds: float) -> Signal:
    return _struck(hz, max(seconds, 0.4), ((1, 1, 7), (4, 0.35, 22), (9.9, 0.1, 60)))


def xylophone(hz: float, seconds: float) -> Signal:
    return _struck(hz, max(seconds, 0.2), ((1, 1, 14), (3, 0.45, 28), (6.1, 0.2, 60)))


def vibraphone(hz: float, seconds: float) -> Signal:
    tone = _struck(hz, seconds, ((1, 1, 1.3), (2, 0.06, 3), (4, 0.22, 5), (10, 0.04, 20)), release=0.5)
    return tone * (1 + 0.15 * np.cos(2 * np.pi * 4.4 * sample_times(seconds + 0.5)))


def celesta(hz: float, seconds: float) -> Signal:
    return _struck(hz, max(seconds, 0.6), ((1, 1, 3.5), (2, 0.2, 6), (3, 0.08, 9), (5.4, 0.07, 18)), release=0.3)


def steel_pan(hz: float, seconds: float) -> Signal:
    """A steel drum, whose overtones bloom just after it is struck."""
    time = sample_times(max(seconds, 0.3) + 0.15)
    bloom = ease(time / 0.035)
    modes = ((1, fade(time, 4)), (2.003, 0.8 * bloom * fade(time, 6)), (3.01, 0.35 * bloom * fade(time, 9)))
    return partials(hz, 2 * np.pi * hz * time, (*modes, (4.2, 0.15 * fade(time, 30)))) * gate(time, 0.004, 0.15)


def tower_bell(hz: float, seconds: float) -> Signal:
    modes = ((0.5, 0.4, 0.7), (1, 1, 0.9), (1.004, 0.4, 0.9), (1.19, 0.4, 1.3), (2, 0.5, 1.8), (3.01, 0.25, 3))
    return _struck(hz, max(seconds, 3), (*modes, (4.17, 0.15, 5)), release=1)


def harp(hz: float, seconds: float) -> Signal:
    return _struck(hz, seconds, _string_modes(pluck_at=0.27, decay=3, damping=2.2), release=0.45)


def harpsichord(hz: float, seconds: float) -> Signal:
    """Two strings an octave apart, plucked near their ends."""
    modes = _string_modes(pluck_at=0.08, decay=2.5, damping=0.7)
    return _struck(hz, seconds, modes, release=0.08) + 0.3 * _struck(2.002 * hz, seconds, modes, release=0.08)


def pizzicato(hz: float, seconds: float) -> Signal:
    return _struck(hz, max(seconds, 0.25), _string_modes(pluck_at=0.22, decay=10, damping=6))


def steel_guitar(hz: float, seconds: float) -> Signal:
    return _struck(hz, seconds, _string_modes(pluck_at=0.13, decay=0.9, damping=0.55), release=0.3)


def upright_bass(hz: float, seconds: float) -> Signal:
    """A bass that is plucked near the bridge for strong overtones, since a small speaker plays only those."""
    return _struck(hz, seconds, _string_modes(pluck_at=0.16, decay=2, damping=1.3), release=0.07)


def synth_bass(hz: float, seconds: float) -> Signal:
    return _struck(hz, seconds, [(n, 1 / n, 2 + 1.8 * n) for n in range(1, 21)], release=0.03)
