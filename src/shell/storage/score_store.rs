//! Keeping the scores in memory in step with the scores file, which other instances also write.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    game_id::GameId,
    mark_record::MarkRecord,
    scores::{LevelProgress, ScoreEntry, ScoreTable, Scores},
    store::{Store, has_failed_later},
};
use crate::{
    grid::{
        level::{loaded::Level, medals::Measure},
        sim::{clear::ClearRun, game::Game},
    },
    shell::platform,
};

type ScoresChange = Arc<dyn Fn(&mut Scores) + Send + Sync>;

/// The scores as this instance of the game knows them.
///
/// Each change is a function that is applied to the file's current contents, so that it does not
/// undo what another instance has written in the meantime.
#[derive(Resource, Clone)]
pub(crate) struct ScoreStore {
    pub scores: Scores,
    /// The changes that could not be written yet. Each later write tries them again.
    unsaved: Vec<ScoresChange>,
    path: PathBuf,
}

impl ScoreStore {
    pub(crate) fn load(store: &Store) -> Self {
        Self {
            scores: store.load(&store.scores_path()).unwrap_or_default(),
            unsaved: Vec::new(),
            path: store.scores_path(),
        }
    }

    /// Rereads the file, to pick up what other instances have written.
    pub(crate) fn refresh(&mut self, store: &Store) {
        if let Some(stored) = store.load(&store.scores_path()) {
            self.scores = self.with_unsaved_changes(stored);
        }
    }

    /// Applies a change to the scores in memory and to the file.
    pub(crate) fn change(
        &mut self,
        store: &Store,
        change: impl Fn(&mut Scores) + Send + Sync + 'static,
    ) {
        change(&mut self.scores);
        self.unsaved.push(Arc::new(change));
        self.write(store);
    }

    /// Whether every change has been written to the file.
    pub(crate) fn is_saved(&self) -> bool {
        self.unsaved.is_empty() && !has_failed_later(&self.path)
    }

    /// Whether every change would survive an exit at this moment.
    pub(crate) fn is_stored(&self) -> bool {
        self.is_saved() && !platform::is_write_pending(&self.path)
    }

    /// Records `score` for a game under the player's current name. A score of 0 does not count.
    pub(crate) fn add_score(
        &mut self,
        store: &Store,
        id: GameId,
        game: &Game,
        score: u64,
        speed: u8,
    ) {
        if score == 0 {
            return;
        }
        let counts_moves = game.level().kind.measure == Measure::Moves;
        let entry = ScoreEntry {
            id,
            name: self.scores.player_name().to_owned(),
            score,
            moves: counts_moves.then(|| game.result()),
            date: GameId::now().local_time().date_naive().to_string(),
            speed,
            // This is set once the replay has been written.
            has_replay: false,
        };
        let table = ScoreTable::empty(game.level(), &game.options());
        self.change(store, move |scores| insert_or_raise(scores, &table, &entry));
    }

    /// Records how far a game has got in a level, where that improves on earlier games.
    pub(crate) fn add_progress(
        &mut self,
        store: &Store,
        level_id: String,
        progress: LevelProgress,
    ) {
        self.change(store, move |scores| {
            scores.merge_progress(&level_id, progress)
        });
    }

    /// Adds marks, a time or a skip to a level's record.
    pub(crate) fn add_marks(&mut self, store: &Store, level_id: String, marks: MarkRecord) {
        self.add_progress(store, level_id, LevelProgress { marks, ..default() });
    }

    /// Keeps the winning run that sharing attaches to a level.
    pub(crate) fn add_clear(&mut self, store: &Store, level: &Level, run: ClearRun) {
        let level_id = level.id.clone();
        self.change(store, move |scores| scores.set_clear_run(&level_id, &run));
    }

    /// Records whether a game's replay can be watched. Does nothing if the game has no score.
    pub(crate) fn set_has_replay(&mut self, store: &Store, id: GameId, has_replay: bool) {
        if self.scores.find(id).is_none() {
            return;
        }
        self.change(store, move |scores| {
            // The entry may have moved in the file's copy of the scores, so it is looked up again.
            if let Some((table, rank)) = scores.find(id) {
                scores.tables[table].entries[rank].has_replay = has_replay;
            }
        });
    }

    /// Tries to write the changes that have not been written yet.
    pub(crate) fn write(&mut self, store: &Store) {
        if self.unsaved.is_empty() {
            return;
        }
        let merge = |stored: Option<Scores>| match stored {
            Some(stored) => self.with_unsaved_changes(stored),
            // The file is missing or was damaged, so the scores in memory are the best copy.
            None => self.scores.clone(),
        };
        if let Some(merged) = store.update(&store.scores_path(), merge) {
            self.scores = merged;
            self.unsaved.clear();
        }
    }

    fn with_unsaved_changes(&self, mut scores: Scores) -> Scores {
        for change in &self.unsaved {
            change(&mut scores);
        }
        scores
    }
}

/// Adds an entry to the scores. If its game already has one, that keeps its name and takes the
/// higher of the two scores.
pub(super) fn insert_or_raise(scores: &mut Scores, table: &ScoreTable, entry: &ScoreEntry) {
    let Some((index, rank)) = scores.find(entry.id) else {
        scores.insert(table, entry);
        return;
    };
    let mut existing = scores.tables[index].entries[rank].clone();
    if entry.score > existing.score {
        existing.score = entry.score;
        scores.insert(table, &existing);
    }
}
