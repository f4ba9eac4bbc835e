"""Sets the loudness of each sound effect. The effects that play most often are the quietest."""

import math
from enum import Enum
from itertools import accumulate

from synth import RATE, Samples

WINDOW = round(0.1 * RATE)


class Level(Enum):
    """The RMS of an effect's loudest 100 ms, in dBFS."""

    BIG = -13
    EVENT = -17
    FREQUENT = -22
    FAINT = -26


EFFECTS_BY_LEVEL = {
    Level.BIG: """
        cave_blast die win lose pond_crash ruin_fire extra_life medal start quack final_stretch
        party_gulp party_round
        boss_land boss_hit boss_defeated room_cleared
    """,
    Level.EVENT: """
        egg eat_enemy bonus cave_star cave_cage cave_teleport cave_thud cave_pop pond_eat
        ruin_hit ruin_hurt ruin_kill ruin_mutate ruin_descend interlude
        stack_eat egg_longer half_clear rebuild close_call countdown
        party_join party_bump party_grow party_hatch party_slam
        whirlpool dash block_shatter flatten hole_filled duckling_scared duckling_home switch key exit_open feather
        last_dots thief_steal thief_caught charger_wind_up charger_crash sleeper_wake boss_warning boss_strike
        ball_bounce caught mark_earned
    """,
    Level.FREQUENT: """
        dot_a dot_b cave_dig cave_push cave_arrow cave_undo ruin_pickup ruin_eat ruin_throw tally wake
        party_shrink
        turnstile gate current block_push duckling_join enemy_return clock_tick
    """,
    Level.FAINT: "menu_move menu_select menu_back cave_step cave_bump ruin_geiger mirror_step",
}
LEVELS = {name: level for level, names in EFFECTS_BY_LEVEL.items() for name in names.split()}


def loudest_window(samples: Samples) -> float:
    """The RMS of the loudest 100 ms in dBFS. A shorter sound is padded with silence."""
    energy = [0.0, *accumulate(sample * sample for sample in samples + [0.0] * WINDOW)]
    return 10 * math.log10(max(end - start for start, end in zip(energy, energy[WINDOW:], strict=False)) / WINDOW)


def set_loudness(name: str, samples: Samples) -> Samples:
    """Scale an effect so that its loudest 100 ms has the level that is listed for its name."""
    gain = math.pow(10, (LEVELS[name].value - loudest_window(samples)) / 20)
    return [gain * sample for sample in samples]
