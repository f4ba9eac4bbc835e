//! Retries the saves, scores and replays that could not be written.

use std::{path::PathBuf, sync::OnceLock, time::Duration};

use bevy::prelude::*;

use crate::{
    grid::sim::replay::Replay,
    shell::{
        mode::{FrameSystems, PlayState},
        platform,
        storage::{
            GameId, Store, format,
            save_file::SaveFile,
            saves::{SavedGame, result::StoredResult},
            score_store::ScoreStore,
            write_queue::WriteKind,
        },
    },
};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<PendingWrites>.or_eager(resource_changed::<ScoreStore>);
    // A retry could hold up a frame, and a game in play has its own, newer autosave.
    let is_in_play = in_state(PlayState::Running).or_else(in_state(PlayState::Dialog));
    app.init_resource::<PendingWrites>()
        .add_systems(Startup, resume_unfinished_endings)
        .add_systems(
            Update,
            retry_regularly
                .run_if(not(is_in_play))
                .in_set(FrameSystems::Play),
        )
        .add_systems(PostUpdate, schedule_retry_at_exit.run_if(has_changed));
}

/// The writes that have failed, for example on a full disk. They stay in memory, and are retried
/// after each game, between games and at exit.
#[derive(Resource, Clone, Default)]
pub(super) struct PendingWrites {
    /// Each of these is obsolete as soon as a later write to its file succeeds.
    saves: Vec<(SavedGame, SaveFile)>,
    endings: Vec<PendingEnding>,
}

/// A game that has ended or been given up, but whose files are not all written yet.
#[derive(Clone)]
pub(super) struct PendingEnding {
    id: GameId,
    /// The level whose scores or progress the game has changed, if any.
    scored_level_id: Option<String>,
    replay: Option<Replay>,
    is_replay_written: bool,
    /// The replay in the form that a [`StoredResult`] holds, which is slow to make.
    replay_code: OnceLock<Option<String>>,
    save_file: SaveFile,
    /// The result that has taken the place of the save.
    stored_result: Option<StoredResult>,
}

impl PendingEnding {
    pub(super) fn new(
        id: GameId,
        scored_level_id: Option<String>,
        replay: Option<Replay>,
        save_file: SaveFile,
    ) -> Self {
        Self {
            id,
            scored_level_id,
            replay: replay.filter(|replay| replay.ticks() > 0),
            is_replay_written: false,
            replay_code: OnceLock::new(),
            save_file,
            stored_result: None,
        }
    }

    /// Writes what is missing and removes the save. Returns whether all of that is done.
    fn write(&mut self, store: &Store, score_store: &mut ScoreStore) -> bool {
        if self.write_files(store, score_store) && self.save_file.remove(store) {
            return true;
        }
        self.replace_save_with_result(store, score_store);
        // Replacing the save may have freed enough space.
        self.write_files(store, score_store) && self.save_file.remove(store)
    }

    /// Writes the scores and the replay, and returns whether both would survive an exit.
    fn write_files(&mut self, store: &Store, score_store: &mut ScoreStore) -> bool {
        score_store.write(store);
        if let Some(replay) = &self.replay
            && !self.is_replay_written
        {
            self.is_replay_written = store.save_replay(self.id, replay, score_store);
        }
        let is_score_stored = self.scored_level_id.is_none() || score_store.is_stored();
        is_score_stored && self.unstored_replay(store).is_none()
    }

    fn unstored_replay(&self, store: &Store) -> Option<&Replay> {
        let is_stored = self.is_replay_written && store.is_stored(&store.replay_path(self.id));
        self.replay.as_ref().filter(|_| !is_stored)
    }

