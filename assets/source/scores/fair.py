"""Comma Fair: a steam-organ waltz in F, with a middle section in D minor."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

CALLIOPE = Player(instruments.calliope, 0, pan=-0.1, reverb=0.3)
GLOCKENSPIEL = Player(instruments.celesta, -9, pan=0.55, reverb=0.35, lowest="F5", transpose=12)
XYLOPHONE = Player(instruments.xylophone, -6, pan=0.55, reverb=0.3)
CLARINET = Player(instruments.clarinet, -0.5, pan=0.15, reverb=0.3)
TROMBONE = Player(instruments.brass, -7, pan=0.4, reverb=0.25)
PIPES = Player(instruments.calliope, -7, pan=-0.5, spread=0.25, lowest="A3")
DUCK = Player(instruments.duck, -5, pan=-0.5, reverb=0.3)
TUBA = Player(instruments.brass, -3.5, reverb=0.05, lowest="A1")
KICK = Player(drums.kick, -12, reverb=0)
SNARE = Player(drums.brush, -17, pan=0.3)
CYMBAL = Player(drums.cymbal, -19, spread=0.5)

OPENING = """
    C5 - F5 - A5 - | C6  - - B5 C6  - | A5 - G#5 A5 F5 - | G5 - - - E5 .
    C5 - E5 - G5 - | Bb5 - - A5 Bb5 - | G5 - F#5 G5 E5 - | A5 - - - F5 .
"""
ANSWER = """
    C5 -  F5 - A5 - | Eb6 -  -  D6 C6 - | D6 -  Bb5 - F5  -  | Db6 - - C6 Bb5 -
    A5 C6 A5 - F5 - | G5  B5 G5 -  D5 - | E5 G5 C6  - Bb5 G5 | F5  - - -  .   .
"""
BAND = {
    PIPES: ". . x . x .",
    TUBA: "r . . | f . .",
    KICK: "x . .",
    SNARE: ". x x | . x x | . x x | . . x x? x x?",
}

ROLL_UP = Section(
    "F | F | F | C7 | C7 | C7 | C7 | F",
    {**BAND, CALLIOPE: OPENING, CYMBAL: "x" + " | ." * 7},
)

CAROUSEL = Section(
    "F | F7 | Bb | Bbm | F | G7 | C7 | F",
    {
        **BAND,
        CALLIOPE: ANSWER,
        GLOCKENSPIEL: ANSWER,
        TROMBONE: "A3 | C4 | D4 | Db4 | C4 | B3 | Bb3 | A3 . .",
        TUBA: "r . . | t . . | r . . | r . . | f . . | r . . | r . . | r . t",
        DUCK: ". | " * 7 + ". . . . C4 F4",
    },
)

HALL_OF_MIRRORS = Section(
    "Dm | Dm | A7 | A7 | A7 | A7 | Dm | Dm",
    {
        **BAND,
        CLARINET: """
            D5  . D5  E5 F5 . | A5 - G#5 - A5 . | G5 - E5 - C#5 - | A4 - - - . .
            C#5 . C#5 D5 E5 . | G5 - F#5 - G5 . | F5 - E5 - D5  - | A5 - - - . .
        """,
        XYLOPHONE: ". | . | . | . A5 C#6 E6 G6 E6 | . | . | . | . D6 F6 A6 F6 D6",
    },
)

BIG_WHEEL = Section(
    "Gm | Gm | Dm | Dm | G7 | G7 | C7 | C7",
    {
        **BAND,
        CALLIOPE: """
            Bb5 . Bb5 A5 G5 . | D6 - Bb5 - G5 . | A5 .  A5  G5 F5 .  | D6 - A5 - F5  .
            B5  - G5  A5 B5 - | D6 - B5  - G5 - | C6 B5 Bb5 A5 G5 F5 | E5 - G5 - Bb4 B4
        """,
        TROMBONE: "G3 | Bb3 | A3 | F3 | G3 | B3 | C4 | Bb3 G3 E3",
        GLOCKENSPIEL: ". 1 3",
        CYMBAL: "x | . | . | .",
    },
)

PIECE = Piece(
    beats_per_minute=180,
    beats_per_bar=3,
    steps_per_beat=2,
    sections=(ROLL_UP, CAROUSEL, HALL_OF_MIRRORS, BIG_WHEEL),
    reverb_seconds=1.2,
    echo_steps=2,
)
