"""The menu loop and the jingles, all in F so that they sit well together."""

from synth import (
    Samples,
    bass,
    bell,
    brush,
    duck,
    kick,
    lead,
    mix,
    normalise,
    play,
    step_time,
)

# Twelve bars of eight swung quavers at 150 beats a minute: 19.2 seconds.
STEP = 0.2
SWING = 0.22
MELODY = """
    A4  C5 .  D5  C5 .  A4 F4 | G4 G#4 A4  C5  -  .  .  .
    Bb4 D5 .  F5  D5 .  Bb4 G4 | A4 Bb4 B4  C5  -  .  .  .
    A4  C5 .  D5  C5 .  F5 G5 | A5 -   F5  Eb5 -  C5 Eb5 .
    D5  F5 .  G5  F5 .  D5 Bb4 | Db5 F5 .  G5  F5 .  Db5 Bb4
    A4  C5 F5 A5  -  G5 F5 E5 | F#5 -  D5  A4  -  C5 D5 .
    Bb4 D5 G5 F5  E5 .  C5 E5 | F5 -   C5  F5  -  .  .  .
"""
BASS = """
    F2  . C3 . F2  . C3  . | F2  . C3  . F2 G2 A2 .
    Bb2 . F3 . Bb2 . G2  . | C3  . G2  . C3 Bb2 G2 .
    F2  . C3 . F2  . C3  . | F2  . Eb3 . C3 .  A2 .
    Bb2 . F3 . Bb2 . F3  . | Bb2 . F3  . Db3 . Bb2 .
    F2  . C3 . A2  . C3  . | D3  . A2  . D3 .  F#2 .
    G2  . D3 . C3  . G2  . | F2  . C3  . F2 .  C3 .
"""
# One two-note chord for each half bar, struck on the back beat.
CHORDS = """
    A3+F4  A3+F4  A3+F4  A3+F4  D4+F4 D4+F4 C4+E4  Bb3+E4
    A3+F4  A3+F4  A3+Eb4 A3+Eb4 D4+F4 D4+F4 Db4+F4 Db4+F4
    A3+F4  A3+F4  C4+F#4 C4+F#4 Bb3+F4 Bb3+E4 A3+F4 A3+F4
"""
# The duck answers in the melody's rests: (step, note).
QUACKS = ((14, "F4"), (15, "F4"), (30, "E4"), (31, "G4"), (94, "C4"), (95, "E4"))


def menu_loop() -> Samples:
    steps = len(MELODY.replace("|", " ").split())
    melody = play(lead, MELODY, STEP, SWING)
    parts = [
        (0.0, 0.6, melody),
        (2 * STEP, 0.09, melody),
        (0.0, 0.75, play(bass, BASS, STEP, SWING)),
    ]
    for index, chord in enumerate(CHORDS.split()):
        start = (4 * index + 2) * STEP
        parts += [(start, 0.17, play(bell, note, 0.05)) for note in chord.split("+")]
    for index, note in QUACKS:
        parts.append((step_time(index, STEP, SWING), 0.6, play(duck, note, 0.14)))
    shaker = (0.14, brush(0.04))
    drums = ((0.5, kick()), shaker, (0.3, brush(0.11)), shaker)
    for index in range(steps):
        gain, hit = drums[index % len(drums)]
        parts.append((step_time(index, STEP, SWING), gain, hit))
    return mix(parts, loop=steps * STEP)


def jingle(melody: str, bassline: str, quacks: str, step: float) -> Samples:
    return mix(
        [
            (0, 0.7, play(lead, melody, step)),
            (0, 0.7, play(bass, bassline, step)),
            (0, 0.8, play(duck, quacks, step)),
        ]
    )


def tracks() -> dict[str, Samples]:
    start = jingle(
        "A4 C5 . D5 C5 . A4 C5 D5 E5 F5 - . . .",
        "F2 -  . C3 -  . Bb2 - C3 -  F2 - . F2 -",
        ".  .  . .  .  . .  .  .  .  .  . C4 F4 -",
        0.12,
    )
    win = jingle(
        "C5 F5 A5 G5 Bb5 D6 C6 . A5 C6 F6 - - - -",
        "F2 -  -  Bb2 -  -  C3 - C3 -  F3 - F2 - -",
        ".  .  .  .  .   .  .  . .  .  .  . A4 - .",
        0.1,
    )
    lose = jingle(
        "C5 - Ab4 Bb4 - G4 Ab4 E4 F4 - - -",
        "F3 - -   Db3 - -  C3  -  F2 - - -",
        ".  . .   .   . .  .   .  .  F3 - -",
        0.125,
    )
    return {
        "music": normalise(menu_loop(), -8),
        "start": normalise(start, -7),
        "win": normalise(win, -7),
        "lose": normalise(lose, -8),
    }
