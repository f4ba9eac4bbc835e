//! Loads the player's best run of a timed level, so that the HUD can show who is ahead.

use bevy::prelude::*;

use super::session::PlaySession;
use crate::{
    grid::sim::{game::Game, tick::ScoreHistory},
    shell::storage::{Store, replays, score_store::ScoreStore},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_best_run);
}

/// The score over time of the player's best run. The staged game has this component if its level
/// is timed and the best run on that level still has its replay.
#[derive(Component)]
pub(crate) struct BestRun {
    /// The score at each whole second, as in a [`ScoreHistory`].
    pub scores: Vec<u64>,
}

impl BestRun {
    /// Returns how many points `game` was ahead of this run at its last whole second.
    pub(crate) fn lead_of(&self, game: &Game) -> Option<i64> {
        let ScoreHistory(scores) = game.world().get_resource()?;
        let (score, best) = scores.iter().zip(&self.scores).next_back()?;
        score.checked_signed_diff(*best)
    }
}

/// Simulates the best score's replay, which takes less time than the countdown before a run.
fn load_best_run(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    sessions: Query<&PlaySession>,
    store: Res<Store>,
    score_store: Res<ScoreStore>,
) {
    let Ok(session) = sessions.get(added.entity) else {
        return;
    };
    let level = &session.setup.level_entry.level;
    if level.data.duration_ticks.is_none() {
        return;
    }
    // A finished game is staged again after its replay, and must not be compared with itself.
    let mut entries = score_store.scores.entries(level);
    let Some(best) = entries.find(|entry| Some(entry.id) != session.result_id) else {
        return;
    };
    let history = replays::open(&store.replay_path(best.id))
        .ok()
        .and_then(|(_, game)| game.world().get_resource::<ScoreHistory>().cloned());
    if let Some(ScoreHistory(scores)) = history {
        commands.entity(added.entity).insert(BestRun { scores });
    }
}
