//! Chooses Overflow's music, which gains layers as the duck speeds up.

use bevy::prelude::*;

use super::timing::FINALE_TICKS;
use crate::{
    games::duckman::{
        modes::overflow::{
            resources::{Stack, Streak},
            rules::RunRules,
        },
        rules::MazeRules,
    },
    grid::sim::tick::TickCount,
    view::audio::music::{Music, Tune},
};

/// One more layer plays for each such share of the way from the starting speed to the top speed.
const SPEED_PERCENT_PER_LAYER: usize = 40;

pub(super) fn choose_music(
    rules: Res<MazeRules>,
    run: Res<RunRules>,
    tick: Res<TickCount>,
    stack: Res<Stack>,
    streak: Res<Streak>,
) -> Music {
    if run.ticks_left(tick.0) <= FINALE_TICKS {
        return Tune::OverflowFinale.into();
    }
    if stack.edible_ticks > 0 {
        return Tune::DuckmanEgg.into();
    }
    let speed_percent = streak.speed_percent(&rules) as usize;
    Music {
        layers: 1 + speed_percent.div_ceil(SPEED_PERCENT_PER_LAYER),
        ..Tune::Overflow.into()
    }
}
