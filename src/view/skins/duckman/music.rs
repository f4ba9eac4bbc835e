//! Chooses the music, which changes for an egg, for the last dots and for the last life.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::Edible,
        objective::{Objective, ObjectiveProgress},
        resources::Lives,
        stats::PlayStats,
    },
    view::audio::music::{Music, Tune},
};

/// The tune speeds up when only this percentage of the objective is left.
const HURRY_PERCENT: usize = 15;
/// The tempo of a tune that has sped up.
pub(super) const HURRY_TEMPO: f32 = 1.12;

pub(super) fn choose_music(
    objective: Res<Objective>,
    progress: Res<ObjectiveProgress>,
    lives: Res<Lives>,
    stats: Res<PlayStats>,
    enemies: Query<&Edible>,
) -> Music {
    // In a hunt the enemies are always edible, so the egg's tune would never end.
    let is_hunt = *objective == Objective::EatAllEnemies;
    if !is_hunt && enemies.iter().any(|edible| edible.0 > 0) {
        return Tune::DuckmanEgg.into();
    }
    // A level that gives only one life keeps the usual tune.
    let is_last_life = lives.0 <= 1 && !stats.lives_lost.is_empty();
    let is_nearly_done = progress.remaining * 100 <= progress.total * HURRY_PERCENT;
    Music {
        tune: if is_last_life {
            Tune::DuckmanLastLife
        } else {
            Tune::Duckman
        },
        tempo: if is_nearly_done { HURRY_TEMPO } else { 1.0 },
        layers: 1,
    }
}
