"""Snake: a gentle song in F and six-eight time, which moves to A flat and back."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

FLUTE = Player(instruments.flute, 0, pan=-0.15, reverb=0.4, echo=0.12)
CLARINET = Player(instruments.clarinet, -0.5, pan=0.2, reverb=0.4)
SECOND = Player(instruments.clarinet, -7, pan=0.55, reverb=0.4)
CELESTA = Player(instruments.celesta, -9, pan=0.3, spread=0.4, reverb=0.5, echo=0.3, lowest="F5")
HARP = Player(instruments.harp, -5, spread=0.65, reverb=0.35, lowest="F3")
PIZZICATO = Player(instruments.pizzicato, -7, pan=-0.5, spread=0.2, reverb=0.35, lowest="A3")
STRINGS = Player(instruments.strings, -11, spread=0.75, reverb=0.5, lowest="A3")
DUCK = Player(instruments.duck, -7, pan=-0.55, reverb=0.35)
BASS = Player(instruments.upright_bass, -3.5, reverb=0.05, lowest="C2")
BUBBLES = Player(drums.drip, -15, spread=0.8, reverb=0.6, echo=0.3, lowest="F5")
SHAKER = Player(drums.shaker, -20, pan=0.6)

OPENING = """
    A4 - C5 F5 -  G5 | F5 - D5 Bb4 - D5
    C5 - A5 A5 G5 F5 | G5 - -  -   . E5
"""
QUESTION = """
    F5 -  A5  D6 - C6 | Bb5 - F5 D5 - F5
    G5 A5 Bb5 F5 - D5 | E5  - -  C5 - .
"""
ANSWER = """
    F5 - A5 D6 - C6 | D6 - Bb5 Db6 - Bb5
    A5 - F5 G5 - E5 | F5 - -   -   . .
"""
RIPPLES = "1 2? 3? 4 3? 2?"
PADDLING = "x . x? x . x?"

SETTING_OUT = Section(
    "F | Bb | F | C | Dm | Bb | Gm7 | C7",
    {
        FLUTE: OPENING + QUESTION,
        HARP: RIPPLES,
        BASS: "r - - f - .",
        BUBBLES: ". | . | . | . . . 1 2 3",
        SHAKER: PADDLING,
    },
)

IN_LINE = Section(
    "F | Bb | F | C | Dm | Bb Bbm | F C7 | F",
    {
        FLUTE: OPENING + ANSWER,
        SECOND: "F4 A4 | Bb4 F4 | A4 C5 | E5 - D5 C5 - . | D5 F5 | F5 - | C5 Bb4 | A4 .",
        HARP: RIPPLES,
        STRINGS: "x | x | x | x | x | x x | x x | x",
        DUCK: ". | " * 7 + ". . . C4 F4 .",
        BASS: "r - - f - . | " * 5 + "r r | r r | r - - f - t",
        SHAKER: PADDLING,
    },
)

REEDS = Section(
    "Dm | Am | Bb | F | Gm | Dm | Eb | C7",
    {
        CLARINET: """
            D5  - - A4 D5  F5  | E5 - - C5 - .
            D5  - - F4 Bb4 D5  | C5 - - A4 - .
            Bb4 - D5 G5 -  F5  | F5 E5 D5 A4 - .
            G4  - Bb4 Eb5 - D5 | C5 - - -  . .
        """,
        CELESTA: ". | . . . 3 2 1",
        PIZZICATO: ". x x? . x x?",
        BASS: "r - . f - .",
        SHAKER: "x x?",
    },
)

OPEN_WATER = Section(
    "Db | Ab | Bbm7 Eb7 | Ab | Db | Bbm6 | Csus4 | C7",
    {
        FLUTE: """
            F5 - -  Ab5 - Db6 | C6  - -   Ab5 - Eb5
            F5 - Ab5 G5 - Bb5 | Ab5 - -   -   . .
            F5 - -  Ab5 - Db6 | Db6 C6 Bb5 G5 - F5
            G5 - -  F5  - -   | E5  - C5  Bb4 - .
        """,
        SECOND: "Db5 - | Eb5 C5 | Db5 - | C5 - Bb4 Ab4 - . | Ab4 F4 | Bb4 Db5 | C5 - | G4 .",
        HARP: "1 3? 4? 5 4? 3?",
        STRINGS: "x! | x! | x! x! | x! | x! | x! | x | x",
        BUBBLES: ". | . | . | . . . 1 2 3",
        BASS: "r f | r t | r r | r f | r f | r t | r f | o - f t - r",
        SHAKER: PADDLING,
    },
)

PIECE = Piece(
    beats_per_minute=72,
    beats_per_bar=2,
    steps_per_beat=3,
    sections=(SETTING_OUT, IN_LINE, REEDS, OPEN_WATER),
    reverb_seconds=1.8,
    echo_steps=3,
)
