"""Parses the text notation that the scores are written in.

A bar ends at `|` or at the end of a line, and its tokens all have the same length. `-` holds the previous note, `.` is
a rest, and any other token plays a note. A token may join several notes with `+`, and may end in `!` for an accent
or `?` for a soft note.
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
VELOCITIES = {"!": 1.3, "?": 0.55}


@dataclass(frozen=True)
class Token:
    text: str
    step: int
    steps: int
    velocity: float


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
        """Return the chord's notes within the octave above `lowest`, so that changes of chord have no large leaps."""
        return sorted(lowest + (self.root + interval - lowest) % 12 for interval in self.intervals)

    def pitches(self, symbol: str, lowest: int) -> list[int]:
        """Return the MIDI notes that a symbol stands for while this chord plays.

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
    """Yield the tokens of `text` that play a note. The text repeats until it fills `bar_count` bars."""
    written = bars(text)
    if bar_count % len(written):
        raise ValueError(f"{len(written)} bars do not fill {bar_count}: {text}")
    sounding = None
    for number, bar in enumerate(written * (bar_count // len(written))):
        steps, remainder = divmod(steps_per_bar, len(bar))
        if remainder:
            raise ValueError(f"{len(bar)} tokens do not fill {steps_per_bar} steps: {' '.join(bar)}")
        for index, word in enumerate(bar):
            if word == "-":
                sounding = sounding and replace(sounding, steps=sounding.steps + steps)
                continue
            if sounding:
                yield sounding
            step = number * steps_per_bar + index * steps
            sounding = None if word == "." else Token(word.rstrip("!?"), step, steps, VELOCITIES.get(word[-1], 1))
    if sounding:
        yield sounding
