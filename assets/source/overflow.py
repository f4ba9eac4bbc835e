"""The sound effects of Overflow. They are in F, except for two that are in E minor to match the finale."""

from noise import burst, overdrive, thump, whoosh
from synth import GLASS, SINE, SQUARE, TRIANGLE, Samples, bass, bell, envelope, frequency, glide, lead, mix, play, quack


def huge_quack() -> Samples:
    """Three quacks at once, with a boom and a rush of air."""
    chorus = mix(
        [
            (0, 1, quack(415, 294, 0.42, vibrato=0.025)),
            (0, 0.8, quack(208, 147, 0.44, vibrato=0.025)),
            (0.012, 0.4, quack(622, 440, 0.38)),
        ]
    )
    voice = overdrive(chorus, 2.2)
    return mix(
        [
            (0, 1, voice),
            (0, 0.5, burst(3200, 700, 0.1)),
            (0.03, 0.6, overdrive(thump(150, 38, 0.7), 2.5)),
            (0.1, 1, whoosh(2600, 180, 0.8)),
            (0.34, 0.2, voice),
            (0.64, 0.06, voice),
        ]
    )


def wake() -> Samples:
    breath = burst(1300, 1900, 0.035)
    yelp = envelope(glide(440, 880, 0.085, TRIANGLE), decay=8, attack=0.01)
    return mix([(0, 0.4, breath), (0.015, 1, yelp)])


def stack_eat() -> Samples:
    """A plucked note that the game plays at rising pitches. It has few overtones, so high notes are not shrill."""
    hz = frequency("F4")
    pluck = envelope(glide(hz, hz, 0.09, (1.0, 0.55, 0.3, 0.12)), decay=14, attack=0.003)
    return mix([(0, 1, pluck), (0, 0.45, thump(3 * hz, hz, 0.022))])


def egg_longer() -> Samples:
    return mix([(0, 1, play(bell, "C6 F6 A6 C7 A6 F7", 0.035)), (0.03, 0.25, burst(5000, 7000, 0.25))])


def half_clear() -> Samples:
    step = 0.06
    return mix(
        [
            (0, 0.7, play(lead, "G5 C6 . F6 - - - -", step)),
            (0, 0.45, play(lead, "E5 G5 . A5 - - - -", step)),
            (0, 0.5, play(bass, "C4 -  . F4 - - - -", step)),
            (3 * step, 0.2, burst(6000, 4500, 0.3)),
        ]
    )


def rebuild() -> Samples:
    seconds = 0.6
    beams = [envelope(glide(hz, 4 * hz, seconds, GLASS), decay=0.5, attack=0.25) for hz in (349, 352, 523)]
    sparkles = play(bell, "F5 G5 A5 C6 D6 F6 G6 A6 C7", 0.05)
    return mix([*((0, 0.35, beam) for beam in beams), (0, 0.9, whoosh(700, 6500, seconds)), (0, 0.25, sparkles)])


def close_call() -> Samples:
    """The sound of a tape slowing to a stop."""
    seconds = 0.4
    tape = envelope(glide(620, 85, seconds, TRIANGLE), decay=2.5, attack=0.03)
    return mix([(0, 1, whoosh(3600, 240, seconds)), (0, 0.25, tape)])


def final_stretch() -> Samples:
    """A two-tone alarm, and then a bugle call."""
    step = 0.075
    siren = envelope(glide(494, 988, 8 * step, SINE, vibrato=0.03), decay=0, attack=0.05)
    return mix(
        [
            (0, 0.7, play(lead, "B5 - F#5 - B5 - F#5 - B5 B5 B5 E6 - - - -", step)),
            (0, 0.45, play(lead, "E5 - B4  - E5 - B4  - E5 E5 E5 B5 - - - -", step)),
            (0, 0.55, play(bass, "B2 - B2  - B2 - B2  - B2 B2 B2 E3 - - - -", step)),
            (0, 0.15, siren),
            (11 * step, 0.35, burst(6000, 4000, 5 * step)),
        ]
    )


def countdown() -> Samples:
    hz = frequency("B5")
    return envelope(glide(hz, hz, 0.12, SQUARE), decay=4, attack=0.003)


def effects() -> dict[str, Samples]:
    return {
        "quack": huge_quack(),
        "wake": wake(),
        "stack_eat": stack_eat(),
        "egg_longer": egg_longer(),
        "half_clear": half_clear(),
        "rebuild": rebuild(),
        "close_call": close_call(),
        "final_stretch": final_stretch(),
        "countdown": countdown(),
    }
