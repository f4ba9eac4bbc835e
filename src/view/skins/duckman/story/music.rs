//! Chooses the tune of a room's world, or the bosses' tune.

use bevy::prelude::*;

use crate::{
    games::duckman::{level::look::MazeSetting, maze::Maze},
    grid::sim::tick::Round,
    view::audio::music::{Music, Tune},
};

/// A boss's tune speeds up by this much in each phase, up to the third.
const TEMPO_PER_PHASE: f32 = 0.06;

pub(super) fn choose_music(maze: Res<Maze>, round: Res<Round>) -> Music {
    if maze.boss.is_some() {
        return Music {
            tempo: 1.0 + TEMPO_PER_PHASE * (round.0.clamp(1, 3) - 1) as f32,
            ..Tune::Boss.into()
        };
    }
    let tune = match maze.look.place {
        Some(MazeSetting::River) => Tune::River,
        Some(MazeSetting::Glacier) => Tune::Glacier,
        Some(MazeSetting::Farm) => Tune::Farm,
        Some(MazeSetting::Press) => Tune::Press,
        _ => Tune::Fair,
    };
    tune.into()
}
