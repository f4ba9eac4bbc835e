"""The Printing Press: a clockwork march in G minor. A typewriter keeps time, and rings at the end of each line."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

HARPSICHORD = Player(instruments.harpsichord, 0, pan=-0.1, reverb=0.3)
COGS = Player(instruments.harpsichord, -8, pan=0.5, spread=0.2, lowest="G4")
BRASS = Player(instruments.brass, 0, pan=-0.15, reverb=0.3)
BASSOON = Player(instruments.clarinet, -7, pan=0.5, lowest="G3")
STRINGS = Player(instruments.strings, -12, spread=0.7, reverb=0.4, lowest="G3")
BELL = Player(instruments.celesta, -10, pan=0.6, reverb=0.4)
BASS = Player(instruments.synth_bass, -3.5, reverb=0.05, lowest="A1")
PLATEN = Player(drums.kick, -9, reverb=0.05)
ANVIL = Player(drums.anvil, -15, pan=-0.45, reverb=0.25)
TYPEWRITER = Player(drums.tick, -16, spread=0.5, reverb=0.1)
STEAM = Player(drums.open_hat, -21, pan=0.4)

TYPING = "G6 . D6? D6? G6 . D6? . G6 D6? D6? . G6 . D6? D6? | "
MACHINE = {
    PLATEN: "x . x .",
    ANVIL: ". D5 . D5",
    TYPEWRITER: TYPING * 3 + "G6 D6? G6 D6? G6 D6? G6 D6? G6 . . . . . . .",
    STEAM: ". | . . . . . . . x",
}

TYPESETTING = Section(
    "Gm | D7 | Gm | Cm | F7 | Bb | Am7b5 | D7",
    {
        **MACHINE,
        HARPSICHORD: """
            G5  -  D5  .   G5  A5  Bb5 .   A5  .  G5  .   D6 - -  .
            C6  -  A5  .   F#5 G5  A5  .   D5  .  F#5 .   A5 - -  .
            Bb5 -  G5  .   D5  G5  Bb5 .   D6  .  C6  Bb5 A5 . G5 .
            Eb6 -  -   .   C6  .   G5  .   Eb5 F5 G5  .   C5 - -  .
            A5  -  F5  .   A5  Bb5 C6  .   Eb6 .  D6  .   C6 - -  .
            D6  -  Bb5 .   F5  G5  A5  Bb5 D6  .  Bb5 .   F5 - -  .
            C6  -  A5  .   Eb5 F5  G5  A5  C6  .  A5  .   G5 - -  .
            F#5 G5 A5  F#5 D5  E5  F#5 A5  D6  -  -   -   .  . .  .
        """,
        BASSOON: ". . 2 . . . 3 . . . 2 . 1 . 3 .",
        BASS: "r . o . r . f .",
        BELL: ". | . | . | . . . G6 | . | . | . | . . . A6",
    },
)

PRINT_RUN = Section(
    "Eb | Bb | Cm | Gm | Ab | Eb | Cm A7 | D7",
    {
        **MACHINE,
        BRASS: """
            G4  - -   Bb4 Eb5 - -  F5 | D5  - -  C5 Bb4 - F4  -
            Eb5 - -   D5  C5  - G5 -  | D5  - -  C5 Bb4 - G4  -
            C5  - -   Eb5 Ab5 - -  G5 | G5  - -  F5 Eb5 - Bb4 -
            C5  - Eb5 -   E5  - G5 -  | F#5 - A5 -  D5  - .   .
        """,
        COGS: "4 2 3 2 4 2 3 2 5 3 4 3 4 2 3 2",
        STRINGS: "x | " * 6 + "x x | x",
        BASS: "r r o r r r o f",
        PLATEN: "x x x x",
        BELL: ". | . | . | . . . G6 | . | . | . | . . . A6",
    },
)

PIECE = Piece(
    beats_per_minute=120,
    beats_per_bar=4,
    steps_per_beat=4,
    sections=(TYPESETTING, PRINT_RUN),
    reverb_seconds=1.2,
    echo_steps=3,
)
