//! The link between a game in play and its save file.
//!
//! Two instances of the program can continue the same save. The first to write keeps the file. The
//! other notices that the file has changed and moves to a new one, so that no progress is lost.
//!
//! A game with permanent death never moves to a new file, because the copy would outlive a death.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use super::{
    files::{files_with_extension, read_text},
    format,
    game_id::GameId,
    notice::StoreNotice,
    saves::{SavedGame, result::StoredResult},
    score_store::ScoreStore,
    store::{Store, write_stored_file},
    write_queue::lock_ignoring_poison,
};
use crate::{grid::level::source::SourceText, shell::platform};

const CHANGED_ELSEWHERE: &str =
    "This game was continued or ended in another window. Yours is now a separate game.";

/// A handle to a game's save file. Clones share their state, so that the game in play sees the
/// result of a background write.
#[derive(Clone)]
pub(crate) struct SaveFile(Arc<Mutex<SaveFileState>>);

struct SaveFileState {
    id: GameId,
    path: PathBuf,
    /// What this instance last read or wrote, or `None` if there is no file.
    known: Option<KnownContents>,
    last_write_failed: bool,
    /// Whether a game with permanent death has ended in this instance. That ends it everywhere.
    has_run_ended: bool,
}

#[derive(Clone, Copy)]
struct KnownContents {
    hash: u64,
    length: usize,
    kind: ContentsKind,
}

#[derive(Clone, Copy, PartialEq)]
enum ContentsKind {
    Save,
    /// The save of a game with permanent death.
    Run,
    Result {
        has_replay: bool,
    },
}

/// What another instance has done to a save file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OutsideChange {
    Continued {
        score: u64,
    },
    Ended,
    /// The file is damaged, or from a newer version.
    Unreadable,
}

impl OutsideChange {
    /// Whether a copy of the run that has this score must give way to the change.
    fn overrides(self, own_score: u64) -> bool {
        match self {
            Self::Continued { score } => score >= own_score,
            Self::Ended => true,
            Self::Unreadable => false,
        }
    }
}

impl ContentsKind {
    fn of_save(save: &SavedGame) -> Self {
        if save.has_permanent_death() {
            Self::Run
        } else {
            Self::Save
        }
    }

    fn of_result(result: &StoredResult) -> Self {
        Self::Result {
            has_replay: result.replay.is_some(),
        }
    }

    fn is_save(self) -> bool {
        matches!(self, Self::Save | Self::Run)
    }
}

impl KnownContents {
    fn new(text: &str, kind: ContentsKind) -> Self {
        Self {
            hash: hash_text(text),
            length: text.len(),
            kind,
        }
    }
}

fn hash_text(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

impl SaveFileState {
    fn new(store: &Store) -> Self {
        let id = GameId::now();
        Self {
            id,
            path: store.saves_folder().join(format!("{}.save", id.0)),
            known: None,
            last_write_failed: false,
            has_run_ended: false,
        }
    }

    fn outside_change(&self) -> Option<OutsideChange> {
        let known = self.known?;
        let source = match read_text(&self.path) {
            Ok(source) => source,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Some(OutsideChange::Ended);
            }
            // Any other error may be temporary, and says nothing about the contents.
            Err(_) => return None,
        };
        if hash_text(&source.text) == known.hash {
            return None;
        }
        Some(match format::decode::<SavedGame>(&source) {
            Ok(save) => OutsideChange::Continued { score: save.score },
            Err(_) if format::has_format::<StoredResult>(&source) => OutsideChange::Ended,
            Err(_) => OutsideChange::Unreadable,
        })
    }

    /// Returns what another instance has done to the run, if this is a game with permanent death.
    fn outside_change_to_run(&self) -> Option<OutsideChange> {
        if self.known?.kind != ContentsKind::Run {
            return None;
        }
        self.outside_change()
            .filter(|&change| change != OutsideChange::Unreadable)
    }

    /// Whether this instance may replace or delete the file in order to end the game.
    fn may_end_file(&self) -> bool {
        match self.outside_change() {
            None => true,
            Some(OutsideChange::Continued { .. }) => self.has_run_ended,
            Some(_) => false,
        }
    }

    fn detach_if_changed_elsewhere(&mut self, store: &Store) {
        if self.outside_change().is_some() && self.outside_change_to_run().is_none() {
            store.notify(CHANGED_ELSEWHERE);
            *self = Self::new(store);
        }
    }

    fn write(&mut self, text: &str, kind: ContentsKind) -> Result<(), StoreNotice> {
        write_stored_file(&self.path, text)?;
        self.known = Some(KnownContents::new(text, kind));
        Ok(())
    }

    fn write_result(&mut self, store: &Store, result: &StoredResult) -> Result<(), StoreNotice> {
        if !self.may_end_file() {
            *self = Self::new(store);
        }
        let mut result = result.clone();
        match self.known {
            Some(known) if known.kind.is_save() => {
                // A browser accepts a longer text at first, and refuses it later.
                if format::encode(&result).len() > known.length {
                    result.replay = None;
                }
                self.write_result_text(&result).or_else(|reason| {
                    // On a disk, replacing a file needs room for both copies.
                    platform::remove(&self.path).map_err(|_| reason)?;
                    self.known = None;
                    self.write_result_text(&result)
                })
            }
            // A replay that is already stored is not given up for a change such as a new name.
            Some(known) if known.kind == (ContentsKind::Result { has_replay: true }) => {
                self.write_result_text(&result)
            }
            _ => self.write_result_text(&result).or_else(|_| {
                result.replay = None;
                self.write_result_text(&result)
            }),
        }
    }

    fn write_result_text(&mut self, result: &StoredResult) -> Result<(), StoreNotice> {
        self.write(&format::encode(result), ContentsKind::of_result(result))
    }
}

