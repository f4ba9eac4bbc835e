//! The link between a game in play and its save file.
//!
//! Two instances of the program can continue the same save. The first to write keeps the file. The
//! other notices that the file has changed and moves to a new one, so that no progress is lost.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use super::{
    files::read_text,
    format,
    game_id::GameId,
    saves::SavedGame,
    store::{Store, write_stored_file},
    write_queue::lock_ignoring_poison,
};

const CHANGED_ELSEWHERE: &str =
    "This game was continued or ended in another window. Yours is now a separate game.";

/// A handle to a game's save file. Clones share their state, so that the game in play sees the
/// result of a background write.
#[derive(Clone)]
pub(crate) struct SaveFile(Arc<Mutex<SaveFileState>>);

struct SaveFileState {
    id: GameId,
    path: PathBuf,
    /// The hash of the text that this instance last read or wrote, or `None` if there is no file.
    text_hash: Option<u64>,
    last_write_failed: bool,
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
            text_hash: None,
            last_write_failed: false,
        }
    }

    /// Whether another instance has rewritten or deleted the file.
    fn is_changed_elsewhere(&self) -> bool {
        let Some(known_hash) = self.text_hash else {
            return false;
        };
        match read_text(&self.path) {
            Ok(source) => hash_text(&source.text) != known_hash,
            // Any other error may be temporary, and says nothing about the contents.
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        }
    }

    fn detach_if_changed_elsewhere(&mut self, store: &Store) {
        if self.is_changed_elsewhere() {
            store.notify(CHANGED_ELSEWHERE);
            *self = Self::new(store);
        }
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
        let state = SaveFileState {
            id: save.id,
            path: path.to_owned(),
            text_hash: Some(hash_text(&source.text)),
            last_write_failed: false,
        };
        Some((save, Self(Arc::new(Mutex::new(state)))))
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
        self.state().text_hash.is_some()
    }

    /// Whether the last write failed.
    pub(crate) fn has_failed(&self) -> bool {
        self.state().last_write_failed
    }

    /// Moves to a new id and file, and tells the player, if another instance has changed the file.
    pub(crate) fn detach_if_changed_elsewhere(&self, store: &Store) {
        self.state().detach_if_changed_elsewhere(store);
    }

    /// Writes the save, and returns whether that succeeded.
    pub(crate) fn write(&self, store: &Store, save: SavedGame) -> bool {
        let path = self.path();
        let written = store.with_lock::<SavedGame, _>(&path, || {
            let mut state = self.state();
            // Checking under the folder's lock means that only one instance can keep the file.
            state.detach_if_changed_elsewhere(store);
            let text = format::encode(&SavedGame {
                id: state.id,
                ..save
            });
            write_stored_file(&state.path, &text)?;
            state.text_hash = Some(hash_text(&text));
            Ok(())
        });
        self.state().last_write_failed = written.is_none();
        written.is_some()
    }

    /// Deletes the save, unless another instance has continued it.
    pub(crate) fn remove(&self, store: &Store) {
        let mut state = self.state();
        let is_ours = state.text_hash.is_some() && !state.is_changed_elsewhere();
        if is_ours && store.remove(&state.path) {
            state.text_hash = None;
        }
    }
}
