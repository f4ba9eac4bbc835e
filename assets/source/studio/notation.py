"""Reads note text.

Bars end at `|` or at the end of a line, and a bar's tokens share it equally: `-` holds, `.` rests and anything
else sounds. A token may join several with `+`, and may end in `!` for an accent or `?` for a soft stroke.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from synth import SEMITONES, note_number

# Semitones above the root.
CHORD_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "sus4": (0, 5, 7),
}
STRESSES = {"!": 1.3, "?": 0.55}


@dataclass(frozen=True)
class Token:
    text: str
    step: int
    steps: int
    stress: float


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    @staticmethod
    def named(name: str) -> "Chord":
        match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
        if match is None or match[2] not in CHORD_KINDS:
            raise ValueError(f"unknown chord {name}")
        return Chord(note_number(f"{match[1]}0") % 12, CHORD_KINDS[match[2]])

    def voicing(self, lowest: int) -> list[int]:
        """The chord within the octave above `lowest`, which keeps its voices from leaping between chords."""
        return sorted(lowest + (self.root + interval - lowest) % 12 for interval in self.intervals)

    def pitches(self, symbol: str, lowest: int) -> list[int]:
        """What a symbol means over this chord.

        `C4` is that note and `x` the whole voicing. `1`, `2`, `3`... climb the voicing into higher octaves.
        `r`, `t`, `f` and `o` are the root, third, fifth and octave.
        """
        if symbol[0] in SEMITONES:
            return [note_number(symbol)]
        voicing = self.voicing(lowest)
        if symbol == "x":
            return voicing
        if symbol.isdigit():
            octave, index = divmod(int(symbol) - 1, len(voicing))
            return [voicing[index] + 12 * octave]
        degrees = {"r": 0, "t": self.intervals[1], "f": self.intervals[2], "o": 12}
        return [lowest + (self.root - lowest) % 12 + degrees[symbol]]


def bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def tokens(text: str, steps_per_bar: int, bar_count: int) -> Iterator[Token]:
    """The sounding tokens of `text`, which repeats until it fills `bar_count` bars."""
    written = bars(text)
    if bar_count % len(written):
        raise ValueError(f"{len(written)} bars do not fill {bar_count}: {text}")
    sounding = None
    for number, bar in enumerate(written * (bar_count // len(written))):
        steps, spare = divmod(steps_per_bar, len(bar))
        if spare:
            raise ValueError(f"{len(bar)} tokens do not fill {steps_per_bar} steps: {' '.join(bar)}")
        for index, word in enumerate(bar):
            if word == "-":
                sounding = sounding and replace(sounding, steps=sounding.steps + steps)
                continue
            if sounding:
                yield sounding
            step = number * steps_per_bar + index * steps
            sounding = None if word == "." else Token(word.rstrip("!?"), step, steps, STRESSES.get(word[-1], 1))
    if sounding:
        yield sounding
