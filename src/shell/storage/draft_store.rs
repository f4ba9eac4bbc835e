//! Keeping the editor's drafts and their files in step, despite failed writes and other instances.
//!
//! Two instances can continue the same draft. The first to change it keeps the file. The other
//! finds that the file is no longer as it left it, and writes its own draft again.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::prelude::*;

use super::{
    drafts::StoredDraft,
    files::{read_text, write_atomically},
    game_id::GameId,
    notice::StoreNotice,
    store::Store,
    user_levels::{LevelOrigin, checksum_of},
    write_queue::{WriteKind, lock_ignoring_poison},
};
use crate::{grid::editor::draft::Draft, shell::platform};

/// The drafts that this instance has edited. A draft that cannot be written stays here, even after
/// the player has left the editor.
#[derive(Resource, Clone, Default)]
pub(crate) struct DraftStore(Vec<DraftHandle>);

impl DraftStore {
    /// Starts editing a draft: a stored one, or else a new one that has no file yet.
    pub(crate) fn open(&mut self, store: &Store, stored: Option<&StoredDraft>) -> DraftHandle {
        let path = stored.map_or_else(|| store.new_draft_path(), |stored| stored.path.clone());
        let earlier = self.0.extract_if(.., |handle| handle.path() == path).next();
        let handle = earlier
            .filter(DraftHandle::is_unwritten)
            .unwrap_or_else(|| {
                DraftHandle(Arc::new(Mutex::new(DraftState {
                    path,
                    checksum: stored.and_then(|stored| stored.checksum.clone()),
                    contents: stored.cloned(),
                    ..default()
                })))
            });
        handle.state().is_open = true;
        self.0.push(handle.clone());
        handle
    }

    /// Writes a draft, and stops guarding its file against other instances.
    pub(crate) fn close(&self, store: &Store, handle: &DraftHandle) {
        self.flush(store);
        handle.state().is_open = false;
    }

    /// Returns every draft, whether or not it could be written, newest first.
    pub(crate) fn list(&self, store: &Store) -> Vec<StoredDraft> {
        let mut drafts = store.drafts();
        for unwritten in self.unwritten() {
            drafts.retain(|stored| stored.path != unwritten.path);
            drafts.push(unwritten);
        }
        drafts.sort_by_key(|stored| Reverse(stored.changed));
        drafts
    }

    /// Returns the drafts that exist only in memory, because writing them failed.
    pub(crate) fn unwritten(&self) -> impl Iterator<Item = StoredDraft> {
        self.0
            .iter()
            .filter(|handle| handle.is_unwritten())
            .filter_map(|handle| {
                let state = handle.state();
                Some(StoredDraft {
                    path: state.path.clone(),
                    checksum: None,
                    ..state.contents.clone()?
                })
            })
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        self.0.iter().any(DraftHandle::is_unwritten)
    }

    /// Changes a draft that is not open in the editor. `None` deletes the draft.
    pub(crate) fn replace(
        &mut self,
        store: &Store,
        stored: &StoredDraft,
        draft: Option<&Draft>,
        origin: Option<&LevelOrigin>,
    ) {
        let handle = self.open(store, Some(stored));
        handle.set(draft, origin);
        self.close(store, &handle);
    }

    /// Makes the drafts of a deleted level into drafts of new levels, so that they have nothing to
    /// do with a later file at the same path.
    pub(crate) fn detach_from(&mut self, store: &Store, level_path: &Path) {
        for stored in self.list(store) {
            if stored
                .origin
                .as_ref()
                .is_some_and(|origin| origin.is_at(level_path))
            {
                self.replace(store, &stored, Some(&stored.draft), None);
            }
        }
    }

    /// Brings the drafts' files up to date in the background, and once more when the program exits.
    pub(crate) fn queue_sync(&self, store: &Store) {
        if !self.0.iter().any(|handle| handle.state().needs_sync()) {
            return;
        }
        self.sync_at_exit(store);
        let drafts = self.clone();
        store.queue_write(WriteKind::Draft, move |store| drafts.sync(store));
    }

    fn sync(&self, store: &Store) {
        for handle in &self.0 {
            handle.sync(store);
        }
    }

    fn sync_at_exit(&self, store: &Store) {
        let drafts = self.clone();
        store.set_exit_write(WriteKind::Draft, move |store| {
            drafts.sync(store);
            // A hidden browser tab runs no frames, but another tab can still delete its draft.
            drafts.sync_at_exit(store);
        });
    }

    /// Brings the drafts' files up to date before returning.
    pub(crate) fn flush(&self, store: &Store) {
        self.queue_sync(store);
        store.flush_write(WriteKind::Draft);
    }
}

