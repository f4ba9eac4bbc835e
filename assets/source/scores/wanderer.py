"""Wanderer: a slow piece in D Dorian that does not distract from a puzzle, with dripping water."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

VIBRAPHONE = Player(instruments.vibraphone, 0, pan=0.15, reverb=0.5, echo=0.25)
FLUTE = Player(instruments.flute, -1, pan=-0.15, reverb=0.6, echo=0.15)
CLARINET = Player(instruments.clarinet, -7, pan=-0.55, reverb=0.5)
MARIMBA = Player(instruments.marimba, -6, spread=0.6, reverb=0.4, lowest="F3")
HARP = Player(instruments.harp, -6, spread=0.6, reverb=0.5, lowest="F3")
PAD = Player(instruments.dark_pad, -9, spread=0.75, reverb=0.6, lowest="Bb3")
BASS = Player(instruments.upright_bass, -4, reverb=0.1, lowest="C2")
DRIPS = Player(drums.drip, -16, spread=0.8, reverb=1.2, echo=0.6)
SHAKER = Player(drums.shaker, -23, pan=0.6, reverb=0.4)

OPENING = """
    . . A4 D5 E5 - F5 -  | D5 - - B4 - - G4 -
    . . A4 D5 E5 - F5 A5 | G5 - - E5 - - .  .
"""
QUESTION = """
    .  . F5  A5 F5 - D5 - | C5 - - A4 - - C5 -
    D5 - Bb4 -  G4 - F5 - | E5 - - -  - - .  .
"""
ANSWER = """
    .  . F5 A5 Bb5 - A5 - | G5 - - D5 - - F5 -
    E5 - C5 -  A4  - C5 - | D5 - - -  - - .  .
"""
FOOTSTEPS = "1 . 3 2? . 3 4? . | 1 . 3 2? . 4 3? 2?"
DRIPPING = ". | . . . . . . . D6 | . | . . . . . A6 E6 . | . | . . . . . . . C6 | . | . . . . . E6 . A5"

DESCENT = Section(
    "Dm7 | G | Dm7 | Am7 | Bbmaj7 | F | Gm7 | Am7",
    {
        VIBRAPHONE: OPENING + QUESTION,
        MARIMBA: FOOTSTEPS,
        PAD: "x?",
        BASS: "r - - - - - f? -",
        DRIPS: DRIPPING,
    },
)

CAVERN = Section(
    "Bbmaj7 | C | Am7 | Dm7 | Ebmaj7 | Bb | Gm7 | Asus4 A",
    {
        FLUTE: """
            F5 - - -  -   - G5 A5 | G5 - -   - E5  - C5 -
            E5 - - -  -   - G5 C6 | A5 - -   - -   - .  .
            G5 - - -  Bb5 - D6 -  | C6 - Bb5 - F5  - -  -
            G5 - - A5 Bb5 - D5 -  | D5 - -   - C#5 - -  .
        """,
        HARP: "1 2? 3 4? 5 4? 3 2?",
        PAD: "x | " * 7 + "x x",
        BASS: "r - - f r - - -",
        SHAKER: ". x? . x",
    },
)

WAY_OUT = Section(
    "Dm7 | G | Dm7 | Am7 | Bbmaj7 | Gm7 | Am7 | Dm",
    {
        VIBRAPHONE: OPENING + ANSWER,
        CLARINET: "F4 - - - | G4 - D4 - | F4 - - A4 | C5 - A4 G4 | F4 - - - | Bb4 - - - | G4 - E4 - | F4 - - .",
        MARIMBA: FOOTSTEPS,
        PAD: "x?",
        BASS: "r - - f? o - f? -",
        DRIPS: DRIPPING,
        SHAKER: ". . x x? . . x .",
    },
)

PIECE = Piece(
    beats_per_minute=90,
    beats_per_bar=4,
    steps_per_beat=2,
    sections=(DESCENT, CAVERN, WAY_OUT),
    reverb_seconds=3.0,
    echo_steps=3,
    loudness=-26,
)
