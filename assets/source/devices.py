"""The sound effects of a maze's devices and pickups. Those that have a pitch are in F."""

from noise import burst, overdrive, sweep, thump, whoosh
from synth import GLASS, SINE, SQUARE, TRIANGLE, Samples, bell, envelope, frequency, glide, lead, mix, play, quack


def click(hz: float) -> Samples:
    return mix([(0, 1, thump(hz, 0.8 * hz, 0.025)), (0, 0.7, burst(3 * hz, 2 * hz, 0.018))])


def bubble(hz: float) -> Samples:
    return thump(hz, 2.1 * hz, 0.055)


def peep(start: float, end: float, seconds: float = 0.07) -> Samples:
    return envelope(glide(start, end, seconds, TRIANGLE), decay=9, attack=0.01)


def turnstile() -> Samples:
    """A ratchet, and the clank of the bar as it locks."""
    ratchet = [(0.032 * index, 0.6, click(hz)) for index, hz in enumerate((900, 1000, 1120))]
    clank = [(0.1, gain, thump(hz, hz, 0.11)) for hz, gain in ((349, 0.7), (698, 0.4), (1630, 0.25))]
    return mix([*ratchet, *clank])


def gate() -> Samples:
    """A flap swings open and falls shut."""
    return mix([(0, 0.8, whoosh(800, 2400, 0.08)), (0.07, 1, thump(520, 380, 0.06)), (0.12, 0.4, click(620))])


def current() -> Samples:
    bubbles = [(start, 0.4, bubble(hz)) for start, hz in ((0.03, 420), (0.1, 640), (0.18, 520))]
    return mix([(0, 0.8, burst(2600, 1100, 0.12)), (0.02, 1, whoosh(700, 2200, 0.28)), *bubbles])


def whirlpool() -> Samples:
    """A wail that circles down a drain, and a last glug."""
    wail = envelope(glide(880, 150, 0.48, TRIANGLE, vibrato=0.16), decay=2, attack=0.03)
    bubbles = [(0.08 + 0.08 * index, 0.45, bubble(hz)) for index, hz in enumerate((620, 480, 400, 310, 250))]
    return mix([(0, 0.6, wail), (0, 0.9, whoosh(2400, 350, 0.5)), *bubbles, (0.5, 1, thump(190, 620, 0.1))])


def dash() -> Samples:
    zip_up = envelope(glide(262, 1397, 0.17, SQUARE), decay=6)
    return mix([(0, 0.5, zip_up), (0, 1.6, whoosh(900, 5200, 0.28)), (0, 0.5, thump(300, 150, 0.05))])


def block_push() -> Samples:
    """A knock, and the hiss of ice as it slides away."""
    hiss = envelope(sweep(2600, 4200, 0.24, resonance=4), decay=9, attack=0.03)
    return mix([(0, 1, overdrive(thump(330, 190, 0.08), 1.5)), (0, 0.4, click(1200)), (0.03, 0.7, hiss)])


def block_shatter() -> Samples:
    pitches = (2794, 3520, 2093, 4186, 2637, 3136, 2349)
    shards = [(0.02 + 0.04 * index, 0.5 * 0.82**index, thump(hz, hz, 0.11)) for index, hz in enumerate(pitches)]
    crack = overdrive(burst(4200, 1600, 0.13), 2.5)
    return mix([(0, 0.9, crack), (0, 0.7, thump(300, 120, 0.08)), *shards])


def flatten() -> Samples:
    """A splat, and the squeak of a rubber toy."""
    splat = overdrive(mix([(0, 1, thump(380, 80, 0.13)), (0, 1, burst(1500, 400, 0.1))]), 3)
    return mix([(0, 1, splat), (0.09, 0.6, quack(1050, 620, 0.15, vibrato=0.06))])


def hole_filled() -> Samples:
    """A short drop, a snug thud and two notes of approval."""
    drop = envelope(glide(700, 260, 0.09, SINE), decay=3)
    thud = overdrive(mix([(0, 1, thump(230, 80, 0.14)), (0, 0.7, burst(900, 350, 0.1))]), 2)
    return mix([(0, 0.4, drop), (0.08, 1, thud), (0.19, 0.45, play(bell, "C5 F5", 0.07))])


def duckling_scared() -> Samples:
    cries = [
        (0.065 * index, 0.85**index, peep(hz, 0.72 * hz, 0.06)) for index, hz in enumerate((2500, 2250, 2000, 1700))
    ]
    return mix([*cries, (0.05, 0.8, whoosh(3000, 900, 0.3))])


def duckling_home() -> Samples:
    return mix([(0, 1, play(bell, "F5 A5 C6 F6", 0.055)), (0.2, 0.6, peep(1760, 2093)), (0.29, 0.6, peep(2093, 2794))])


def switch() -> Samples:
    """The button clicks, and the doors slide and stop."""
    slide = envelope(sweep(420, 950, 0.15, resonance=4), decay=2, attack=0.03)
    stop = overdrive(thump(260, 140, 0.08), 2)
    note = envelope(glide(698, 698, 0.07, SQUARE), decay=20)
    return mix([(0, 1, click(1300)), (0.02, 0.5, note), (0.06, 0.8, slide), (0.19, 0.7, stop)])


def key() -> Samples:
    jingle = [(0.028 * index, 0.35, thump(hz, hz, 0.07)) for index, hz in enumerate((3300, 4100, 3700))]
    return mix([*jingle, (0.05, 1, play(bell, "C6 G6 C7", 0.065))])


def exit_open() -> Samples:
    """A lock turns, and a chord opens out."""
    chord = [
        (0.14 + 0.06 * index, 0.4, lead(frequency(note), 0.45)) for index, note in enumerate(("F4", "C5", "F5", "A5"))
    ]
    return mix([(0, 1, click(700)), (0.07, 1, click(520)), *chord, (0.38, 0.3, bell(frequency("C7"), 0.15))])


def feather() -> Samples:
    run = play(bell, "A5 C6 E6 G6 A6 C7 E7 - -", 0.042)
    glow = envelope(glide(698, 698, 0.55, GLASS, vibrato=0.008), decay=4, attack=0.08)
    return mix([(0, 1, run), (0, 0.5, glow), (0, 0.5, whoosh(3500, 7000, 0.45))])


def last_dots() -> Samples:
    """A rush of air that draws in a run of pips."""
    notes = ("F5", "G5", "A5", "C6", "D6", "F6", "G6", "A6")
    pips = [
        (0.04 * index, 0.5 + 0.07 * index, thump(0.8 * frequency(note), frequency(note), 0.05))
        for index, note in enumerate(notes)
    ]
    return mix([(0, 0.9, whoosh(4000, 600, 0.34)[::-1]), *pips])


def effects() -> dict[str, Samples]:
    return {
        "turnstile": turnstile(),
        "gate": gate(),
        "current": current(),
        "whirlpool": whirlpool(),
        "dash": dash(),
        "block_push": block_push(),
        "block_shatter": block_shatter(),
        "flatten": flatten(),
        "hole_filled": hole_filled(),
        "duckling_join": mix([(0, 0.8, peep(1175, 1397)), (0.085, 1, peep(1397, 1865, 0.09))]),
        "duckling_scared": duckling_scared(),
        "duckling_home": duckling_home(),
        "switch": switch(),
        "key": key(),
        "exit_open": exit_open(),
        "feather": feather(),
        "last_dots": last_dots(),
    }