/// A handle to one draft and its file. Clones share their state, so that the editor sees the result
/// of a background write.
#[derive(Clone)]
pub(crate) struct DraftHandle(Arc<Mutex<DraftState>>);

#[derive(Clone, Default)]
struct DraftState {
    path: PathBuf,
    /// The checksum of the text that this instance last read or wrote, if there is a file.
    checksum: Option<String>,
    /// What the file should hold, or `None` if there are no unsaved changes to keep.
    contents: Option<StoredDraft>,
    /// A counter that increases whenever `contents` changes.
    revision: u64,
    /// The revision that was last written, or that last failed to be written.
    synced_revision: u64,
    has_failed: bool,
    /// Whether the draft is open in the editor.
    is_open: bool,
}

impl DraftState {
    fn is_unwritten(&self) -> bool {
        self.contents.is_some() && (self.has_failed || platform::has_write_failed(&self.path))
    }

    fn is_outdated(&self) -> bool {
        self.synced_revision != self.revision || self.is_unwritten()
    }

    fn needs_sync(&self) -> bool {
        self.is_outdated() || (self.is_open && self.contents.is_some())
    }

    /// Whether the file is as this instance last read or wrote it. A file that is not UTF-8 never
    /// counts, because it must not be rewritten.
    fn owns_file(&self) -> bool {
        read_text(&self.path).is_ok_and(|source| {
            !source.has_invalid_bytes && self.checksum == Some(checksum_of(&source.text))
        })
    }

    fn write(&mut self, store: &Store, text: &str) -> Result<(), StoreNotice> {
        let to_notice = |path: &Path, error| StoreNotice::from_io_error(path, &error);
        // Checking under the folder's lock means that only one instance can keep the file.
        let _lock =
            platform::lock_folder_of(&self.path).map_err(|error| to_notice(&self.path, error))?;
        if platform::exists(&self.path) && !self.owns_file() {
            self.path = store.new_draft_path();
            self.checksum = None;
        }
        write_atomically(&self.path, text).map_err(|error| to_notice(&self.path, error))?;
        self.checksum = Some(checksum_of(text));
        Ok(())
    }

    fn remove(&mut self, store: &Store) {
        if self.checksum.is_none() {
            return;
        }
        // A full disk may refuse the lock, and deleting a file is how the player makes room.
        let _lock = platform::lock_folder_of(&self.path);
        let is_unchanged = read_text(&self.path)
            .is_ok_and(|source| self.checksum == Some(checksum_of(&source.text)));
        if is_unchanged {
            store.remove(&self.path);
        }
        self.checksum = None;
    }
}

impl DraftHandle {
    fn state(&self) -> MutexGuard<'_, DraftState> {
        lock_ignoring_poison(&self.0)
    }

    fn path(&self) -> PathBuf {
        self.state().path.clone()
    }

    /// Returns the path of the draft's file, if it has one.
    pub(crate) fn written_path(&self) -> Option<PathBuf> {
        let state = self.state();
        (state.contents.is_some() && state.checksum.is_some()).then(|| state.path.clone())
    }

    /// Whether the last attempt to write the draft failed.
    pub(crate) fn is_unwritten(&self) -> bool {
        self.state().is_unwritten()
    }

    /// Sets what the file should hold, and returns whether that is a change. With no draft, the
    /// file should not exist.
    pub(crate) fn set(&self, draft: Option<&Draft>, origin: Option<&LevelOrigin>) -> bool {
        let mut state = self.state();
        let current = state.contents.as_ref();
        if current.map(|stored| (&stored.draft, stored.origin.as_ref()))
            == draft.map(|draft| (draft, origin))
        {
            return false;
        }
        state.contents = draft.map(|draft| StoredDraft {
            draft: draft.clone(),
            changed: GameId::now(),
            origin: origin.cloned(),
            path: state.path.clone(),
            checksum: None,
        });
        state.revision += 1;
        true
    }

    /// Writes or deletes the file, if it does not hold what it should.
    fn sync(&self, store: &Store) {
        // The work is done on a copy, so that no frame waits for the disk.
        let mut copy = self.state().clone();
        if !copy.needs_sync() || (!copy.is_outdated() && copy.owns_file()) {
            return;
        }
        let result = match copy.contents.as_ref().map(StoredDraft::to_file_text) {
            Some(text) => copy.write(store, &text),
            None => {
                copy.remove(store);
                Ok(())
            }
        };

        let mut state = self.state();
        state.path = copy.path;
        state.checksum = copy.checksum;
        state.synced_revision = copy.revision;
        state.has_failed = result.is_err();
        // The editor shows "Not saved" meanwhile, so a retry needs no notice of its own.
        if let Err(reason) = result
            && !copy.has_failed
        {
            store.notify(reason.could_not("save the draft"));
        }
    }
}
