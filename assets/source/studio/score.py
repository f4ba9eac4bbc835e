"""The types that a score is written with, and their conversion to a list of notes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from synth import note_number, step_time

from studio.notation import Chord, bars, tokens
from studio.signal import Instrument


@dataclass(frozen=True)
class Player:
    """One member of the band: an instrument and its mixer settings."""

    instrument: Instrument
    # The loudness in dB while playing, relative to the other players.
    level: float
    # The stereo position, from -1 on the left to 1 on the right.
    pan: float = 0
    # How far successive notes alternate to either side of `pan`.
    spread: float = 0
    reverb: float = 0.2
    echo: float = 0
    # Chords and their roots are played from this note upwards.
    lowest: str = "C4"
    transpose: int = 0
    # Each layer of a piece is written to its own file, and the game mixes the layers.
    layer: int = 1


@dataclass(frozen=True)
class Section:
    """A chord progression, and the notation that each player plays over it."""

    chords: str
    parts: Mapping[Player, str]


@dataclass(frozen=True)
class Note:
    player: Player
    pitch: int
    start: float
    seconds: float
    velocity: float


@dataclass(frozen=True)
class Piece:
    """A whole tune, which loops."""

    beats_per_minute: float
    beats_per_bar: int
    steps_per_beat: int
    sections: Sequence[Section]
    reverb_seconds: float
    echo_steps: int
    swing: float = 0
    # The loudness in dBFS. At the default volumes, this value is 6 dB below the frequent sound effects.
    loudness: float = -23

    @property
    def step_seconds(self) -> float:
        return 60 / self.beats_per_minute / self.steps_per_beat

    @property
    def steps_per_bar(self) -> int:
        return self.beats_per_bar * self.steps_per_beat

    @property
    def seconds(self) -> float:
        return sum(len(bars(section.chords)) for section in self.sections) * self.steps_per_bar * self.step_seconds

    def notes(self) -> Iterator[Note]:
        first_step = 0
        for section in self.sections:
            yield from self._section_notes(section, first_step)
            first_step += len(bars(section.chords)) * self.steps_per_bar

    def _section_notes(self, section: Section, first_step: int) -> Iterator[Note]:
        bar_count = len(bars(section.chords))
        changes = tokens(section.chords, self.steps_per_bar, bar_count)
        chord_at_step = [Chord.named(change.text) for change in changes for _ in range(change.steps)]
        for player, text in section.parts.items():
            for token in tokens(text, self.steps_per_bar, bar_count):
                start = step_time(first_step + token.step, self.step_seconds, self.swing)
                end = step_time(first_step + token.step + token.steps, self.step_seconds, self.swing)
                for symbol in token.text.split("+"):
                    for pitch in chord_at_step[token.step].pitches(symbol, note_number(player.lowest)):
                        yield Note(player, pitch + player.transpose, start, end - start, token.velocity)
