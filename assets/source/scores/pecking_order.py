"""Pecking Order: a polka in F, with one section in D minor and one in B flat. Quacks fill the rests."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

CLARINET = Player(instruments.clarinet, 0, pan=-0.1, reverb=0.25)
FIDDLE = Player(instruments.saw_lead, -0.5, pan=0.15, reverb=0.25)
XYLOPHONE = Player(instruments.xylophone, -7, pan=0.6, reverb=0.3)
TROMBONE = Player(instruments.brass, -5, pan=-0.35, reverb=0.25)
BIG_DUCK = Player(instruments.duck, 0.5, pan=-0.15, reverb=0.25, transpose=-12)
DUCK = Player(instruments.duck, -1.5, spread=0.55, reverb=0.25)
CHICK = Player(drums.drip, -8, spread=0.7, reverb=0.3)
BANJO = Player(instruments.steel_guitar, -9, pan=0.55, spread=0.15, reverb=0.15, lowest="D4")
HORNS = Player(instruments.brass, -7, pan=-0.55, spread=0.25, lowest="A3")
TIPTOES = Player(instruments.pizzicato, -7, pan=0.4, spread=0.3, reverb=0.3, lowest="A4")
TUBA = Player(instruments.brass, -3, reverb=0.05, lowest="A1")
KICK = Player(drums.kick, -9, reverb=0)
SNARE = Player(drums.snare, -11, pan=0.1)
WASHBOARD = Player(drums.shaker, -18, pan=-0.4, reverb=0.1)
HOOVES = Player(drums.tick, -14, spread=0.5)
CYMBAL = Player(drums.cymbal, -16, spread=0.5)

OPENING = """
    C5 .  A5  .  A5  . G#5 A5  C6  - .  A5  F5  . C5 .
    D5 C5 D5  E5 F5  . A5  .   G5  - -  .   .   . .  .
    C5 .  Bb5 .  Bb5 . A5  Bb5 D6  - .  Bb5 G5  . E5 .
    C6 B5 C6  D6 C6  . G#5 .   A5  - -  .   .   . .  .
    C5 .  A5  .  A5  . G#5 A5  Eb6 - .  C6  A5  . F5 .
    D6 -  Bb5 .  F5  . Bb5 .   D6  - B5 .   Ab5 . F5 .
"""
QUESTION = """
    A5 C6 A5 F5 C5 . F5 . G5 B5 G5 F5 D5 . B4 .
    C5 .  E5 .  G5 - .  . .  .  .  .  .  . .  .
"""
ANSWER = """
    A5 C6 A5 F5 C5 . A5 . G5 Bb5 G5 E5 C5 . E5 .
    F5 .  A5 .  F5 - .  . .  .   .  .  .  . .  .
