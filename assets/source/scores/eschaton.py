"""Eschaton: a slow, sad piece in D minor for guitar and then fiddle, over the sound of wind."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

GUITAR = Player(instruments.steel_guitar, 0, pan=-0.2, reverb=0.55, echo=0.35)
PICKING = Player(instruments.steel_guitar, -7, pan=-0.4, spread=0.3, reverb=0.5, echo=0.3, lowest="D3")
FIDDLE = Player(instruments.fiddle, -1, pan=0.25, reverb=0.7, echo=0.15)
MUSIC_BOX = Player(instruments.celesta, -13, pan=0.6, reverb=1, echo=0.6)
BELL = Player(instruments.tower_bell, -9, pan=0.55, reverb=1)
PAD = Player(instruments.dark_pad, -8, spread=0.75, reverb=0.6, lowest="F3")
DRONE = Player(instruments.dark_pad, -5, reverb=0.1, lowest="D2")
HEART = Player(drums.heartbeat, -9, reverb=0.3)
WIND = Player(drums.wind, -17, spread=0.8, reverb=0.6)

GUSTS = "D5 | - | . | A4 | - | . | G5 | -"

ASHES = Section(
    "Dm | Bbmaj7 | Gm | Dm | Dm | Eb | Gm6 | A",
    {
        GUITAR: """
            D4 - -  A4  -   - G4 F4  | A4 - - - D4  - - .
            .  . G4 Bb4 D5  - C5 Bb4 | A4 - - - -   - . .
            D4 - -  A4  -   - G4 F4  | G4 - - - Eb4 - - .
            .  . D4 G4  Bb4 - A4 G4  | E4 - - - C#4 - - .
        """,
        MUSIC_BOX: ". | . | . | . . . . . A5 F6 D6 | . | . | . | . . . . . A5 E6 C#6",
        BELL: "D4 | . | . | .",
        PAD: ". | . | x? | x? | x? | x | x | x",
        DRONE: "r | r | r | r | - | r | r | r",
        HEART: "x x? . . . . . . . . . . . . . . | .",
        WIND: GUSTS,
    },
)

WHAT_WAS_LOST = Section(
    "Bb | F | Gm | Dm | Bbm | F | Eb | Asus4 A",
    {
        FIDDLE: """
            F5  - -  - -  - D5  F5 | C5 - -  - A4  - - .
            Bb4 - D5 - G5 - -   F5 | F5 - E5 - D5  - - .
            Db5 - -  - F5 - -   -  | C5 - -  - A4  - - .
            Bb4 - -  - G4 - Eb5 -  | D5 - -  - C#5 - - .
        """,
        PICKING: "1 - 3? 4? - 3? 2? -",
        PAD: "x | " * 7 + "x x",
        DRONE: "r",
        HEART: "x x? . . . . . . x x? . . . . . .",
        WIND: GUSTS,
    },
)

PIECE = Piece(
    beats_per_minute=60,
    beats_per_bar=4,
    steps_per_beat=4,
    sections=(ASHES, WHAT_WAS_LOST),
    reverb_seconds=4.0,
    echo_steps=3,
    loudness=-26,
)
