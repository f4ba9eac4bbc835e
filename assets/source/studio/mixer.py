"""Mixes a piece. Any sound that runs past the end wraps round to the start, so the loop has no seam."""

import random
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np
from synth import note_frequency

from studio.score import Note, Piece, Player
from studio.signal import RATE, Signal, amplitude, band_pass, ease, fade, loudness, noise, sample_times

ECHO_REPEATS = 5
ECHO_FEEDBACK = 0.45


def _render_part(player: Player, notes: Iterable[Note], length: int) -> Signal:
    """Render one player's notes in stereo, at that player's level."""
    play = cache(player.instrument)
    rng = random.Random(0)
    stem = np.zeros((2, length))
    for index, note in enumerate(notes):
        tone = play(note_frequency(note.pitch), round(note.seconds, 4))
        # Slightly uneven volumes keep repeated notes from sounding mechanical.
        gain = note.velocity * (0.9 + 0.2 * rng.random())
        angle = (player.pan + player.spread * (-1) ** index + 1) * np.pi / 4
        panned = np.outer([gain * np.cos(angle), gain * np.sin(angle)], tone)
        start = round(note.start * RATE)
        unwrapped_length = min(len(tone), length - start)
        stem[:, start : start + unwrapped_length] += panned[:, :unwrapped_length]
        stem[:, : len(tone) - unwrapped_length] += panned[:, unwrapped_length:]
    return stem * amplitude(player.level - loudness(stem))


def _echo(send: Signal, seconds: float) -> Signal:
    """Return echoes that alternate between the left and the right channel."""
    filtered = band_pass(send, 300, 3500)
    repeats = np.zeros((2, len(send)))
    for repeat in range(ECHO_REPEATS):
        repeats[repeat % 2] += ECHO_FEEDBACK**repeat * np.roll(filtered, round((repeat + 1) * seconds * RATE))
    return repeats


def _reverb(send: Signal, seconds: float) -> Signal:
    """Return reverb that decays by 60 dB in `seconds`. The channels are uncorrelated, so they do not cancel in mono."""
    time = sample_times(seconds)
    decay = np.log(1000) / seconds
    sides = []
    for seed in (1, 2):
        body = noise(time, 220, 2200, seed) * fade(time, decay)
        air = noise(time, 2200, 7000, seed + 2) * fade(time, 2 * decay)
        response = (body + 0.8 * air) * ease((time - 0.012) / 0.02)
        sides.append(response / np.linalg.norm(response))
    return 0.4 * np.fft.irfft(np.fft.rfft(send) * np.fft.rfft(np.array(sides), len(send)), len(send))


def _mix(piece: Piece, layer: Iterable[Note]) -> Signal:
    length = round(piece.seconds * RATE)
    notes = defaultdict(list)
    for note in layer:
        notes[note.player].append(note)
    mix = np.zeros((2, length))
    echo_send = np.zeros(length)
    reverb_send = np.zeros(length)
    for player, part in notes.items():
        stem = _render_part(player, part, length)
        mono = stem.mean(axis=0)
        mix += stem
        echo_send += player.echo * mono
        reverb_send += player.reverb * mono
    echoes = _echo(echo_send, piece.echo_steps * piece.step_seconds)
    room = _reverb(reverb_send + 0.3 * echoes.mean(axis=0), piece.reverb_seconds)
    return band_pass(mix + echoes + room, 35, 14000)


def render(piece: Piece) -> dict[int, Signal]:
    """Return each layer by its number. The layers share one gain, so that their sum has the loudness of the piece."""
    notes = defaultdict(list)
    for note in piece.notes():
        notes[note.player.layer].append(note)
    layers = {number: _mix(piece, layer) for number, layer in notes.items()}
    gain = amplitude(piece.loudness - loudness(np.sum(list(layers.values()), axis=0)))
    return {number: gain * layer for number, layer in layers.items()}
