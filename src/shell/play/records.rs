//! Writes what a game leaves behind: a save while it lasts, and then a replay and a score.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    session::{AutosaveState, PlaySession, is_over},
    setup::GameSetup,
};
use crate::{
    grid::{
        level::medals::Measure,
        sim::{game::Game, replay::Replay, tick::Status},
    },
    shell::storage::{
        GameId, Store,
        save_file::SaveFile,
        saves::{SavedGame, SavedState},
        score_store::ScoreStore,
        scores::{ScoreEntry, ScoreTable},
        write_queue::WriteKind,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<PendingWrites>.or_eager(resource_changed::<ScoreStore>);
    app.init_resource::<PendingWrites>()
        .add_systems(PostUpdate, schedule_retry_at_exit.run_if(has_changed));
}

/// The writes that have failed, for example on a full disk. They stay in memory, and are retried
/// after each game and at exit.
#[derive(Resource, Clone, Default)]
struct PendingWrites {
    /// Each of these is obsolete as soon as a later write to its file succeeds.
    saves: Vec<(SavedGame, SaveFile)>,
    endings: Vec<PendingEnding>,
}

/// A game that has ended or been given up, but whose files are not all written yet.
#[derive(Clone)]
struct PendingEnding {
    id: GameId,
    /// The replay, until it has been written.
    replay: Option<Replay>,
    save_file: SaveFile,
}

impl PendingWrites {
    /// Tries every pending write, and keeps those that fail.
    fn write(&mut self, store: &Store, score_store: &mut ScoreStore) {
        self.saves
            .retain(|(save, file)| file.has_failed() && !file.write(store, save.clone()));
        for ending in &mut self.endings {
            if let Some(replay) = &ending.replay
                && store.save_replay(ending.id, replay, score_store)
            {
                ending.replay = None;
            }
        }
        score_store.write(store);

        // A game's save is removed last, so that a failure or a crash on the way loses nothing.
        let is_fully_written = |ending: &mut PendingEnding| {
            let is_score_pending =
                !score_store.is_saved() && score_store.scores.find(ending.id).is_some();
            ending.replay.is_none() && !is_score_pending
        };
        for ending in self.endings.extract_if(.., is_fully_written) {
            ending.save_file.remove(store);
        }
    }

    fn forget_save(&mut self, file: &SaveFile) {
        self.saves.retain(|(_, other)| other.id() != file.id());
    }

    /// Returns the save files on disk that a pending write will replace or remove.
    fn stale_paths(&self) -> Vec<PathBuf> {
        let replaced = self.saves.iter().map(|(_, file)| file);
        let removed = self.endings.iter().map(|ending| &ending.save_file);
        replaced.chain(removed).map(SaveFile::path).collect()
    }
}

fn schedule_retry_at_exit(
    pending: Res<PendingWrites>,
    score_store: Res<ScoreStore>,
    store: Res<Store>,
) {
    let mut pending = pending.clone();
    let mut score_store = score_store.clone();
    store.set_exit_write(WriteKind::Retry, move |store| {
        pending.write(store, &mut score_store);
    });
}

/// The error when another window has continued a save since the player was shown it.
pub(super) struct SaveChangedElsewhere;

/// Access to the player's saves, replays and scores, including those not yet written to disk.
#[derive(SystemParam)]
pub(crate) struct GameRecords<'w> {
    pub store: Res<'w, Store>,
    score_store: ResMut<'w, ScoreStore>,
    pending: ResMut<'w, PendingWrites>,
}

