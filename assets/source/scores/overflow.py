"""Overflow: a dance in D minor, which suits the sound effects in F. Layers are added as the duck speeds up."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

KICK = Player(drums.kick, -3, reverb=0)
BASS = Player(instruments.synth_bass, -1, reverb=0, lowest="A1")
PULSE = Player(instruments.marimba, -5, spread=0.35, reverb=0.25, echo=0.25, lowest="A3")

STABS = Player(instruments.brass, -3, pan=-0.35, spread=0.4, reverb=0.3, lowest="A3", layer=2)
STRINGS = Player(instruments.strings, -6.5, spread=0.7, reverb=0.4, lowest="D4", layer=2)
SNARE = Player(drums.snare, -5.5, pan=0.1, reverb=0.3, layer=2)
HAT = Player(drums.hat, -17, pan=0.5, reverb=0.1, layer=2)
OPEN_HAT = Player(drums.open_hat, -15, pan=0.3, reverb=0.1, layer=2)
CYMBAL = Player(drums.cymbal, -13, spread=0.5, layer=2)
RISER = Player(drums.riser, -14, reverb=0.4, layer=2)

LEAD = Player(instruments.saw_lead, 0.5, reverb=0.3, echo=0.3, layer=3)

RUNS = Player(instruments.chip_pluck, -6, spread=0.85, echo=0.25, lowest="A4", layer=4)
COUNTER = Player(instruments.thin_lead, -5, pan=-0.55, reverb=0.35, layer=4)
DUCK = Player(instruments.duck, -3, pan=0.45, reverb=0.25, layer=4)

# The second and fourth bars leave a gap for the duck to answer in.
HOOK = """
    D5 . D5 A5 - . A5  . G5 . F5 G5 - . A5 .
    F5 - .  D5 - . Bb4 . D5 - -  -  . . .  .
    C5 . C5 A5 - . A5  . G5 . F5 G5 - . A5 .
    C6 - .  G5 - . E5  . G5 - -  -  . . .  .
"""
LIFT = """
    D5 . D5 A5  - . A5 . G5 . F5 G5 -   . A5 .
    F5 - .  Bb5 - . D6 . D6 - C6 .  Bb5 . A5 .
"""
QUESTION = """
    G5  . G5 D6 - . D6 . C6 . Bb5 C6 - . D6 .
    C#6 - .  A5 - . E5 . A5 - -   -  . . .  .
"""
ANSWER = """
    G5 . G5 D6 - . Bb5 . A5 . A5 E6 - . C#6 .
    D6 - .  A5 - . F5  . D5 - -  -  . . .   .