    fn replace_save_with_result(&mut self, store: &Store, score_store: &ScoreStore) {
        let replay_code = self.unstored_replay(store).and_then(|replay| {
            self.replay_code
                .get_or_init(|| StoredResult::encode_replay(replay))
                .clone()
        });
        let level_id = self.scored_level_id.as_deref().unwrap_or_default();
        let result = StoredResult::new(self.id, level_id, &score_store.scores, replay_code);
        let is_up_to_date = self.stored_result.as_ref() == Some(&result)
            && !store.has_write_failed(&self.save_file.path());
        // The player has already been told of the failure that made this necessary.
        if !is_up_to_date && self.save_file.write_result(&store.for_retries(), &result) {
            self.stored_result = Some(result);
        }
    }
}

impl PendingWrites {
    /// Tries every pending write, and keeps those that fail.
    fn write(&mut self, store: &Store, score_store: &mut ScoreStore) {
        // Endings come first, because they free space and a score matters most.
        self.endings
            .retain_mut(|ending| !ending.write(store, score_store));
        score_store.write(store);
        self.saves
            .retain(|(save, file)| file.has_failed() && !file.write(store, save.clone()));
    }

    /// Writes an ended game's files. Whatever fails is retried later.
    pub(super) fn add_ending(
        &mut self,
        ending: PendingEnding,
        store: &Store,
        score_store: &mut ScoreStore,
    ) {
        self.endings.push(ending);
        self.write(store, score_store);
    }

    pub(super) fn add_save(&mut self, save: SavedGame, file: SaveFile) {
        self.saves.push((save, file));
    }

    pub(super) fn forget_save(&mut self, file: &SaveFile) {
        self.saves.retain(|(_, other)| other.id() != file.id());
    }

    /// Returns the saves that are only in memory and can be continued, newest first.
    pub(super) fn saves(&self) -> impl Iterator<Item = &(SavedGame, SaveFile)> {
        let newest_first = self.saves.iter().rev();
        newest_first.filter(|(save, file)| !file.is_overridden(save))
    }

    /// Returns the path and the text of each save and replay that is only in memory.
    pub(super) fn files(&self, store: &Store) -> Vec<(PathBuf, String)> {
        let mut files = Vec::new();
        for (save, file) in self.saves().filter(|(_, file)| file.has_failed()) {
            files.push((file.path(), format::encode(save)));
        }
        for ending in &self.endings {
            if let Some(replay) = ending.unstored_replay(store) {
                files.push((store.replay_path(ending.id), format::encode(replay)));
            }
        }
        files
    }

    /// Returns the save files on disk that a pending write will replace or remove.
    pub(super) fn stale_paths(&self) -> Vec<PathBuf> {
        let replaced = self.saves().map(|(_, file)| file);
        let removed = self.endings.iter().map(|ending| &ending.save_file);
        replaced.chain(removed).map(SaveFile::path).collect()
    }
}

/// Takes over the games that ended before the program last exited, but were not fully written.
fn resume_unfinished_endings(
    mut pending: ResMut<PendingWrites>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    for save in store.saves() {
        if save.is_scored_in(&score_store.scores) {
            store.remove(&save.path);
        }
    }
    for (result, save_file) in SaveFile::open_results(&store) {
        let id = result.id;
        let has_replay = platform::exists(&store.replay_path(id));
        let replay = result.decode_replay().filter(|_| !has_replay);
        pending.endings.push(PendingEnding {
            replay_code: result.replay.clone().into(),
            stored_result: Some(result.clone()),
            ..PendingEnding::new(id, Some(result.level_id.clone()), replay, save_file)
        });
        score_store.change(&store, move |scores| result.add_to(scores));
        score_store.set_has_replay(&store, id, has_replay);
    }
    pending.write(&store, &mut score_store);
}

fn retry_regularly(
    mut pending: ResMut<PendingWrites>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut time_waited: Local<Duration>,
) {
    if pending.saves.is_empty() && pending.endings.is_empty() && score_store.is_saved() {
        return;
    }
    *time_waited += time.delta();
    if *time_waited >= RETRY_INTERVAL {
        *time_waited = Duration::ZERO;
        pending.write(&store.for_retries(), &mut score_store);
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
