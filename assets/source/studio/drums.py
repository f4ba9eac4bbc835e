"""Percussion. Each takes an instrument's arguments and ignores those it has no use for."""

import numpy as np

from studio.signal import Signal, clock, fade, gate, noise, phase


def _skin(start: float, end: float, seconds: float) -> Signal:
    time = clock(seconds)
    angle = phase(end + (start - end) * fade(time, 35))
    tone: Signal = np.sin(angle) + 0.3 * np.sin(2.3 * angle) * fade(time, 25)
    return tone * fade(time, 4 / seconds) * gate(time, 0.002, 0.04)


def _hiss(low: float, high: float, seconds: float, attack: float = 0.002) -> Signal:
    time = clock(seconds)
    return noise(time, low, high) * fade(time, 5 / seconds) * gate(time, attack, seconds / 4)


def kick(_hz: float, _seconds: float) -> Signal:
    return _skin(190, 55, 0.18)


def tom(_hz: float, _seconds: float) -> Signal:
    return _skin(230, 131, 0.28)


def heartbeat(_hz: float, _seconds: float) -> Signal:
    return _skin(140, 62, 0.35) + 0.08 * _hiss(150, 500, 0.35)


def snare(_hz: float, _seconds: float) -> Signal:
    return _skin(300, 190, 0.17) + 0.5 * _hiss(1100, 6000, 0.17)


def brush(_hz: float, _seconds: float) -> Signal:
    return _hiss(900, 5000, 0.2, attack=0.008)


def hat(_hz: float, _seconds: float) -> Signal:
    return _hiss(6000, 10000, 0.06)


def open_hat(_hz: float, _seconds: float) -> Signal:
    return _hiss(5500, 10000, 0.22)


def shaker(_hz: float, _seconds: float) -> Signal:
    return _hiss(4000, 7500, 0.1, attack=0.018)


def cymbal(_hz: float, _seconds: float) -> Signal:
    return _hiss(3500, 8500, 1.5, attack=0.004)


def woodblock(_hz: float, _seconds: float) -> Signal:
    return _skin(1100, 1047, 0.06)


def tick(hz: float, _seconds: float) -> Signal:
    """A clock, which needs two notes to tick and tock."""
    return _skin(1.05 * hz, hz, 0.05) + 0.3 * _hiss(2 * hz, 5 * hz, 0.05)


def riser(_hz: float, seconds: float) -> Signal:
    """Noise that grows louder and brighter until its note ends."""
    time = clock(seconds)
    progress = time / seconds
    air = (1 - progress) * noise(time, 500, 1800) + progress * noise(time, 2500, 8000, seed=1)
    return air * progress**2 * gate(time, 0.01, 0.03)


def drip(hz: float, _seconds: float) -> Signal:
    """A drop of water, which rises to its note."""
    time = clock(0.16)
    return np.sin(phase(hz * (1 - 0.45 * fade(time, 70)))) * fade(time, 28) * gate(time, 0.003, 0.04)


def wind(hz: float, seconds: float) -> Signal:
    """A gust that swells and dies around its note."""
    time = clock(seconds)
    return noise(time, 0.9 * hz, 1.1 * hz, seed=round(hz)) * gate(time, seconds / 2, seconds / 2)