impl GameRecords<'_> {
    /// Returns every game that can be continued, newest first.
    pub(crate) fn saves(&self) -> Vec<Arc<SavedGame>> {
        let stale_paths = self.pending.stale_paths();
        let mut on_disk = self.store.saves();
        on_disk.retain(|save| !stale_paths.contains(&save.path));
        let in_memory = self
            .pending
            .saves
            .iter()
            .rev()
            .map(|(save, _)| save.clone());
        in_memory.chain(on_disk).map(Arc::new).collect()
    }

    /// Returns the saved game that a new game with this setup would replace. A level has one save
    /// for a single player, one for a party, and one for each rival.
    pub(crate) fn save_for(&self, setup: &GameSetup) -> Option<Arc<SavedGame>> {
        let rival = setup.rival_code();
        self.saves().into_iter().find(|save| {
            save.level_id == setup.level_entry.level.id
                && save.party.is_empty() == setup.party.is_empty()
                && save.rival == rival
        })
    }

    /// Loads the latest version of a save, which another window may have changed or removed.
    pub(super) fn load_save(&self, path: &Path) -> Option<(SavedGame, SaveFile)> {
        let mut in_memory = self.pending.saves.iter();
        match in_memory.find(|(save, _)| save.path == path) {
            Some(pending) => Some(pending.clone()),
            None => SaveFile::open(path),
        }
    }

    /// Deletes a saved game without keeping a replay.
    pub(crate) fn delete_save(&mut self, listed: &SavedGame) {
        if let Ok(Some(file)) = self.open_if_unchanged(listed) {
            self.end_without_score(file, None);
        }
    }

    pub(crate) fn delete_replay(&mut self, id: GameId) {
        self.store.remove_replay(id, &mut self.score_store);
    }

    /// Ends a saved game. It is kept as a replay, if its game has replays.
    pub(super) fn give_up_save(&mut self, listed: &SavedGame) -> Result<(), SaveChangedElsewhere> {
        let replay = match &listed.state {
            SavedState::Replay(replay) => Some(replay.clone()),
            SavedState::Snapshot(_) => None,
        };
        if let Some(file) = self.open_if_unchanged(listed)? {
            self.end_without_score(file, replay);
        }
        Ok(())
    }

    /// Brings the files up to date with the current game, whether or not it is over.
    pub(super) fn save_or_finish(&mut self, session: &mut PlaySession, game: &Game) {
        if is_over(game) {
            self.finish(session, game);
        } else {
            self.save(session, game);
        }
    }

    /// Ends the current game. It leaves a replay, and also a score if one player played it out.
    pub(super) fn finish(&mut self, session: &mut PlaySession, game: &Game) {
        self.stop_autosave();
        if !needs_writing(session) {
            return;
        }
        let has_replay = game.level().kind.has_replays();
        let replay = has_replay.then(|| Replay::from_game(game, session.speed));
        session.previous_best = self.score_store.scores.best(game.level());
        self.record_progress(game);

        let id = self.choose_result_id(&session.save_file);
        if is_over(game) && game.score() > 0 && !game.options().is_party() {
            self.record_score(id, game, session.speed);
        }
        self.write_ending(id, session.save_file.clone(), replay);
        session.result_id = Some(id);
    }

    /// Ends the current game, leaving no save, replay or score.
    pub(super) fn discard(&mut self, session: &mut PlaySession) {
        self.stop_autosave();
        if needs_writing(session) {
            session.result_id = Some(self.end_without_score(session.save_file.clone(), None));
        }
    }

    /// Records the furthest round reached and the quickest win, if `game` improves on either.
    pub(super) fn record_progress(&mut self, game: &Game) {
        if game.options().is_party() {
            return;
        }
        let round = game.round();
        let is_ranked_win = game.status() == Status::Won && game.counts_for_medals();
        let stored = self.score_store.scores.progress.get(&game.level().id);
        let furthest_round = stored.map_or(1, |progress| progress.round);
        // This runs on every frame, so it must be cheap when there is nothing new.
        if !is_ranked_win && round <= furthest_round {
            return;
        }
        let level_id = game.level().id.clone();
        let seed = game.options().seed;
        let win_ticks = is_ranked_win.then(|| game.tick());
        self.score_store.change(&self.store, move |scores| {
            let progress = scores.progress.entry(level_id.clone()).or_default();
            if round > progress.round {
                progress.round = round;
                progress.seed = seed;
            }
            progress.best_ticks = progress.best_ticks.into_iter().chain(win_ticks).min();
        });
    }

    /// Opens a save in order to end it. The player decided by what was listed, so a save that has
    /// changed since is left alone.
    fn open_if_unchanged(
        &self,
        listed: &SavedGame,
    ) -> Result<Option<SaveFile>, SaveChangedElsewhere> {
        let Some((save, file)) = self.load_save(&listed.path) else {
            return Ok(None);
        };
        if save.saved != listed.saved {
            self.store
                .notify("That game was continued in another window, so it was not deleted.");
            return Err(SaveChangedElsewhere);
        }
        Ok(Some(file))
    }

    /// Finishes any background save, so that it cannot overwrite what is written next.
    fn stop_autosave(&self) {
        self.store.clear_exit_write(WriteKind::Autosave);
        self.store.flush_write(WriteKind::Autosave);
    }

    fn save(&mut self, session: &mut PlaySession, game: &Game) {
        self.pending.forget_save(&session.save_file);
        self.stop_autosave();
        let is_on_disk = session.autosave.is_up_to_date(game) && !session.save_file.has_failed();
        if is_on_disk || !needs_writing(session) {
            return;
        }
        let save = session.save_builder()(game);
        if !session.save_file.write(&self.store, save.clone()) {
            self.pending.saves.push((save, session.save_file.clone()));
        }
        session.autosave = AutosaveState::up_to_date(game);
        self.record_progress(game);
    }

    /// Removes a game's save, stores its replay if there is one, and returns the replay's id.
    fn end_without_score(&mut self, save_file: SaveFile, replay: Option<Replay>) -> GameId {
        let id = self.choose_result_id(&save_file);
        self.write_ending(id, save_file, replay);
        id
    }

    /// Returns the id for an ended game's replay and score, which is normally that of its save.
    fn choose_result_id(&mut self, save_file: &SaveFile) -> GameId {
        self.pending.forget_save(save_file);
        // Another window may have continued or ended the same save, and then owns that id.
        save_file.detach_if_changed_elsewhere(&self.store);
        if self.store.has_result(save_file.id()) {
            GameId::now()
        } else {
            save_file.id()
        }
    }

    fn record_score(&mut self, id: GameId, game: &Game, speed: u8) {
        let counts_moves = game.level().kind.measure == Measure::Moves;
        let entry = ScoreEntry {
            id,
            name: self.score_store.scores.player_name().to_owned(),
            score: game.score(),
            moves: counts_moves.then(|| game.result()),
            date: GameId::now().local_time().date_naive().to_string(),
            speed,
            // This is set once the replay has been written.
            has_replay: false,
        };
        let table = ScoreTable::empty(game.level(), &game.options());
        self.score_store
            .change(&self.store, move |scores| scores.insert(&table, &entry));
    }

    /// Writes an ended game's replay and removes its save. Whatever fails is retried later.
    fn write_ending(&mut self, id: GameId, save_file: SaveFile, replay: Option<Replay>) {
        self.pending.endings.push(PendingEnding {
            id,
            replay: replay.filter(|replay| replay.ticks() > 0),
            save_file,
        });
        self.pending.write(&self.store, &mut self.score_store);
    }
}

/// Returns whether a session is recorded at all, and its end has not been recorded yet.
fn needs_writing(session: &PlaySession) -> bool {
    !session.setup.is_unrecorded() && session.result_id.is_none()
}
