"""Percussion. Each function takes the same arguments as an instrument, and ignores those that it does not need."""

from collections.abc import Iterable

import numpy as np

from studio.signal import Signal, fade, gate, noise, phase, sample_times


def _drum_head(start: float, end: float, seconds: float) -> Signal:
    time = sample_times(seconds)
    angle = phase(end + (start - end) * fade(time, 35))
    tone: Signal = np.sin(angle) + 0.3 * np.sin(2.3 * angle) * fade(time, 25)
    return tone * fade(time, 4 / seconds) * gate(time, 0.002, 0.04)


def _hiss(low: float, high: float, seconds: float, attack: float = 0.002) -> Signal:
    time = sample_times(seconds)
    return noise(time, low, high) * fade(time, 5 / seconds) * gate(time, attack, seconds / 4)


def kick(_hz: float, _seconds: float) -> Signal:
    return _drum_head(190, 55, 0.18)


def tom(_hz: float, _seconds: float) -> Signal:
    return _drum_head(230, 131, 0.28)


def heartbeat(_hz: float, _seconds: float) -> Signal:
    return _drum_head(140, 62, 0.35) + 0.08 * _hiss(150, 500, 0.35)


def snare(_hz: float, _seconds: float) -> Signal:
    return _drum_head(300, 190, 0.17) + 0.5 * _hiss(1100, 6000, 0.17)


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


def _metal(pitches: Iterable[float], seconds: float) -> Signal:
    time = sample_times(seconds)
    ring: Signal = np.mean([np.sin(2 * np.pi * hz * time) for hz in pitches], axis=0)
    return ring * fade(time, 5 / seconds) * gate(time, 0.002, seconds / 4)


def sleigh_bells(_hz: float, _seconds: float) -> Signal:
    shake = _metal((2640, 3170, 4430, 5270, 5920, 6890), 0.22) + 0.15 * _hiss(5000, 8500, 0.22, attack=0.008)
    return shake * (1 + 0.5 * np.sin(2 * np.pi * 38 * sample_times(0.22)))


def anvil(hz: float, _seconds: float) -> Signal:
    return _metal((hz, 2.76 * hz, 4.07 * hz, 5.4 * hz), 0.2) + 0.1 * _hiss(1500, 5000, 0.2)


def woodblock(_hz: float, _seconds: float) -> Signal:
    return _drum_head(1100, 1047, 0.06)


def tick(hz: float, _seconds: float) -> Signal:
    """A clock. Play it at two different pitches for the tick and the tock."""
    return _drum_head(1.05 * hz, hz, 0.05) + 0.3 * _hiss(2 * hz, 5 * hz, 0.05)


def riser(_hz: float, seconds: float) -> Signal:
    """Noise that grows louder and brighter until its note ends."""
    time = sample_times(seconds)
    progress = time / seconds
    air = (1 - progress) * noise(time, 500, 1800) + progress * noise(time, 2500, 8000, seed=1)
    return air * progress**2 * gate(time, 0.01, 0.03)


def drip(hz: float, _seconds: float) -> Signal:
    """A drop of water, whose pitch rises to the given note."""
    time = sample_times(0.16)
    return np.sin(phase(hz * (1 - 0.45 * fade(time, 70)))) * fade(time, 28) * gate(time, 0.003, 0.04)


def wind(hz: float, seconds: float) -> Signal:
    """A gust of noise around the given pitch, which swells and then fades."""
    time = sample_times(seconds)
    return noise(time, 0.9 * hz, 1.1 * hz, seed=round(hz)) * gate(time, seconds / 2, seconds / 2)