"""
HECKLES = ". | . . . . . . E4 C4 | . | . . . . . . F4 C4 | . | . | . | "
FIRST_BEAT = "x | . | . | . | . | . | . | ."
OOM = "r . f . r . f . | "
PAH = ". . x . . . x . . . x . . . x . | "
STOP = "x . x . x! . . . . . . . . . . ."
OFFBEATS = ". x . x . x . x | "
ROLL = "x . x . x! . . . . . . . x? x? x x"

POLKA = Section(
    "F | F C7 | C7 | C7 F | F7 | Bb Bdim7 | F G7 | C7",
    {
        CLARINET: OPENING + QUESTION,
        DUCK: HECKLES + ". . . . . . . . Bb4 Bb4 G4 . E4 . C4 .",
        HORNS: PAH * 7 + STOP,
        TUBA: OOM * 5 + "r . f . r . t . | " + OOM + "r f r . . . . .",
        KICK: "x x x x | " * 7 + "x x . .",
        SNARE: OFFBEATS * 7 + ROLL,
        HOOVES: "C6 . G5 . C6 . G5 G5? | " * 7 + ".",
        CYMBAL: FIRST_BEAT,
    },
)

POLKA_AGAIN = Section(
    "F | F C7 | C7 | C7 F | F7 | Bb Bdim7 | F C7 | F",
    {
        CLARINET: OPENING + ANSWER,
        XYLOPHONE: OPENING + ANSWER,
        TROMBONE: """
            F3 - -  - A3  - C4  - | A3 -  F3 -  G3 A3 Bb3 .
            G3 - -  - Bb3 - C4  - | E4 -  D4 C4 A3 -  .   .
            F3 - -  - A3  - Eb4 - | D4 -  -  -  F4 -  D4  -
            C4 - A3 - Bb3 - G3  - | A3 C4 F3 .  .  .  .   .
        """,
        DUCK: HECKLES + ". . . . . . . . A4 A4 G4 . E4 . C#4 .",
        BANJO: "1 2 3 1 2 3 4 2 1 2 3 1 2 3 4 2 | " * 7 + STOP,
        HORNS: PAH * 7 + STOP,
        TUBA: OOM * 5 + "r . f . r . t . | " + OOM + "r f r . . . . .",
        KICK: "x x x x | " * 7 + "x x . .",
        SNARE: OFFBEATS * 7 + ROLL,
        WASHBOARD: "x . x x? x . x x? x . x x? x . x x? | " * 7 + ".",
    },
)

# A low duck voice plays the melody, and the xylophone answers with quick runs.
PROWL = Section(
    "Dm | Dm | Gm | A7 | Dm | Bb7 | Gm A7 | Dm F7",
    {
        BIG_DUCK: """
            D4 -   -  A4  G#4 -  A4 .  | F4  E4  D4 . .   . . .
            G4 -   -  D5  C#5 -  D5 .  | C#5 Bb4 A4 . .   . . .
            D4 -   -  A4  G#4 -  A4 D5 | F5  -   D5 - Ab4 - . .
            G4 Bb4 D5 Bb4 A4  G4 F4 E4 | D4  -   -  . .   . . .
        """,
        XYLOPHONE: """
            . | . . . . . . . . D6 C#6 D6 A5  F5 A5  D6  .
            . | . . . . . . . . E6 D#6 E6 C#6 A5 C#6 E6  .
            . | . . . . . . . . .  .   .  .   F6 D6  Bb5 Ab5
            . | .
        """,
        FIDDLE: ". | " * 7 + ". . . . . . . . F4 G4 A4 Bb4 C5 D5 Eb5 E5",
        CHICK: ". | . . . . . . . A6 | . | . . . . . . . A6 | . | . . . . . F6 . . | . | . . A6 D7 . . . .",
        TIPTOES: ". x . x . x . x",
        TUBA: "r . . . f . . . | " * 6 + "r . f . r . f . | r . . . r . t .",
        KICK: "x . x . | " * 6 + "x x x x | x . x x",
        SNARE: ". | " * 6 + OFFBEATS + ". . . . . . . . x? x? x? x? x x x x!",
        HOOVES: ". C6 . G5",
    },
)

HOEDOWN = Section(
    "Bb | Eb Bb | Bb | C7 F7 | Bb Bb7 | Eb Edim7 | Bb G7 | C7",
    {
        FIDDLE: """
            F5+Bb4 -   F5    G5  F5+Bb4 - D5  F5 Bb5+D5 -  -   G5  F5     D5 C5  Bb4
            G5+Bb4 -   G5    Bb5 G5+Bb4 - Eb5 G5 F5+Bb4 -  D5  .   Bb4    -  .   .
            F5+Bb4 -   F5    G5  F5+Bb4 - D5  F5 Bb5+D5 -  C6  C#6 D6     -  Bb5 .
            C6     Bb5 G5    E5  C5     . E5  G5 A5+C5  -  F5  .   Eb5    -  .   .
            F5+Bb4 -   F5    G5  F5+Bb4 - D5  F5 Bb5+D5 -  -   C6  D6     C6 Bb5 Ab5
            G5     .   Bb5   .   Eb6+G5 - -   .  G5     .  Bb5 .   Db6+G5 -  -   .
            D6     C6  Bb5   G5  F5     . D5  F5 G5     A5 B5  G5  D6     .  B5  .
            C6+E5  .   C6+E5 .   C6+E5! - .   .  .      .  .   .   .      .  .   .
        """,
        DUCK: ". | . . . . . . . Bb4 | . | . . . . . . . A4 | . | . | . | . . . . C4 E4 G4 Bb4",
        BANJO: "1 3 4 2 3 4 1 3 2 3 4 1 3 4 2 3 | " * 7 + STOP,
        HORNS: PAH * 7 + STOP,
        TUBA: OOM * 5 + "r . f . r . t . | " + OOM + "r r r . . . D2 E2",
        KICK: "x x x x | " * 7 + "x x . .",
        SNARE: ". . x . . . x x? . . x . . x? x . | " * 7 + ROLL,
        WASHBOARD: "x . x x? x . x x? x . x x? x . x x? | " * 7 + ".",
        CYMBAL: "x | . | . | . | x | . | . | .",
    },
)

PIECE = Piece(
    beats_per_minute=160,
    beats_per_bar=4,
    steps_per_beat=4,
    swing=0.06,
    sections=(POLKA, POLKA_AGAIN, PROWL, HOEDOWN),
    reverb_seconds=0.8,
    echo_steps=2,
)
