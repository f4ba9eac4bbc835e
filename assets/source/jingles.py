"""The jingles. They are all in F, so that they do not clash when they overlap."""

from noise import burst, thump
from synth import SINE, Samples, bass, bell, duck, envelope, glide, lead, mix, play, quack


def jingle(melody: str, bassline: str, quacks: str, step: float) -> Samples:
    return mix(
        [
            (0, 0.7, play(lead, melody, step)),
            (0, 0.7, play(bass, bassline, step)),
            (0, 0.8, play(duck, quacks, step)),
        ]
    )


def medal() -> Samples:
    step = 0.085
    return mix(
        [
            (0, 0.7, play(lead, "F5 . F5 A5 - F5 Bb5 - D6 C6 -  -  -  -  -", step)),
            (0, 0.4, play(lead, "C5 . C5 F5 - C5 F5  - F5 A5 -  -  -  -  -", step)),
            (0, 0.5, play(bass, "F3 - -  -  - -  Bb2 - -  F3 -  -  -  -  -", step)),
            (0, 0.3, play(bell, ".  . .  .  . .  .   . .  F6 A6 C7 F7 -  -", step)),
            (9 * step, 0.2, burst(6000, 4500, 0.6)),
        ]
    )


def interlude() -> Samples:
    """Tiptoeing steps, a slide whistle, a bump and a final quack."""
    step = 0.11
    tiptoe = jingle(
        "F5 . C5 . G#5 A5 . F5 D5  . B4 C5",
        "F2 . C3 . F2  .  C3 . Bb2 . G2 C3",
        ".  . .  F4 .  .  .  . .   F4 . .",
        step,
    )
    slip = envelope(glide(520, 1570, 0.36, SINE, vibrato=0.03), decay=1, attack=0.03)
    ending = jingle("E5 . F5 -", "C3 . F2 -", "C4 . . .", step)
    return mix(
        [
            (0, 1, tiptoe),
            (12 * step, 0.55, slip),
            (16 * step, 0.9, thump(520, 130, 0.14)),
            (16 * step, 0.5, burst(2400, 900, 0.1)),
            (18 * step, 1, ending),
            (20 * step, 0.8, quack(392, 330, 0.3, vibrato=0.04)),
        ]
    )


def effects() -> dict[str, Samples]:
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
    return {"start": start, "win": win, "lose": lose, "medal": medal(), "interlude": interlude()}
