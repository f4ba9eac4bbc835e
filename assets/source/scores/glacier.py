"""Block Quote Glacier: a music box in A minor, over sleigh bells and wind."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

MUSIC_BOX = Player(instruments.celesta, 0, pan=-0.1, reverb=0.5, echo=0.22)
VIBRAPHONE = Player(instruments.vibraphone, -6, pan=0.3, reverb=0.4, transpose=-12)
FLUTE = Player(instruments.flute, -0.5, pan=0.15, reverb=0.5, echo=0.12)
ICICLES = Player(instruments.celesta, -11, spread=0.7, reverb=0.6, echo=0.3, lowest="E5")
PIZZICATO = Player(instruments.pizzicato, -6, spread=0.55, reverb=0.35, lowest="G3")
STRINGS = Player(instruments.strings, -11, spread=0.75, reverb=0.5, lowest="G3")
BASS = Player(instruments.upright_bass, -4, reverb=0.05, lowest="A1")
STEPS = Player(drums.heartbeat, -13, reverb=0.1)
SLEIGH_BELLS = Player(drums.sleigh_bells, -18, pan=0.5, reverb=0.3)
WIND = Player(drums.wind, -21, spread=0.6, reverb=0.5)

MELODY = """
    E6 -  A5 -  B5 C6 B5  A5 | E6 - - -  C6 - A5 -
    G5 -  C6 -  D6 E6 D6  C6 | D6 - - -  B5 - G5 -
    E6 -  A5 -  B5 C6 D6  E6 | A6 - - G6 E6 - C6 -
    D6 F6 E6 D6 B5 -  G#5 B5 | A5 - - -  -  - .  .
"""

FIRST_SNOW = Section(
    "Am | Fmaj7 | C | G | Am | Fmaj7 | Dm E7 | Am",
    {
        MUSIC_BOX: MELODY,
        VIBRAPHONE: MELODY,
        PIZZICATO: "1 3? 2 3? 4 3? 2 3?",
        BASS: "r - - . f - - . | " * 6 + "r r | r - f t",
        STEPS: "x x?",
        SLEIGH_BELLS: ". x . x",
        WIND: ". | . | E5 | - | . | . | A5 | -",
    },
)

NORTHERN_LIGHTS = Section(
    "F | G | Em | Am | Dm | Bbmaj7 | Esus4 | E7",
    {
        FLUTE: """
            A5 - - C6 A5 - F5 - | G5  - -  B5 D6  - B5 -
            G5 - - B5 G5 - E5 - | A5  - B5 -  C6  - E6 -
            F6 - - E6 D6 - A5 - | D6  - -  C6 Bb5 - F5 -
            A5 - - -  B5 - -  - | G#5 - B5 -  D6  - .  .
        """,
        ICICLES: "6 5 4 3 . . . . | . . . . 2 3 4 5",
        PIZZICATO: ". x . x? . x . x?",
        STRINGS: "x",
        BASS: "r - - r f - - .",
        STEPS: "x . . x? x . . .",
        SLEIGH_BELLS: "x x? x x? x x? x x?",
    },
)

PIECE = Piece(
    beats_per_minute=108,
    beats_per_bar=4,
    steps_per_beat=2,
    sections=(FIRST_SNOW, NORTHERN_LIGHTS),
    reverb_seconds=2.4,
    echo_steps=3,
)
