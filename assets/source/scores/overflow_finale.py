"""Overflow's last 30 seconds: twenty bars that build up to a final chord when the time runs out."""

from dataclasses import replace

from studio import drums, instruments
from studio.score import Piece, Player, Section

from scores.overflow import (
    ANSWER,
    ARPEGGIO,
    BASS,
    COUNTER,
    CYMBAL,
    DUCK,
    GROOVE,
    KICK,
    LEAD,
    LIFT,
    OPEN_HAT,
    PULSE,
    QUACKS,
    RISER,
    RUNS,
    SNARE,
    STABS,
    STRINGS,
    TUNE,
    TUNE_AGAIN,
)

CLOCK = Player(drums.tick, -5, spread=0.6, reverb=0.15)
XYLOPHONE = Player(instruments.xylophone, -5, pan=0.6, reverb=0.3, transpose=12)

TICKING = Section(
    TUNE.chords,
    {**GROOVE, STABS: ". x . .", OPEN_HAT: ".", LEAD: TUNE.parts[LEAD], DUCK: QUACKS, CLOCK: "D6 A5 D6 A5"},
)

HURRY = Section(
    "Dm | Bb | Gm A7 | Dm",
    {
        **GROOVE,
        KICK: "x x x x",
        BASS: TUNE_AGAIN.parts[BASS],
        SNARE: ". x . x",
        CYMBAL: "x | . | . | .",
        LEAD: LIFT + ANSWER,
        RUNS: ARPEGGIO,
        CLOCK: "D6 A5 D6 A5",
    },
)

CLIMBING = """
    D5  . D5  A5  - . A5  . G5  . F5  G5  -  .  A5  .
    E5  . E5  C6  - . C6  . G5  . E5  G5  -  .  C6  .
    F5  . F5  C6  - . C6  . Bb5 . A5  Bb5 -  .  C6  .
    G5  . G5  D6  - . D6  . C6  . Bb5 C6  -  .  D6  .
    Bb5 . Bb5 D6  - . D6  . Bb5 . Bb5 D6  -  .  D6  .
    C6  . C6  E6  - . E6  . C6  . C6  E6  -  .  E6  .
    D6  . D6  E6  - . E6  . D6  . D6  E6  -  .  E6  .
    A5! . A5! .   C#6! . C#6! . E6! . E6! . G6! . E6! .
"""

CLIMB = Section(
    "Dm | C | F | Gm | Bb | C | Asus4 | A7",
    {
        **GROOVE,
        KICK: "x x x x | " * 6 + "x x x x x x x x | " * 2,
        BASS: "r o r o r o r o",
        PULSE: "1 2 3 4 1 2 3 4",
        STABS: "x . . x . . x . . . x . . . x . | " * 4 + "x x x x x x x x | " * 3 + "x! x! x! x! x! x! x! x!",
        STRINGS: "x | " * 4 + "x! | " * 4,
        SNARE: ". x . x | " * 4 + "x x x x | x? x x? x x? x x? x | " + "x x? " * 8 + "| " + "x " * 16,
        CYMBAL: "x | . | . | .",
        RISER: ". | . | . | . | x! | - | - | -",
        LEAD: CLIMBING,
        XYLOPHONE: CLIMBING,
        RUNS: ARPEGGIO,
        COUNTER: "F4 | G4 | A4 | Bb4 | D5 | E5 | E5 | G5",
        CLOCK: "D6 A5 D6 A5 D6 A5 D6 A5 | " * 4 + "D6! A5! D6! A5! D6! A5! D6! A5! | " * 4,
    },
)

# The chord is short, so that little of its tail wraps round to the start.
TIME_UP = Section(
    "D",
    {
        KICK: "x!",
        SNARE: "x!",
        CYMBAL: "x!",
        BASS: "r! . . .",
        STABS: "x! . . .",
        LEAD: "D6+F#6 . . .",
        DUCK: ". . . D4! . . . .",
    },
)


def transpose_up(section: Section) -> Section:
    """Return a section that is a whole tone higher, with every part in one layer."""
    parts = {replace(player, transpose=player.transpose + 2, layer=1): text for player, text in section.parts.items()}
    return replace(section, parts=parts)


PIECE = Piece(
    beats_per_minute=160,
    beats_per_bar=4,
    steps_per_beat=4,
    sections=[transpose_up(section) for section in (TICKING, HURRY, CLIMB, TIME_UP)],
    reverb_seconds=0.9,
    echo_steps=2,
    loudness=-21,
)
