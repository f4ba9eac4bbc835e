"""Footnote Farm: an ambling shuffle in C for harmonica and whistling. Ducklings answer each phrase."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

HARMONICA = Player(instruments.harmonica, 0, pan=-0.15, reverb=0.25)
CHUGGING = Player(instruments.harmonica, -10, pan=-0.55, spread=0.15, lowest="G3")
WHISTLE = Player(instruments.whistle, -1, pan=0.15, reverb=0.35, echo=0.08)
BANJO = Player(instruments.steel_guitar, -7, pan=0.55, spread=0.15, reverb=0.15, lowest="G3")
DUCK = Player(instruments.duck, -3, pan=-0.45, reverb=0.25)
DUCKLINGS = Player(drums.drip, -8, spread=0.7, reverb=0.3)
BASS = Player(instruments.upright_bass, -3, reverb=0.05, lowest="A1")
KICK = Player(drums.kick, -12, reverb=0)
BRUSH = Player(drums.brush, -15, pan=0.2)
HOOVES = Player(drums.tick, -15, spread=0.45)

TROT = {KICK: "x . x .", BRUSH: ". x . x", HOOVES: "G5 . D5 D5? G5 . D5 ."}

FARMYARD = Section(
    "C | C | F | C | C | Am | D7 | G7",
    {
        **TROT,
        HARMONICA: """
            G4 A4 C5  .  E5 -   D5 C5  | E5 G5 -  E5 G5 - .  .
            A5 -  G5  F5 C5 -   D5 D#5 | E5 -  C5 -  .  . .  .
            G4 A4 C5  .  E5 -   D5 C5  | E5 A5 -  G5 E5 - C5 -
            D5 E5 F#5 A5 -  F#5 D5 -   | G5 -  -  -  .  . .  .
        """,
        DUCK: ". | . | . | . . . . G4 . . . | . | . | . | . . . . G4 F4 D4 .",
        DUCKLINGS: ". | . . . . . . E6 G6 | . | . . . . . E6 G6 C7 | . | . | . | . . . . . . . G6",
        BANJO: "1 . x 2? 1 . x 3?",
        BASS: "r . f . | " * 3 + "r f t f | " + "r . f . | " * 3 + "r r t f",
    },
)

HOME_TO_ROOST = Section(
    "F | F | C | A7 | D7 | G7 | C F | C G7",
    {
        **TROT,
        WHISTLE: """
            A5 -  C6 -  D6  C6 A5 F5 | A5 C6  -  A5 C6 - .  .
            G5 -  C6 -  E6  D6 C6 G5 | A5 C#6 -  A5 E6 - .  .
            D6 -  C6 A5 F#5 -  A5 C6 | B5 -   D6 B5 G5 - F5 -
            E5 G5 C6 -  A5  C6 A5 F5 | E5 -   C5 -  .  . .  .
        """,
        CHUGGING: ". . x . . . x .",
        DUCK: ". | " * 7 + ". . . . D4 F4 G4 .",
        DUCKLINGS: ". | . . . . . . F6 A6 | . | . . . . . . E6 A6 | . | . | . | .",
        BANJO: "1 2 4 1 3 4 2 4",
        BASS: "r t f t | o f t f | " * 3 + "r t r t | r f r t",
    },
)

PIECE = Piece(
    beats_per_minute=116,
    beats_per_bar=4,
    steps_per_beat=2,
    swing=0.3,
    sections=(FARMYARD, HOME_TO_ROOST),
    reverb_seconds=0.9,
    echo_steps=2,
)
