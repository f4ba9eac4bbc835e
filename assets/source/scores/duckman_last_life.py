"""Duck-Man's last life: the main tune in F minor, over a fast bass line and a ticking clock."""

from dataclasses import replace

from studio import drums, instruments
from studio.score import Player, Section

from scores import duckman
from scores.duckman import BACKBEAT, CYMBAL, FIRST_BEAT, HAT, KICK, SNARE

LEAD = Player(instruments.thin_lead, 0, pan=0.05, reverb=0.3, echo=0.28)
HORN = Player(instruments.brass, -1.5, pan=-0.25, reverb=0.4)
SHADOW = Player(instruments.brass, -7, pan=-0.5, reverb=0.3, transpose=-12)
ALARM = Player(instruments.celesta, -11, spread=0.7, reverb=0.4)
SHIVER = Player(instruments.pizzicato, -8, spread=0.7, reverb=0.3, lowest="F3")
STRINGS = Player(instruments.strings, -9, spread=0.75, reverb=0.5, lowest="Ab3")
BASS = Player(instruments.synth_bass, -2.5, reverb=0, lowest="Db2")
CLOCK = Player(drums.woodblock, -15, spread=0.65)
TOM = Player(drums.tom, -9, spread=0.4, reverb=0.3)

OPENING = """
    C5  . F5  .   Ab5 .  G5 F5 .  C5  .   Db5 F5  - . .
    Ab5 . Ab5 G5  .   F5 G5 .  E5 -   Db5 .   C5  - . .
    Db5 . F5  .   Ab5 .  G5 F5 .  Db5 .   Eb5 F5  - . .
    C6  . C6  A5  .   F5 Gb5 . A5 -   Eb5 -   -   - . .
"""
QUESTION = """
    Db5 . F5 .  Bb5 - .  A5 Bb5 . Db6 .  Bb5 . F5  .
    Ab5 - .  F5 .   . C5 .  Db5 . F5  .  Ab5 - B5  .
    B5  - .  G5 .   . D5 .  F5  . E5  F5 G5  . Ab5 .
    G5  - .  E5 .   . C5 .  .   . .   .  .   . .   .
"""
ANSWER = """
    Db5 . F5 .  Bb5 - .   C6 Db6 - C6 . Bb5 . Gb5 .
    Ab5 - .  F5 .   . C5  .  Db5 . F5 . Ab5 - B5  .
    Bb5 - .  G5 .   . Db5 .  E5  . G5 . C6  . E5  .
    F5  - .  C5 .   . F5  .  .   . .  . .   . .   .
"""
PULSE = "r! . r r r . r r r! . r r r . o r"
HEARTBEAT = "x . x? . . . . . x . x? . . . . ."
TICKING = "x x? x x? x x? x x?"
TOM_FILL = ". | " * 7 + ". . . . . . . . x . x x? x . x x"

TUNE = Section(
    "Fm | Fm C7 | Db | F7 | Bbm | Fm Db7 | G7 | C7",
    {
        LEAD: OPENING + QUESTION,
        STRINGS: "x | x x | x | x | x | x x | x | x",
        BASS: PULSE,
        KICK: HEARTBEAT,
        CLOCK: TICKING,
        TOM: TOM_FILL,
        CYMBAL: FIRST_BEAT,
    },
)

TUNE_AGAIN = Section(
    "Fm | Fm C7 | Db | F7 | Bbm Gb | Fm Db7 | Gm7b5 C7 | Fm",
    {
        LEAD: OPENING + ANSWER,
        SHADOW: OPENING + ANSWER,
        SHIVER: "3! 1 2 3! 1 2 3! 1 3! 1 2 3! 1 2 4! 2",
        BASS: PULSE,
        KICK: HEARTBEAT,
        SNARE: BACKBEAT,
        HAT: "x x? x? x? x x? x? x? x x? x? x? x x? x? x?",
    },
)

FLIGHT = Section(
    "Db | Bbm | Cm | Fm | Bbm | Gb | Gm7b5 | C7",
    {
        HORN: """
            Ab5 - - F5  - - Db5 Eb5 | F5  - -   Db5 -   - Bb4 -
            G5  - - Eb5 - - C5  Eb5 | F5  - G5  -   Ab5 - -   .
            Bb5 - - F5  - - Db5 F5  | Bb5 - Ab5 -   Gb5 - F5  -
            G5  - - Db5 - - Bb5 -   | G5  - -   -   C5  - E5  -
        """,
        SHIVER: "1! 2 3 4 3! 2 1 2 3! 4 5 4 3! 2 3 2",
        STRINGS: "x",
        BASS: "r! r r r! r r o! r",
        KICK: "x . . x . . x .",
        SNARE: ". . x .",
        HAT: TICKING,
        TOM: TOM_FILL,
        CYMBAL: FIRST_BEAT,
    },
)

CORNERED = Section(
    "Bbm7 | Fm7 | Bbm7 | Fm7 | Db | Ddim7 | Csus4 | C7",
    {
        HORN: """
            Bb4 . Bb4 . Ab4 . F4 Ab4 . Bb4 - . .  . . . | .
            Db5 . Db5 . Bb4 . F4 Ab4 . Bb4 - . F4 . . . | .
            . | . | . | .
        """,
        LEAD: """
            . | F5  . F5  . Eb5 . C5 Eb5 . F5 - . Ab5 . . .
            . | Ab5 . Ab5 . F5  . C5 Eb5 . F5 - . C6  . . .
            Db5 . F5 .  Ab5 . F5 Ab5 .  Db6 -  . Ab5 - .  .
            D5  . F5 .  Ab5 . F5 Ab5 .  D6  -  . B5  - .  .
            C6  - .  G5 .   . F5 .   G5 .   C6 . F5  . G5 .
            E5  - .  G5 .   . C6 -   .  .   .  . .   . .  .
        """,
        ALARM: ". . . . Db6 C6 Db6 C6 | . | . . . . Db6 C6 Db6 C6 | . | . | . | . | . . . . Db6 C6 Db6 C6",
        STRINGS: "x? | x? | x? | x? | x | x | x! | x!",
        BASS: PULSE,
        KICK: f"{HEARTBEAT} | " * 4 + "x x x x | " * 4,
        SNARE: ". | . | . | . | . x . x | . x . x | x? x? x? x? x x x x | x? x? x? x? x? x? x? x? x x? x x? x x x x",
        CLOCK: TICKING,
    },
)

PIECE = replace(duckman.PIECE, swing=0, sections=(TUNE, TUNE_AGAIN, FLIGHT, CORNERED), reverb_seconds=1.4)
