"""Duck-Man after eating an egg: a fast gallop. It has no introduction, since an egg lasts only a few seconds."""

from studio import instruments
from studio.score import Piece, Player, Section

from scores.duckman import BASS, CYMBAL, FIRST_BEAT, HAT, KICK, SNARE, STABS

LEAD = Player(instruments.chip_lead, -1, pan=-0.35, reverb=0.3, echo=0.25)
XYLOPHONE = Player(instruments.xylophone, -3.5, pan=0.8, reverb=0.3)
DUCK = Player(instruments.duck, -4, spread=0.6)
SPARKLE = Player(instruments.chip_pluck, -13, spread=0.8, lowest="F5")

MELODY = """
    F5  A5 C6  A5  F6  . C6  . D6  C6 A5  C6 F6  . .  .
    G5  B5 D6  B5  F6  . D6  . E6  D6 B5  D6 G6  . .  .
    G6  F6 E6  D6  C6  . G5  . Bb5 A5 G5  F5 E5  . C5 .
    F5  .  A5  .   C6  B5 C6 . F6  -  .   .  .   . .  .
    Bb5 A5 Bb5 C6  D6  . Bb5 . F6  .  D6  .  Bb5 . F5 .
    B5  A#5 B5 C#6 D6  . B5  . F6  .  D6  .  B5  . Ab5 .
    A5  C6 F6  C6  A5  . F5  . F#5 A5 D6  A5 C6  . A5 .
    G5  B5 D6  B5  G5  . F5  . E5  G5 Bb5 G5 E5  . C5 .
"""

GALLOP = Section(
    "F | G7 | C7 | F | Bb | Bdim7 | F D7 | G7 C7",
    {
        LEAD: MELODY,
        XYLOPHONE: MELODY,
        DUCK: """
            . . . . . . . . . . . . . . A4 A4 | . . . . . . . . . . . . . . B4 B4
            .                                 | . . . . . . . . . . C5 . A4 . F4 .
            . | . | . | .
        """,
        SPARKLE: ". | . | . | . . . . . . . . 1 2 3 4 5 4 3 2",
        STABS: ". . x . . . x . . . x . . . x .",
        BASS: "r . o . f . o . r . o . f . o .",
        KICK: "x x x x",
        SNARE: ". . x . . . x x? . . x . . . x x?",
        HAT: "x x? x x? x x? x x? x x? x x? x x? x x?",
        CYMBAL: FIRST_BEAT,
    },
)

PIECE = Piece(
    beats_per_minute=168,
    beats_per_bar=4,
    steps_per_beat=4,
    sections=(GALLOP,),
    reverb_seconds=0.8,
    echo_steps=2,
)
