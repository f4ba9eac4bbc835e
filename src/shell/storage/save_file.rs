//! One game's hold on its save. Two copies of the program can continue the same save, and then only the
//! first to write keeps it. The other's game becomes a separate one, so that neither overwrites the other.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use super::{
    GameId, Store,
    files::{read_text, write_atomically},
    format,
    notice::StoreNotice,
    refuse_to_lose_bytes,
    saves::SavedGame,
    write_queue::lock_ignoring_poison,
};

const MOVED_ON: &str =
    "This game has gone on or ended in another window. From here, yours is a separate game.";

/// Its clones share one hold, so that a write in the background counts for the game in play.
#[derive(Clone)]
pub(crate) struct SaveFile(Arc<Mutex<Hold>>);

struct Hold {
    id: GameId,
    path: PathBuf,
    /// Of the text that this copy last read or wrote there.
    fingerprint: Option<u64>,
    has_failed: bool,
}

fn fingerprint_of(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

impl Hold {
    fn fresh(store: &Store) -> Self {
        let id = GameId::now();
        Self {
            id,
            path: store.saves_folder().join(format!("{}.save", id.0)),
            fingerprint: None,
            has_failed: false,
        }
    }

    /// Whether the file is no longer as this copy left it. One that cannot be read now is given the benefit of the doubt.
    fn has_moved_on(&self) -> bool {
        self.fingerprint
            .is_some_and(|known| match read_text(&self.path) {
                Ok(source) => fingerprint_of(&source.text) != known,
                Err(error) => error.kind() == io::ErrorKind::NotFound,
            })
    }

    fn part_if_moved_on(&mut self, store: &Store) {
        if self.has_moved_on() {
            store.notify(MOVED_ON);
            *self = Self::fresh(store);
        }
    }
}

impl SaveFile {
    /// For a new game, of which nothing is stored yet.
    pub(crate) fn new(store: &Store) -> Self {
        Self(Arc::new(Mutex::new(Hold::fresh(store))))
    }

    /// Reads a save as it is now, if it is still there.
    pub(crate) fn open(path: &Path) -> Option<(SavedGame, Self)> {
        let source = read_text(path).ok()?;
        let save = SavedGame {
            path: path.to_owned(),
            ..format::decode(&source).ok()?
        };
        let fingerprint = Some(fingerprint_of(&source.text));
        let hold = Hold {
            id: save.id,
            path: path.to_owned(),
            fingerprint,
            has_failed: false,
        };
        Some((save, Self(Arc::new(Mutex::new(hold)))))
    }

    pub(crate) fn id(&self) -> GameId {
        lock_ignoring_poison(&self.0).id
    }

    pub(crate) fn path(&self) -> PathBuf {
        lock_ignoring_poison(&self.0).path.clone()
    }

    /// Whether anything has been stored in it.
    pub(crate) fn is_used(&self) -> bool {
        lock_ignoring_poison(&self.0).fingerprint.is_some()
    }

    /// Whether the last write failed.
    pub(crate) fn has_failed(&self) -> bool {
        lock_ignoring_poison(&self.0).has_failed
    }

    /// Finds out whether the game has moved on elsewhere, and if so tells the player and takes a new id.
    pub(crate) fn detach_if_changed_elsewhere(&self, store: &Store) {
        lock_ignoring_poison(&self.0).part_if_moved_on(store);
    }

    pub(crate) fn write(&self, store: &Store, save: SavedGame) -> bool {
        let written = store.with_lock::<SavedGame, _>(&self.path(), || {
            let mut hold = lock_ignoring_poison(&self.0);
            hold.part_if_moved_on(store);
            refuse_to_lose_bytes(&hold.path)?;
            let text = format::encode(&SavedGame {
                id: hold.id,
                ..save
            });
            write_atomically(&hold.path, &text)
                .map_err(|error| StoreNotice::from_io_error(&hold.path, &error))?;
            hold.fingerprint = Some(fingerprint_of(&text));
            Ok(())
        });
        lock_ignoring_poison(&self.0).has_failed = written.is_none();
        written.is_some()
    }

    /// Removes the save, unless another copy has gone on with it.
    pub(crate) fn remove(&self, store: &Store) {
        let mut hold = lock_ignoring_poison(&self.0);
        if hold.fingerprint.is_some() && !hold.has_moved_on() && store.remove(&hold.path) {
            hold.fingerprint = None;
        }
    }
}
