//! The music, which follows the game: an egg, the last dots and the last life.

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

/// The tune hurries for this percentage of a maze's food.
const LAST_PERCENT: usize = 15;
const HURRY: f32 = 1.12;

pub(super) fn choose(
    objective: Res<Objective>,
    progress: Res<ObjectiveProgress>,
    (lives, tally): (Res<Lives>, Res<PlayStats>),
    enemies: Query<&Edible>,
) -> Music {
    if *objective != Objective::EatAllEnemies && enemies.iter().any(|edible| edible.0 > 0) {
        return Tune::DuckmanEgg.into();
    }
    let is_last_life = lives.0 <= 1 && !tally.lives_lost.is_empty();
    Music {
        tune: if is_last_life {
            Tune::DuckmanLastLife
        } else {
            Tune::Duckman
        },
        tempo: if progress.remaining * 100 <= progress.total * LAST_PERCENT {
            HURRY
        } else {
            1.0
        },
        layers: 1,
    }
}
