"""The sound effects of the story's enemies, bosses and goals. Those that have a pitch are in F or D minor."""

from devices import click
from noise import burst, overdrive, thump, whoosh
from synth import GLASS, SINE, SQUARE, TRIANGLE, Samples, bass, bell, duck, envelope, glide, lead, mix, play, quack


def pluck(hz: float, seconds: float) -> Samples:
    return envelope(glide(hz, hz, seconds, (1.0, 0.6, 0.35, 0.15)), decay=24, attack=0.002)


def thief_steal() -> Samples:
    """A snatch, and four steps away on tiptoe."""
    return mix([(0, 1.2, whoosh(1200, 4500, 0.1)), (0.08, 1, play(pluck, "D5 C#5 C5 G#4 -", 0.075))])


def thief_caught() -> Samples:
    """A bonk, a yelp and the clink of dropped loot."""
    yelp = envelope(glide(520, 1250, 0.11, SQUARE, vibrato=0.05), decay=6)
    bonk = overdrive(thump(560, 240, 0.07), 2)
    return mix([(0, 1, bonk), (0.05, 0.7, yelp), (0.17, 0.55, play(bell, "A6 F6 C7", 0.055))])


def charger_wind_up() -> Samples:
    """Scraping feet that quicken, over an engine that revs."""
    engine = overdrive(glide(98, 330, 0.45, (1.0, 0.8, 0.6, 0.5, 0.3), vibrato=0.05), 2)
    scrapes = [(start, 0.9, burst(900, 1900, 0.06)) for start in (0, 0.14, 0.25, 0.33, 0.39)]
    return mix([(0, 0.45, envelope(engine, decay=-1.2, attack=0.05)), *scrapes])


def charger_crash() -> Samples:
    """A crash, and the twitter of a dazed head."""
    crash = overdrive(mix([(0, 0.7, thump(300, 70, 0.2)), (0, 1.7, burst(2000, 400, 0.18))]), 3)
    twitter = [
        (0.17 + 0.08 * index, 0.3 * 0.8**index, thump(hz, 1.2 * hz, 0.08)) for index, hz in enumerate((1760, 1397) * 2)
    ]
    return mix([(0, 1, crash), (0, 0.4, thump(740, 700, 0.14)), *twitter])


def sleeper_wake() -> Samples:
    """A snort, and a short ring of an alarm clock."""
    snort = overdrive(quack(80, 150, 0.11), 2)
    ring = [(0.11 + 0.036 * index, 0.7, thump(hz, hz, 0.06)) for index, hz in enumerate((1760, 2093) * 4)]
    return mix([(0, 0.6, snort), *ring])


def mirror_step() -> Samples:
    """A glassy note that follows its own reflection."""
    note = envelope(glide(1047, 1047, 0.045, GLASS), decay=45, attack=0.002)
    return mix([(0, 0.6, note[::-1]), (0.045, 1, note)])


def enemy_return() -> Samples:
    swell = envelope(glide(147, 440, 0.24, TRIANGLE, vibrato=0.09), decay=-3, attack=0.08)
    return mix([(0, 0.5, swell), (0, 0.6, whoosh(500, 1800, 0.24)), (0.21, 1, thump(330, 760, 0.06))])


def boss_warning() -> Samples:
    """Two blasts of a horn that is tuned to a tritone."""
    return mix([(0, 1, play(lead, "G#4 - . G#4 - -", 0.055)), (0, 0.8, play(lead, "D4 - . D4 - -", 0.055))])


def boss_strike() -> Samples:
    zap = envelope(glide(1400, 130, 0.16, SQUARE), decay=9, attack=0.002)
    return overdrive(mix([(0, 0.6, zap), (0, 1.2, burst(3600, 500, 0.28)), (0.02, 0.7, thump(180, 60, 0.22))]), 2.5)


def boss_land() -> Samples:
    """A heavy thud that shakes the floor. The knock and the rattle are for speakers that cannot play the thud."""
    rattle = [
        (0.13 + 0.07 * index, 0.22 * 0.7**index, burst(hz, hz / 2, 0.07))
        for index, hz in enumerate((900, 1300, 750, 1100))
    ]
    thud = mix(
        [(0, 0.5, thump(130, 38, 0.5)), (0, 0.7, thump(480, 220, 0.16)), (0, 1.8, burst(1000, 260, 0.4)), *rattle]
    )
    return overdrive(thud, 3.5)