impl SaveFile {
    /// Picks an id and a path for a new game. Nothing is written yet.
    pub(crate) fn new(store: &Store) -> Self {
        Self(Arc::new(Mutex::new(SaveFileState::new(store))))
    }

    /// Reads a save, and returns it with a handle to its file. Returns `None` if it cannot be read.
    pub(crate) fn open(path: &Path) -> Option<(SavedGame, Self)> {
        let source = read_text(path).ok()?;
        let save = SavedGame {
            path: path.to_owned(),
            ..format::decode(&source).ok()?
        };
        let file = Self::existing(save.id, path, &source, ContentsKind::of_save(&save));
        Some((save, file))
    }

    /// Reads every result that has taken the place of a save, each with a handle to its file.
    pub(crate) fn open_results(store: &Store) -> Vec<(StoredResult, Self)> {
        let open = |path: PathBuf| {
            let source = read_text(&path).ok()?;
            let result: StoredResult = format::decode(&source).ok()?;
            let file = Self::existing(result.id, &path, &source, ContentsKind::of_result(&result));
            Some((result, file))
        };
        files_with_extension(&store.saves_folder(), "save")
            .filter_map(open)
            .collect()
    }

    fn existing(id: GameId, path: &Path, source: &SourceText, kind: ContentsKind) -> Self {
        Self(Arc::new(Mutex::new(SaveFileState {
            id,
            path: path.to_owned(),
            known: Some(KnownContents::new(&source.text, kind)),
            last_write_failed: false,
            has_run_ended: false,
        })))
    }

    fn state(&self) -> MutexGuard<'_, SaveFileState> {
        lock_ignoring_poison(&self.0)
    }

    pub(crate) fn id(&self) -> GameId {
        self.state().id
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// Whether the game has been saved to this file.
    pub(crate) fn is_used(&self) -> bool {
        self.state().known.is_some()
    }

    /// Whether the last write failed.
    pub(crate) fn has_failed(&self) -> bool {
        self.state().last_write_failed
    }

    /// Moves to a new id and file, and tells the player, if another instance has changed the file.
    /// A game with permanent death stays with its file.
    pub(crate) fn detach_if_changed_elsewhere(&self, store: &Store) {
        self.state().detach_if_changed_elsewhere(store);
    }

    /// Returns what another instance has done to a game with permanent death. Returns `None` during
    /// a background write, so that no frame waits for the disk.
    pub(crate) fn outside_change_to_run(&self) -> Option<OutsideChange> {
        self.0.try_lock().ok()?.outside_change_to_run()
    }

    /// Whether another instance has ended this run, or saved it with at least as many points.
    pub(crate) fn is_overridden(&self, save: &SavedGame) -> bool {
        let change = self.state().outside_change_to_run();
        change.is_some_and(|change| change.overrides(save.score))
    }

    /// Marks a game with permanent death as over, whichever instance saved it last. Returns the
    /// score of another instance's save, if there is one.
    pub(crate) fn end_run(&self) -> Option<u64> {
        let mut state = self.state();
        state.has_run_ended = true;
        match state.outside_change_to_run()? {
            OutsideChange::Continued { score } => Some(score),
            _ => None,
        }
    }

    /// Writes the save, and returns whether that succeeded. If the run has ended in another
    /// instance, only its score is written.
    pub(crate) fn write(&self, store: &Store, save: SavedGame) -> bool {
        let path = self.path();
        let outcome = store.with_lock::<SavedGame, _>(&path, || {
            let mut state = self.state();
            // Checking under the folder's lock means that only one instance can keep the file.
            let change = state.outside_change_to_run();
            if change.is_some_and(|change| change.overrides(save.score)) {
                return Ok(change);
            }
            state.detach_if_changed_elsewhere(store);
            let text = format::encode(&SavedGame {
                id: state.id,
                ..save.clone()
            });
            state.write(&text, ContentsKind::of_save(&save))?;
            Ok(None)
        });
        let is_written = match outcome {
            Some(Some(OutsideChange::Ended)) => write_score_of(store, self.id(), &save),
            other => other.is_some(),
        };
        self.state().last_write_failed = !is_written;
        is_written
    }

    /// Replaces the save with the game's result, and returns whether that succeeded.
    pub(crate) fn write_result(&self, store: &Store, result: &StoredResult) -> bool {
        let path = self.path();
        store
            .with_lock::<StoredResult, _>(&path, || self.state().write_result(store, result))
            .is_some()
    }

    /// Deletes the file, unless another instance has made it its own. Returns `false` on a failure.
    pub(crate) fn remove(&self, store: &Store) -> bool {
        if !self.is_used() {
            return true;
        }
        // The lock stops another instance's write from bringing the file back. Without the lock,
        // deleting is still better than leaving a finished game to be continued.
        let _lock = platform::lock_folder_of(&self.path());
        let mut state = self.state();
        if state.may_end_file() && !store.remove(&state.path) {
            return false;
        }
        state.known = None;
        true
    }
}

/// Credits a run that has ended in another instance with the points that it earned in this one.
/// Returns whether the scores were written.
fn write_score_of(store: &Store, id: GameId, save: &SavedGame) -> bool {
    let Ok(game) = save.restore() else {
        return true;
    };
    let mut score_store = ScoreStore::load(store);
    score_store.add_score(store, id, &game, save.score, save.speed);
    score_store.is_saved()
}
