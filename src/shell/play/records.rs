//! Writes what a game leaves behind: a save while it lasts, and then a replay and a score.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    pending_writes::{self, PendingEnding, PendingWrites},
    session::{AutosaveState, PlaySession, is_over},
    setup::GameSetup,
};
use crate::{
    grid::{
        level::marks::Mark,
        sim::{clear::ClearRun, game::Game, replay::Replay, tick::Status},
    },
    shell::storage::{
        GameId, Store,
        code::is_same_challenge,
        format,
        mark_record::MarkRecord,
        save_file::SaveFile,
        saves::{SavedGame, SavedState},
        score_store::ScoreStore,
        scores::LevelProgress,
        write_queue::WriteKind,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(pending_writes::plugin);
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
        on_disk.retain(|save| {
            !stale_paths.contains(&save.path) && !save.is_scored_in(&self.score_store.scores)
        });
        let in_memory = self.pending.saves().map(|(save, _)| save.clone());
        in_memory.chain(on_disk).map(Arc::new).collect()
    }

    /// Returns the path and the text of each file whose latest version could not be written.
    pub(crate) fn unwritten_files(&mut self) -> Vec<(PathBuf, String)> {
        let mut files = self.pending.files(&self.store);
        if !self.score_store.is_saved() {
            self.score_store.refresh(&self.store);
            let text = format::encode(&self.score_store.scores);
            files.push((self.store.scores_path(), text));
        }
        files
    }

    /// Returns the saved game that a new game with this setup would replace. A level has one save
    /// for a single player, one for a party, and one for each rival. A cup has one
    /// save, whatever its level.
    pub(crate) fn save_for(&self, setup: &GameSetup) -> Option<Arc<SavedGame>> {
        let rival = setup.rival_code();
        self.saves().into_iter().find(|save| {
            if save.cup.is_some() || setup.cup.is_some() {
                return save.cup.is_some() && setup.cup.is_some();
            }
            save.level_id == setup.level_entry.level.id
                && save.party.is_empty() == setup.party.is_empty()
                && match (&save.rival, &rival) {
                    (Some(saved), Some(rival)) => is_same_challenge(saved, rival),
                    (saved, rival) => saved == rival,
                }
        })
    }

    /// Loads the latest version of a save, which another window may have changed or removed.
    pub(super) fn load_save(&self, path: &Path) -> Option<(SavedGame, SaveFile)> {
        let mut in_memory = self.pending.saves();
        match in_memory.find(|(save, _)| save.path == path) {
            Some(pending) => Some(pending.clone()),
            None => SaveFile::open(path).filter(|(save, _)| !self.store.has_scored(save)),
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
        // An online game has no save, and its replay comes from its room.
        if session.setup.online.is_some() {
            return;
        }
        if is_over(game) {
            self.finish(session, game);
        } else {
            self.save(session, game);
        }
    }

    /// Ends the current game. It leaves a replay, and a score or marks if it was played out.
    pub(super) fn finish(&mut self, session: &mut PlaySession, game: &Game) {
        self.stop_autosave();
        if !needs_writing(session) {
            return;
        }
        let has_replay = game.level().kind.has_replays();
        let replay = has_replay.then(|| Replay::from_game(game, session.speed));
        session.previous_best = self.score_store.scores.best(game.level());
        self.record_progress(game);

        let mut id = self.choose_result_id(&session.save_file);
        let mut score = game.score();
        // A game with no replays has permanent death. It ends in every window that has it open, and
        // has one score.
        if is_over(game) && !has_replay {
            id = session.save_file.id();
            score = score.max(session.save_file.end_run().unwrap_or(0));
        }
        if game.level().data.marks.is_some() {
            self.record_marks(session, game);
        } else if is_over(game) && !game.options().is_party() {
            self.score_store
                .add_score(&self.store, id, game, score, session.speed);
        }
        self.record_clear(&session.setup, game);
        let level_id = Some(game.level().id.clone());
        let ending = PendingEnding::new(id, level_id, replay, session.save_file.clone());
        self.pending
            .add_ending(ending, &self.store, &mut self.score_store);
        session.result_id = Some(id);
    }

    /// Ends the current game, and records that its level was skipped.
    pub(super) fn skip(&mut self, session: &mut PlaySession, game: &Game) {
        self.score_store
            .add_marks(&self.store, game.level().id.clone(), MarkRecord::skipped());
        self.finish(session, game);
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
        if game.options().is_party() || game.level().data.marks.is_some() {
            return;
        }
        let round = game.round();
        let is_ranked_win = game.status() == Status::Won && game.uses_own_rules();
        let stored = self.score_store.scores.progress.get(&game.level().id);
        let furthest_round = stored.map_or(1, |progress| progress.round);
        // This runs on every frame, so it must be cheap when there is nothing new.
        if !is_ranked_win && round <= furthest_round {
            return;
        }
        let win_ticks = is_ranked_win.then(|| game.tick());
        let used_hints = game.options().used_hints;
        let progress = LevelProgress {
            round,
            seed: game.options().seed,
            best_ticks: win_ticks.filter(|_| !used_hints),
            best_ticks_with_hints: win_ticks.filter(|_| used_hints),
            ..default()
        };
        self.score_store
            .add_progress(&self.store, game.level().id.clone(), progress);
    }

    /// Records a clear that no score shows: a party's in a pack, or the run to share a file with.
    fn record_clear(&mut self, setup: &GameSetup, game: &Game) {
        let level = game.level();
        if level.kind.is_party_only {
            let has_played = setup.party.people().next().is_some();
            if setup.pack.is_some() && has_played && game.has_cleared_level() {
                let finished = MarkRecord::new(&[Mark::Finish], None);
                self.score_store
                    .add_marks(&self.store, level.id.clone(), finished);
            }
        } else if setup.level_entry.path.is_some()
            && !setup.proof().is_some_and(|proof| proof.is_cleared())
            && let Some(run) = ClearRun::from_game(game, &self.score_store.scores.last_name)
        {
            self.score_store.add_clear(&self.store, level, run);
        }
    }

    /// Records what a game has earned in a level with marks. Such a level has no high scores.
    fn record_marks(&mut self, session: &mut PlaySession, game: &Game) {
        let level_id = game.level().id.clone();
        self.score_store.refresh(&self.store);
        session.previous_marks = self.score_store.scores.marks(&level_id);
        let earned = session.earned_marks(game);
        if earned.is_passed() {
            self.score_store.add_marks(&self.store, level_id, earned);
        }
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
            self.pending.add_save(save, session.save_file.clone());
        }
        session.autosave = AutosaveState::up_to_date(game);
        self.record_progress(game);
    }

    /// Removes a game's save, stores its replay if there is one, and returns the replay's id.
    fn end_without_score(&mut self, save_file: SaveFile, replay: Option<Replay>) -> GameId {
        let id = self.choose_result_id(&save_file);
        let ending = PendingEnding::new(id, None, replay, save_file);
        self.pending
            .add_ending(ending, &self.store, &mut self.score_store);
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
}

/// Returns whether a session is recorded at all, and its end has not been recorded yet.
fn needs_writing(session: &PlaySession) -> bool {
    !session.setup.is_unrecorded() && session.result_id.is_none()
}
