"""Run-on River: a calypso in B flat, whose melody never stops for breath."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

PAN = Player(instruments.steel_pan, 0, pan=-0.1, reverb=0.3, echo=0.1)
LOW_PAN = Player(instruments.steel_pan, -8, pan=0.5, reverb=0.3, lowest="Bb3")
FLUTE = Player(instruments.flute, -0.5, pan=0.15, reverb=0.35, echo=0.12)
MARIMBA = Player(instruments.marimba, -8, spread=0.6, reverb=0.25, lowest="F3")
GUITAR = Player(instruments.steel_guitar, -10, pan=-0.55, spread=0.15, lowest="G3")
BUBBLES = Player(drums.drip, -13, spread=0.8, reverb=0.5, echo=0.3, lowest="F5")
BASS = Player(instruments.upright_bass, -3, reverb=0.05, lowest="Bb1")
KICK = Player(drums.kick, -11, reverb=0)
CLAVES = Player(drums.woodblock, -18, pan=-0.4)
SHAKER = Player(drums.shaker, -20, pan=0.6)

RHYTHM = {
    BASS: "r - . t - . f .",
    KICK: "x . x .",
    CLAVES: "x . . x . . x . | . . x . x . . .",
    SHAKER: "x? x x? x x? x x? x",
    GUITAR: ". . x . . . x x? . . x . . . x .",
}

DOWNSTREAM = Section(
    "Bb | Eb | F7 | Bb | Gm | Cm7 | F7 | Bb",
    {
        **RHYTHM,
        PAN: """
            D5  F5 - Bb5 - F5  D5  F5  | G5 - -  Eb5 - G5  Bb5 G5
            A5  F5 - C5  - Eb5 G5  Eb5 | F5 - -  D5  - Bb4 C5  D5
            Bb4 D5 - G5  - A5  Bb5 D6  | C6 - -  G5  - Bb5 G5  Eb5
            F5  A5 - C6  - A5  F5  Eb5 | D5 - F5 Bb4 - Bb4 D5  F5
        """,
        MARIMBA: "1 3? 2 4? 3 2? 4 3?",
        BUBBLES: ". | . | . | . . . . . . . . . . . . 1 2 3 4",
    },
)

RAPIDS = Section(
    "Ebmaj7 | F | Dm7 | Gm | Cm7 | D7 | Gm C7 | F7",
    {
        **RHYTHM,
        FLUTE: """
            G5  -  -  Bb5 -  -  D6  -  | C6  -  -  A5 -   F5  G5  A5
            F5  -  -  A5  -  -  C6  -  | Bb5 -  -  G5 -   D5  Eb5 F5
            Eb5 G5 -  Bb5 -  C6 Eb6 -  | D6  -  C6 A5 -   F#5 G5  A5
            Bb5 -  G5 D5  E5 G5 Bb5 G5 | A5  C6 A5 F5 Eb5 C5  A4  C5
        """,
        LOW_PAN: "2+4 - . 2+4 - . 1+3 .",
        MARIMBA: "1 2? 3? 4 5 4? 3? 2? 1 2? 3? 4 5 4? 3? 2?",
        BASS: "r - . t - . f . | " * 6 + "r - . f r - t . | r - . f o - f t",
        BUBBLES: ". | . . . . . . 4 3",
    },
)

PIECE = Piece(
    beats_per_minute=120,
    beats_per_bar=4,
    steps_per_beat=4,
    sections=(DOWNSTREAM, RAPIDS),
    reverb_seconds=1.3,
    echo_steps=3,
)