"""
QUACKS = ". | . . . . . . F4 F4 | . | . . . . . . G4 E4 | . | . | . | . . . . . . A4 A4"
ARPEGGIO = "1 2 3 4 2 3 4 5 3 4 5 6 5 4 3 2"
BACKBEAT = ". x . x | " * 7 + ". . . . x . . . . . x? x? x . x x"
FIRST_BEAT = "x | . | . | . | . | . | . | ."

GROOVE = {
    KICK: "x x x x | " * 7 + "x . x . x . x x?",
    BASS: "r? . r - . r? o . r? . r - . r? o . | r? . r - . r? o . r? . r - f . o f",
    PULSE: "1 . . 3 . . 2 . 1 . . 3 . . 4 . | 3 . . 2 . . 1 . 2 . . . . . 1? 2?",
    STABS: "x . . x . . x . . . x . . x? x .",
    SNARE: BACKBEAT,
    HAT: "x x? . x? x x? . x? x x? . x? x x? . x",
    OPEN_HAT: ". x . x . x . x",
    CYMBAL: FIRST_BEAT,
}

TUNE = Section(
    "Dm | Bb | F | C | Dm | Bb | Gm | A7",
    {**GROOVE, LEAD: HOOK + LIFT + QUESTION, RUNS: "1 2 3 1 2 3 4 3 1 2 3 1 2 3 4 5", DUCK: QUACKS},
)

TUNE_AGAIN = Section(
    "Dm | Bb | F | C | Dm | Bb | Gm A7 | Dm",
    {
        **GROOVE,
        BASS: "r? . o r r? . o r r? . o r r? . o f",
        PULSE: "1 . 3? 4 . 3? 2 . 1 . 3? 4 . 3? 5 . | 4 . 2? 3 . 2? 1 . 2 . . 3 . . 2? .",
        STRINGS: "x | " * 6 + "x x | x",
        LEAD: HOOK + LIFT + ANSWER,
        RUNS: ARPEGGIO,
        COUNTER: """
            F4 - A4 D5 | D5 -  Bb4 - | A4  - F4 A4 | G4 -  C5 -
            A4 - D5 F5 | D5 -  F5  D5 | Bb4 D5 C#5 A4 | F4 A4 F4 .
        """,
        DUCK: QUACKS,
    },
)

FLIGHT = Section(
    "Bb | C | Am7 | Dm | Gm7 | C | F | A7",
    {
        KICK: "x x x x",
        BASS: "r - - r - - o - r - - r - - f -",
        PULSE: "1 2 3 4 3 2 3 2 | 4 3 2 3 1 2 3 .",
        STRINGS: "x!",
        STABS: ". | " * 4 + ". x . x . x . x | " * 4,
        SNARE: ". . x . | " * 4 + ". x . x | " * 3 + ". . x . . x? x x",
        HAT: "x? x x? x x? x x? x",
        CYMBAL: FIRST_BEAT,
        LEAD: """
            F5 - -  Bb5 -  - D6  - | E6 - - D6  C6  - G5 -
            E5 - -  A5  -  - C6  - | D6 - - C6  A5  - F5 -
            D5 - -  G5  -  - Bb5 - | C6 - - Bb5 G5  - E5 -
            F5 - A5 -   C6 - F6  - | E6 - - -   C#6 - A5 .
        """,
        RUNS: "6 5 4 3 5 4 3 2 4 3 2 1 2 3 4 5",
        COUNTER: """
            D5  - Bb4 F4 | G4 - C5 E5 | C5 - A4 E4 | F4  - A4 D5
            Bb4 - G4  D4 | E4 - G4 C5 | A4 - F4 A4 | C#5 - E5 G5
        """,
    },
)

BREAK = Section(
    "Dm | Dm | Bb C | Asus4 A7",
    {
        KICK: "x . . x . . x . . . . . . . . . | " * 2 + "x x x x | x . x . x x x x",
        BASS: "r - . r - . o - . . f . t . r . | " * 2 + "r o r o r o r o | r o r o r o f o",
        PULSE: ". . . . . . . . 4 . 3 2 . . 1 . | " * 2 + "1 2 3 4 1 2 3 4 | 1 2 3 4 2 3 4 5",
        STABS: "x . . x . . x - . . . . . . . . | " * 2 + "x . x . x . x . | x x x x x x x! .",
        SNARE: ". . . x | . . . x | x? x? x? x? x? x? x x | x? x? x? x? x? x? x? x? x x x x x x x! .",
        HAT: ". x . x . x . x",
        RISER: ". | . | x | -",
        LEAD: """
            D5 . D5 A5  - . A5  . .  . .  .  . . .  .
            F5 . F5 D6  - . D6  . .  . .  .  . . .  .
            F5 . F5 Bb5 - . Bb5 . G5 . G5 C6 - . C6 .
            A5 . A5 D6  - . D6  . E6 - -  -  - - .  .
        """,
        RUNS: ". | . | 1 2 3 4 2 3 4 5 1 2 3 4 2 3 4 5 | 2 3 4 5 3 4 5 6 3 4 5 6 5 6 7 8",
        DUCK: ". . . . . . . . D4 . D4 A4 - . A4 . | . . . . . . . . A4 . A4 F4 - . D4 . | . | .",
    },
)

PIECE = Piece(
    beats_per_minute=140,
    beats_per_bar=4,
    steps_per_beat=4,
    sections=(TUNE, TUNE_AGAIN, FLIGHT, BREAK),
    reverb_seconds=1.1,
    echo_steps=3,
    loudness=-22,
)
