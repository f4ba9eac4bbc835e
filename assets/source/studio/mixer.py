"""Mixes a piece. Every step treats time as a circle, so tails wrap round and the loop has no seam."""

import random
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np
from synth import note_frequency

from studio.score import Note, Piece, Player
from studio.signal import RATE, Signal, amplitude, band_pass, clock, ease, fade, loudness, noise

ECHO_REPEATS = 5
ECHO_FEEDBACK = 0.45


def _perform(player: Player, notes: Iterable[Note], length: int) -> Signal:
    play = cache(player.instrument)
    touch = random.Random(0)
    stem = np.zeros((2, length))
    for index, note in enumerate(notes):
        tone = play(note_frequency(note.pitch), round(note.seconds, 4))
        # Slightly uneven strokes keep repeated notes from sounding mechanical.
        gain = note.stress * (0.9 + 0.2 * touch.random())
        angle = (player.pan + player.spread * (-1) ** index + 1) * np.pi / 4
        panned = np.outer([gain * np.cos(angle), gain * np.sin(angle)], tone)
        start = round(note.start * RATE)
        fits = min(len(tone), length - start)
        stem[:, start : start + fits] += panned[:, :fits]
        stem[:, : len(tone) - fits] += panned[:, fits:]
    return stem * amplitude(player.level - loudness(stem))


def _echo(send: Signal, seconds: float) -> Signal:
    """Repeats that bounce from side to side."""
    dulled = band_pass(send, 300, 3500)
    repeats = np.zeros((2, len(send)))
    for repeat in range(ECHO_REPEATS):
        repeats[repeat % 2] += ECHO_FEEDBACK**repeat * np.roll(dulled, round((repeat + 1) * seconds * RATE))
    return repeats


def _reverb(send: Signal, seconds: float) -> Signal:
    """A room that dies by 60 dB in `seconds`. Its two sides are unrelated, so they do not cancel in mono."""
    time = clock(seconds)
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
        stem = _perform(player, part, length)
        mono = stem.mean(axis=0)
        mix += stem
        echo_send += player.echo * mono
        reverb_send += player.reverb * mono
    echoes = _echo(echo_send, piece.echo_steps * piece.step_seconds)
    room = _reverb(reverb_send + 0.3 * echoes.mean(axis=0), piece.reverb_seconds)
    return band_pass(mix + echoes + room, 35, 14000)


def render(piece: Piece) -> dict[int, Signal]:
    """Each layer by its number. They share one gain, so that their sum is the whole piece at its loudness."""
    notes = defaultdict(list)
    for note in piece.notes():
        notes[note.player.layer].append(note)
    layers = {number: _mix(piece, layer) for number, layer in notes.items()}
    gain = amplitude(piece.loudness - loudness(np.sum(list(layers.values()), axis=0)))
    return {number: gain * layer for number, layer in layers.items()}
