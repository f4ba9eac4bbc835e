"""Oscillators, envelopes and filters that work on whole arrays."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32000
# No partial is above this frequency, so that the game can speed a piece up without aliasing.
CUTOFF_HZ = 11000.0

# A signal is one channel of samples, or two channels as rows.
Signal = NDArray[np.float64]
# An instrument plays a frequency for a number of seconds. The sound may ring for longer than that.
Instrument = Callable[[float, float], Signal]


def sample_times(seconds: float) -> Signal:
    """Return the time of each sample, in seconds."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ease(progress: Signal) -> Signal:
    """Rise smoothly as `progress` goes from 0 to 1."""
    clipped: Signal = np.clip(progress, 0, 1)
    return clipped * clipped * (3 - 2 * clipped)


def fade(time: Signal, rate: float) -> Signal:
    """Return an envelope that decays exponentially."""
    return np.exp(-rate * time)


def gate(time: Signal, attack: float, release: float) -> Signal:
    """Return an envelope that starts and ends at zero, so that a note cannot click."""
    return ease(time / attack) * ease((time[-1] - time) / release)


def phase(hz: Signal) -> Signal:
    return np.cumsum(hz) * (2 * np.pi / RATE)


def vibrato(hz: float, time: Signal, depth: float, speed: float = 5.5) -> Signal:
    """Return the phase of a note that starts at a steady pitch and then gains vibrato."""
    return phase(hz * (1 + depth * ease((time - 0.12) / 0.3) * np.sin(2 * np.pi * speed * time)))


def partials(hz: float, angle: Signal, strengths: Iterable[tuple[float, Signal | float]]) -> Signal:
    """Sum sines given as (multiple of `hz`, strength), leaving out those above the cutoff."""
    total = np.zeros_like(angle)
    for ratio, strength in strengths:
        if ratio * hz < CUTOFF_HZ:
            total += strength * (1 - (ratio * hz / CUTOFF_HZ) ** 2) * np.sin(ratio * angle)
    return total


def band_pass(signal: Signal, low: float, high: float) -> Signal:
    """Filter as if the signal repeated, so that a loop stays seamless."""
    count = signal.shape[-1]
    hz = np.fft.rfftfreq(count, 1 / RATE)
    response = (hz / low) ** 2 / np.sqrt((1 + (hz / low) ** 4) * (1 + (hz / high) ** 4) * (1 + (hz / CUTOFF_HZ) ** 24))
    return np.fft.irfft(np.fft.rfft(signal) * response, count)


def noise(time: Signal, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise whose RMS is 1."""
    # NumPy promises that this generator's numbers will never change.
    band = band_pass(np.random.RandomState(seed).standard_normal(len(time)), low, high)
    return band / float(np.std(band))


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(signal: Signal) -> float:
    """The mean level in dBFS while the signal sounds, weighted roughly as ITU-R BS.1770 does."""
    size = round(0.4 * RATE)
    blocks = signal[:, : signal.shape[1] // size * size].reshape(len(signal), -1, size)
    hz = np.fft.rfftfreq(size, 1 / RATE)
    weight = hz**2 / (hz**2 + 60**2) * (1 + 1.5 * hz**4 / (hz**4 + 1600**4))
    power = (np.abs(np.fft.rfft(blocks)) ** 2 * weight).sum(axis=2).mean(axis=0) * 2 / size**2
    return float(10 * np.log10(power[power > power.max() / 30].mean()))