def ball_bounce() -> Samples:
    boing = envelope(glide(175, 523, 0.22, (1.0, 0.5, 0.3), vibrato=0.13), decay=9, attack=0.003)
    return mix([(0, 0.8, thump(700, 300, 0.04)), (0, 0.35, thump(1397, 1397, 0.12)), (0.01, 1, boing)])


def boss_hit() -> Samples:
    """A punch, a gong and a groan."""
    punch = overdrive(mix([(0, 1, thump(320, 70, 0.16)), (0, 1.2, burst(3000, 700, 0.12))]), 3)
    gong = [(0.0, 0.25, thump(hz, hz, 0.4)) for hz in (587, 932, 1480)]
    groan = overdrive(quack(220, 123, 0.36, vibrato=0.07), 2)
    return mix([(0, 1, punch), *gong, (0.12, 0.6, groan)])


def boss_defeated() -> Samples:
    """The boss wails and bursts, and a fanfare follows."""
    wail = overdrive(quack(330, 82, 0.85, vibrato=0.09), 2)
    pops = [
        (0.17 * index, 0.6, overdrive(burst(hz, hz / 4, 0.16), 2)) for index, hz in enumerate((1800, 2600, 1500, 3000))
    ]
    boom = overdrive(mix([(0, 1, thump(150, 40, 0.5)), (0, 1.3, burst(2200, 250, 0.55))]), 3)
    step = 0.085
    fanfare = mix(
        [
            (0, 0.7, play(lead, "F5 F5 F5 Ab5 - Bb5 - C6 - - - - -", step)),
            (0, 0.45, play(lead, "Db5 Db5 Db5 Eb5 - G5 - A5 - - - - -", step)),
            (0, 0.6, play(bass, "Db3 - - Eb3 - Eb3 - F3 - - - - -", step)),
            (7 * step, 0.2, play(bell, "F6 A6 C7 F7", step / 2)),
        ]
    )
    return mix([(0, 0.55, wail), *pops, (0.72, 1, boom), (1.15, 1.1, fanfare)])


def caught() -> Samples:
    """A squawk and a puff of feathers. It is short, because the room starts again at once."""
    puff = envelope(glide(420, 110, 0.1, SINE), decay=14)
    return mix(
        [
            (0, 0.6, thump(500, 160, 0.05)),
            (0, 1, quack(560, 470, 0.09)),
            (0.1, 1, quack(420, 210, 0.24, vibrato=0.04)),
            (0.32, 0.6, puff),
        ]
    )


def room_cleared() -> Samples:
    step = 0.068
    return mix(
        [
            (0, 0.7, play(lead, "A5 C6 A5 Bb5 D6 E6 F6 - - - -", step)),
            (0, 0.35, play(lead, "F5 A5 F5 G5 Bb5 G5 A5 - - - -", step)),
            (0, 0.6, play(bass, "F3 - . C3 - . F3 - - - -", step)),
            (6 * step, 0.5, play(duck, "F4 - -", step)),
            (6 * step, 0.2, burst(6000, 4500, 0.35)),
        ]
    )


def mark_earned() -> Samples:
    """A rubber stamp, and a chime. The game may raise the pitch for each further mark."""
    stamp = overdrive(mix([(0, 1, thump(280, 130, 0.07)), (0, 0.6, burst(1500, 700, 0.05))]), 2)
    return mix([(0, 0.8, stamp), (0.04, 0.8, play(bell, "C6 F6 - -", 0.06)), (0.1, 0.4, play(bell, "A6 - -", 0.06))])


def effects() -> dict[str, Samples]:
    return {
        "thief_steal": thief_steal(),
        "thief_caught": thief_caught(),
        "charger_wind_up": charger_wind_up(),
        "charger_crash": charger_crash(),
        "sleeper_wake": sleeper_wake(),
        "mirror_step": mirror_step(),
        "enemy_return": enemy_return(),
        "boss_warning": boss_warning(),
        "boss_strike": boss_strike(),
        "boss_land": boss_land(),
        "ball_bounce": ball_bounce(),
        "boss_hit": boss_hit(),
        "boss_defeated": boss_defeated(),
        "caught": caught(),
        "room_cleared": room_cleared(),
        "clock_tick": mix([(0, 0.6, click(1400)), (0, 1, thump(1047, 1047, 0.08))]),
        "mark_earned": mark_earned(),
    }
