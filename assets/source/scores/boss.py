"""The story's bosses: a stampede in F minor and seven-eight time, counted 2 + 2 + 3."""

from studio import drums, instruments
from studio.score import Piece, Player, Section

TROMBONES = Player(instruments.brass, 0, pan=-0.15, reverb=0.25, transpose=-12)
LEAD = Player(instruments.saw_lead, 0, pan=0.1, reverb=0.25, echo=0.1)
XYLOPHONE = Player(instruments.xylophone, -8, pan=0.6, reverb=0.25)
STABS = Player(instruments.brass, -7, pan=-0.5, spread=0.3, lowest="G3")
ARPEGGIO = Player(instruments.chip_pluck, -10, spread=0.65, lowest="F4")
STRINGS = Player(instruments.strings, -9, spread=0.75, reverb=0.4, lowest="Ab3")
BELL = Player(instruments.tower_bell, -11, pan=0.4, reverb=0.4)
DUCK = Player(instruments.duck, -3, pan=-0.4, reverb=0.25)
BASS = Player(instruments.synth_bass, -2.5, reverb=0.03, lowest="Bb1")
KICK = Player(drums.kick, -7, reverb=0)
SNARE = Player(drums.snare, -10, pan=0.1)
TOMS = Player(drums.tom, -9, spread=0.5)
CYMBAL = Player(drums.cymbal, -17, spread=0.5)

CHORDS = "Fm | Fm | Db | C7 | Fm | Fm | Gb | C7"
THEME = """
    F5 . F5 . Ab5 G5 F5 | C6 - B5  - C6 -   .   | Db6 - Ab5 - F5  G5  Ab5 | G5 - E5 - C5 -  .
    F5 . F5 . Ab5 G5 F5 | C6 - Eb6 - C6 Bb5 Ab5 | Bb5 - Db6 - Bb5 Ab5 Gb5 | G5 - E5 - C5 D5 E5
"""
STAMPEDE = {
    BASS: "r! r r! r o! f r",
    KICK: "x . . . x . .",
    SNARE: ". . x . . . x | " * 3 + ". . x . x? x x!",
    CYMBAL: "x" + " | ." * 7,
}

ENTRANCE = Section(
    CHORDS,
    {
        **STAMPEDE,
        TROMBONES: THEME,
        BELL: "F4 | . | . | .",
        ARPEGGIO: "4 . 3 . 4 3 2",
        TOMS: ". | . . . . x x x",
    },
)

CHASE = Section(
    CHORDS,
    {**STAMPEDE, LEAD: THEME, XYLOPHONE: THEME, STABS: "x . x . x! - .", KICK: "x . . x? x . ."},
)

FIGHTING_BACK = Section(
    "Bbm | Fm | Bbm | Ab | Db | Eb | Csus4 | C7",
    {
        **STAMPEDE,
        LEAD: """
            Db6 - - - C6  - Bb5 | C6 - -   - Ab5 - F5  | Bb5 - Db6 - F6 - Db6 | Eb6 -  -   -  C6 - .
            F6  - - - Db6 - Ab5 | G5 - Bb5 - Eb6 - Db6 | C6  - -   - F5 - G5  | E5  G5 Bb5 C6 .  . .
        """,
        STRINGS: "x",
        ARPEGGIO: "1 3 2 4 3 2 1",
        DUCK: ". | " * 7 + ". . . . C4 E4 G4",
        TOMS: ". | . | . | x x . x x x x",
    },
)

PIECE = Piece(
    beats_per_minute=320,
    beats_per_bar=7,
    steps_per_beat=1,
    sections=(ENTRANCE, CHASE, FIGHTING_BACK),
    reverb_seconds=1.1,
    echo_steps=2,
    loudness=-22,
)
