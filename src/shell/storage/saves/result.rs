//! The result that takes the place of a finished game's save while storage is full.
//!
//! It is much smaller than the save, so it fits when the scores and the replay do not. The one write
//! both keeps the score and stops the game from being continued.

use bevy::tasks::block_on;
use serde::{Deserialize, Serialize};

use crate::{
    grid::sim::{
        game::Game,
        replay::{Replay, VerifyProgress},
    },
    shell::storage::{
        code::SharePayload,
        format::StoredFormat,
        game_id::GameId,
        replays,
        score_store::insert_or_raise,
        scores::{LevelProgress, ScoreTable, Scores},
    },
};

/// What a finished game still has to add to the scores and the replays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredResult {
    pub id: GameId,
    pub level_id: String,
    /// The game's table with only the game's own entry, if it has a high score.
    score: Option<ScoreTable>,
    progress: Option<LevelProgress>,
    /// The replay as a challenge code, which is a fraction of the size of a replay file.
    pub replay: Option<String>,
}

impl StoredFormat for StoredResult {
    const FORMAT: &str = "result";
    /// Version 2 adds the `marks` of `progress`, and wins with hints.
    const VERSION: u32 = 2;
}

impl StoredResult {
    /// Copies one game's part of the scores.
    pub(crate) fn new(id: GameId, level_id: &str, scores: &Scores, replay: Option<String>) -> Self {
        let score = scores.find(id).map(|(table, _)| {
            let mut table = scores.tables[table].clone();
            table.entries.retain(|entry| entry.id == id);
            table
        });
        Self {
            id,
            level_id: level_id.to_owned(),
            score,
            progress: scores.progress.get(level_id).copied(),
            replay,
        }
    }

    /// Adds the score and the progress to `scores`. Doing so twice changes nothing.
    pub(crate) fn add_to(&self, scores: &mut Scores) {
        if let Some(table) = &self.score {
            let empty_table = ScoreTable {
                entries: Vec::new(),
                ..table.clone()
            };
            for entry in &table.entries {
                insert_or_raise(scores, &empty_table, entry);
            }
        }
        if let Some(progress) = self.progress {
            scores.merge_progress(&self.level_id, progress);
        }
    }

    /// Returns the code that stores a replay, unless the replay is too large for one.
    pub(crate) fn encode_replay(replay: &Replay) -> Option<String> {
        let recording = block_on(replays::to_recording(replay, &VerifyProgress::default())).ok()?;
        SharePayload::Challenge(recording).to_code().ok()
    }

    pub(crate) fn decode_replay(&self) -> Option<Replay> {
        match SharePayload::from_code(self.replay.as_ref()?) {
            Ok(SharePayload::Challenge(recording)) => Some(Replay::from_game(
                &Game::from(&recording.end),
                recording.speed,
            )),
            _ => None,
        }
    }
}
