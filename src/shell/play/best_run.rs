//! The player's best run of a timed level, second by second, to measure the present one against.

use bevy::prelude::*;

use super::PlaySession;
use crate::{
    grid::sim::{
        game::Game,
        tick::{ScoreHistory, TICKS_PER_SECOND},
    },
    shell::storage::{Store, replays, scores::ScoreStore},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(recall);
}

/// On the staged game, if its level is timed and the player has finished it before.
#[derive(Component)]
pub(crate) struct BestRun {
    /// As a [`ScoreHistory`] has them.
    pub scores: Vec<u64>,
    /// Whether its replay is gone, so that its points are taken to have come at an even pace.
    pub is_estimated: bool,
}

impl BestRun {
    /// How many points the game was ahead at its last whole second.
    pub(crate) fn lead_of(&self, game: &Game) -> Option<i64> {
        let ScoreHistory(scores) = game.world().get_resource()?;
        let (score, best) = scores.iter().zip(&self.scores).next_back()?;
        score.checked_signed_diff(*best)
    }
}

/// Plays the best score's replay through, which takes less time than the count before a run.
fn recall(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    plays: Query<&PlaySession>,
    (store, ledger): (Res<Store>, Res<ScoreStore>),
) {
    let Ok(play) = plays.get(added.entity) else {
        return;
    };
    let level = &play.setup.listing.level;
    // After its replay has been watched a finished game comes back, and it is no rival to itself.
    let best = ledger
        .scores
        .entries(level)
        .find(|entry| Some(entry.id) != play.result_id);
    let (Some(ticks), Some(best)) = (level.data.duration_ticks, best) else {
        return;
    };
    let replayed = replays::open(&store.replay_path(best.id)).ok();
    let history =
        replayed.and_then(|(_, game)| game.world().get_resource::<ScoreHistory>().cloned());
    let seconds = ticks.div_ceil(TICKS_PER_SECOND as usize) as u64;
    let even = || {
        (0..=seconds)
            .map(|second| best.score.saturating_mul(second) / seconds)
            .collect()
    };
    let best_run = BestRun {
        is_estimated: history.is_none(),
        scores: history.map_or_else(even, |history| history.0),
    };
    commands.entity(added.entity).insert(best_run);
}
