"""Duck-Man: a bouncy chase in F. The melody is pitched above the sound of eating dots, so that both can be heard."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

LEAD = Player(instruments.chip_lead, 0, pan=-0.05, reverb=0.3, echo=0.3)
WHISTLE = Player(instruments.flute, -0.5, pan=0.1, reverb=0.35, echo=0.25)
XYLOPHONE = Player(instruments.xylophone, -8, pan=0.7, reverb=0.3, transpose=12)
DUCK = Player(instruments.duck, -2, pan=0.4, reverb=0.25)
STABS = Player(instruments.brass, -7, pan=-0.65, spread=0.3, reverb=0.3, lowest="A3")
RUNS = Player(instruments.chip_pluck, -9, spread=0.85, echo=0.2, lowest="F4")
STRINGS = Player(instruments.strings, -10, spread=0.75, reverb=0.4, lowest="A3")
BASS = Player(instruments.synth_bass, -3, reverb=0, lowest="C2")
KICK = Player(drums.kick, -7, reverb=0)
SNARE = Player(drums.snare, -9, pan=0.1, reverb=0.25)
HAT = Player(drums.hat, -17, pan=0.55, reverb=0.1)
BLOCK = Player(drums.woodblock, -16, spread=0.7)
CYMBAL = Player(drums.cymbal, -15, spread=0.5)

OPENING = """
    C5 . F5 .  A5 .  G5 F5 .  C5 .   D5 F5 - . .
    A5 . A5 G5 .  F5 G5 .  E5 -  C#5 .  A4 - . .
    D5 . F5 .  A5 .  G5 F5 .  D5 .   E5 F5 - . .
    C6 . C6 A5 .  F5 G5 .  A5 -  Eb5 -  -  - . .
"""
QUESTION = """
    D5 . F5 .  Bb5 - .  A5 Bb5 . D6  .  Bb5 . F5 .
    A5 - .  F5 .   . C5 .  D5  . F#5 .  A5  - C6 .
    B5 - .  G5 .   . D5 .  F5  . E5  F5 G5  . A5 .
    G5 - .  E5 .   . C5 .  .   . .   .  .   . .  .
"""
ANSWER = """
    D5  . F5 .  Bb5 - .  C6 Db6 - C6  . Bb5 . F5 .
    A5  - .  F5 .   . C5 .  D5  . F#5 . A5  - C6 .
    Bb5 - .  G5 .   . D5 .  E5  . G5  . C6  . E5 .
    F5  - .  C5 .   . F5 .  .   . .   . .   . .  .
"""
BACKBEAT = ". x . x | " * 7 + ". . . . x . . . . . x? x? x . x x"
FIRST_BEAT = "x | . | . | . | . | . | . | ."

RHYTHM = {
    STABS: ". . x . . . x . . . x . . . x .",
    BASS: "r - . . o . f . r - . r o . f .",
    KICK: "x . x . | x . . . x x? . .",
    SNARE: BACKBEAT,
    HAT: "x? . x . x? . x x? x? . x . x? . x x?",
}

TUNE = Section(
    "F | F A7 | Dm | F7 | Bb | F D7 | G7 | C7",
    {
        **RHYTHM,
        LEAD: OPENING + QUESTION,
        DUCK: ". | " * 7 + ". . . . . . . . . . G4 . E4 . C4 .",
        CYMBAL: FIRST_BEAT,
    },
)

TUNE_AGAIN = Section(
    "F | F A7 | Dm | F7 | Bb Bbm | F D7 | Gm7 C7 | F",
    {
        **RHYTHM,
        LEAD: OPENING + ANSWER,
        XYLOPHONE: OPENING + ANSWER,
        RUNS: ". 1 . 2 . 3 . 2 . 1 . 2 . 3 . 4",
        DUCK: ". | " * 7 + ". . . . . . . . . . C4 . F4 . A4 .",
    },
)

FLIGHT = Section(
    "Dm | Bb | C | Am7 | Bb | Gm7 | Em7b5 | A7",
    {
        WHISTLE: """
            A5  - - F5 - - D5  E5 | F5  - -  D5 -   - Bb4 -
            G5  - - E5 - - C5  D5 | E5  - G5 -  A5  - -   .
            Bb5 - - F5 - - D5  F5 | Bb5 - A5 -  G5  - F5  -
            G5  - - E5 - - Bb5 -  | A5  - -  -  C#5 - E5  -
        """,
        RUNS: "1 2 3 4 3 2 1 2 3 4 5 4 3 2 3 2",
        STRINGS: "x",
        BASS: "r - . r - . o f",
        KICK: "x . . x . . . .",
        SNARE: ". . x . | " * 7 + ". . . . x . . . x . x? . x x? x x",
        HAT: "x x? x x? x x? x x?",
        CYMBAL: FIRST_BEAT,
    },
)

TAUNTS = Section(
    "Bb7 | F7 | Bb7 | F7 | Db | Eb | Csus4 | C7",
    {
        DUCK: """
            Bb4 . Bb4 . Ab4 . F4 Ab4 . Bb4 - . . . .  . | .
            D5  . D5  . Bb4 . F4 Ab4 . Bb4 - . F4 . . . | .
            . | . | . | . . . . . . . . C4 . E4 . G4 . Bb4 .
        """,
        LEAD: """
            . | F5 . F5 . Eb5 . C5 Eb5 . F5 - . A5 . . .
            . | A5 . A5 . F5  . C5 Eb5 . F5 - . C6 . . .
            Db5 . F5 . Ab5 . F5  Ab5 . Db6 - . Ab5 - . .
            Eb5 . G5 . Bb5 . G5  Bb5 . Eb6 - . Bb5 - . .
            C6  - .  G5 .  . F5  .   G5 .  C6 . F5 . G5 .
            E5  - .  G5 .  . C6  -   .  .  .  . .  . .  .
        """,
        STABS: "x . . x . . x . . . . . . . . .",
        STRINGS: ". | . | . | . | x | x | x | x .",
        BASS: "r - . r . . r . . . t . f . o .",
        BLOCK: ". . . . . . . . x . x x? . x x .",
        KICK: "x . . x . . x . . . . . . . . . | " * 4 + "x x x x | " * 4,
        SNARE: BACKBEAT,
        HAT: ". x . x . x . x",
    },
)

PIECE = Piece(
    beats_per_minute=136,
    beats_per_bar=4,
    steps_per_beat=4,
    swing=0.1,
    sections=(TUNE, TUNE_AGAIN, FLIGHT, TAUNTS),
    reverb_seconds=1.0,
    echo_steps=3,
)
