"""The menus: a swing tune in F, with quacks in the melody's rests."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

LEAD = Player(instruments.chip_lead, 0, pan=-0.1, reverb=0.3, echo=0.18)
CLARINET = Player(instruments.clarinet, -0.5, pan=0.15, reverb=0.35)
SECOND = Player(instruments.clarinet, -7, pan=0.55, reverb=0.35)
CELESTA = Player(instruments.celesta, -10, spread=0.6, reverb=0.5, lowest="F5")
DUCK = Player(instruments.duck, -4, pan=0.5, reverb=0.3)
PIANO = Player(instruments.electric_piano, -7, pan=-0.55, spread=0.2, reverb=0.3, lowest="G3")
STRINGS = Player(instruments.strings, -10, spread=0.75, reverb=0.5, lowest="Bb3")
BASS = Player(instruments.upright_bass, -3, reverb=0.05, lowest="C2")
KICK = Player(drums.kick, -10, reverb=0)
BRUSH = Player(drums.brush, -13, pan=-0.2)
HAT = Player(drums.hat, -18, pan=0.6)
CYMBAL = Player(drums.cymbal, -17, spread=0.5)

CHORDS = """
    F  | F  | Bb6    | C7
    F  | F7 | Bb6    | Bbm6
    F  | D7 | Gm7 C7 | F
"""
MELODY = """
    A4  C5 .  D5 C5 .  A4  F4  | G4  G#4 A4 C5  -  .  .   .
    Bb4 D5 .  F5 D5 .  Bb4 G4  | A4  Bb4 B4 C5  -  .  .   .
    A4  C5 .  D5 C5 .  F5  G5  | A5  -   F5 Eb5 -  C5 Eb5 .
    D5  F5 .  G5 F5 .  D5  Bb4 | Db5 F5  .  G5  F5 .  Db5 Bb4
    A4  C5 F5 A5 -  G5 F5  E5  | F#5 -   D5 A4  -  C5 D5  .
    Bb4 D5 G5 F5 E5 .  C5  E5  | F5  -   C5 F5  -  .  .   .
"""
QUACKS = """
    . | . . . . . . F4 F4 | . | . . . . . . E4 G4
    . | .                 | . | .
    . | .                 | . | . . . . . . C4 F4
"""

TUNE = Section(
    CHORDS,
    {
        LEAD: MELODY,
        DUCK: QUACKS,
        PIANO: ". . x . . . x . | . . x . . x? x .",
        BASS: """
            F2  C3 F2  C3 | F2  C3  F2  A2  | Bb2 F3 Bb2 G2 | C3  G2 C3  G2
            F2  C3 F2  C3 | F2  Eb3 C3  A2  | Bb2 F3 Bb2 F3 | Bb2 F3 Db3 Bb2
            F2  C3 A2  C3 | D3  A2  D3  F#2 | G2  D3 C3  G2 | F2  C3 F2  C3
        """,
        KICK: "x . x .",
        BRUSH: ". x . x",
        HAT: "x . x x? x . x x?",
    },
)

BRIDGE = Section(
    "Bbmaj7 | A7 | Dm7 | F7 | Bb Bdim7 | F D7 | G7 | C7",
    {
        CLARINET: """
            D5  - -  F5 -   -  A5 G5 | E5 - -  C#5 -   -  A4 .
            D5  - -  F5 -   -  A5 C6 | A5 - -  -   .   F5 G5 A5
            Bb5 - -  F5 Ab5 -  F5 D5 | C5 - F5 -   F#5 -  A5 -
            G5  - D5 B4 -   D5 F5 -  | E5 - G5 -   C5  .  .  .
        """,
        CELESTA: ". | . . . . . 3 2 1 | . | . . 1 2 3 . . . | . | . | . | . . . . 4 3 2 1",
        STRINGS: "x | x | x | x | x x | x x | x | x",
        BASS: "r - - f | r - t - | r - - f | r - t - | r - r - | r - r - | r t f t | o f t r",
        KICK: "x . . . . x? . .",
        BRUSH: ". . x . | . . x . | . . x . | . . x . | . . x . | . . x . | . x . x | . . x . x? x? x x",
        HAT: "x? x x? x",
    },
)

REPRISE = Section(
    CHORDS,
    {
        **TUNE.parts,
        SECOND: """
            F4 - - C4  | C4  - F4  -  | F4 - - D4  | E4 -  G4  -
            F4 - A4 -  | C5  - A4  -  | Bb4 - - F4 | F4 -  G4  -
            F4 - C5 -  | A4  - F#4 -  | G4 - Bb4 - | A4 -  -   .
        """,
        CELESTA: ". | . . . . 1 2 3 4",
        STRINGS: ". | . | . | . | x | x | x | x | x | x | x x | x .",
        CYMBAL: "x | . | . | . | . | . | . | . | x | . | . | .",
    },
)

PIECE = Piece(
    beats_per_minute=150,
    beats_per_bar=4,
    steps_per_beat=2,
    swing=0.22,
    sections=(TUNE, BRIDGE, REPRISE),
    reverb_seconds=1.4,
    echo_steps=2,
)
