//! The [`Store`]: where the player's files are, and how they are read and written safely.

#[cfg(all(test, feature = "window"))]
pub(super) mod testing;

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use bevy::prelude::*;

use super::{
    files::{has_invalid_bytes, printable_path, write_atomically},
    format::{self, ReadError, StoredFormat},
    game_id::GameId,
    notice::StoreNotice,
    write_queue::{WriteKind, WriteQueue, lock_ignoring_poison},
};
use crate::shell::platform;

/// A handle to the player's files. Its clones share their notices and their queued writes.
#[derive(Resource, Clone)]
pub(crate) struct Store {
    config_folder: PathBuf,
    data_folder: PathBuf,
    /// The notices that have not been shown to the player yet.
    notices: Arc<Mutex<Vec<StoreNotice>>>,
    write_queue: Arc<WriteQueue<Store>>,
    /// The files whose last write failed.
    failed_paths: Arc<Mutex<HashSet<PathBuf>>>,
    /// Whether a failed write or deletion goes without a notice.
    is_retrying: bool,
}

// Where the files are.
impl Store {
    /// Opens the store in the platform's usual folders, or in `DUCKMAN_HOME`.
    pub(crate) fn for_current_user() -> Self {
        let [config_folder, data_folder] = platform::storage_folders();
        Self {
            config_folder,
            ..Self::at(&data_folder)
        }
    }

    /// Opens a store that keeps all of its files in one folder.
    pub(crate) fn at(home: &Path) -> Self {
        Self {
            config_folder: home.to_owned(),
            data_folder: home.to_owned(),
            notices: default(),
            write_queue: Arc::new(WriteQueue::new()),
            failed_paths: default(),
            is_retrying: false,
        }
    }

    pub(super) fn settings_path(&self) -> PathBuf {
        self.config_folder.join("settings.ron")
    }

    pub(crate) fn scores_path(&self) -> PathBuf {
        self.data_folder.join("scores.ron")
    }

    pub(crate) fn levels_folder(&self) -> PathBuf {
        self.data_folder.join("levels")
    }

    pub(super) fn drafts_folder(&self) -> PathBuf {
        self.data_folder.join("drafts")
    }

    pub(super) fn saves_folder(&self) -> PathBuf {
        self.data_folder.join("saves")
    }

    pub(super) fn replays_folder(&self) -> PathBuf {
        self.data_folder.join("replays")
    }

    pub(super) fn crashes_folder(&self) -> PathBuf {
        self.data_folder.join("crashes")
    }

    pub(crate) fn replay_path(&self, id: GameId) -> PathBuf {
        self.replays_folder().join(format!("{}.replay", id.0))
    }

    pub(super) fn kept_replays_path(&self) -> PathBuf {
        self.data_folder.join("kept-replays.ron")
    }

    /// Returns the part of a path that is inside the player's folders, such as `levels/maze.ron`.
    pub(super) fn relative_path<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.data_folder)
            .or_else(|_| path.strip_prefix(&self.config_folder))
            .unwrap_or(path)
    }
}

// Notices for the player.
impl Store {
    /// Queues a notice for the HUD to show. It can be called from any thread.
    pub(crate) fn notify(&self, notice: impl Into<StoreNotice>) {
        lock_ignoring_poison(&self.notices).push(notice.into());
    }

    /// Returns a handle that does not report failed writes, for when the player already knows.
    pub(crate) fn for_retries(&self) -> Self {
        Self {
            is_retrying: true,
            ..self.clone()
        }
    }

    /// Tells the player that `action`, such as "save the level", failed on a file.
    pub(super) fn notify_io_error(&self, action: &str, path: &Path, error: &io::Error) {
        self.notify(StoreNotice::from_io_error(path, error).could_not(action));
    }

    pub(crate) fn take_notices(&self) -> Vec<StoreNotice> {
        std::mem::take(&mut lock_ignoring_poison(&self.notices))
    }
}

// Reading and writing.
impl Store {
    /// Reads a stored file. Returns `None` if it is missing or unusable, and tells the player if it
    /// is unusable.
    pub(super) fn load<T: StoredFormat>(&self, path: &Path) -> Option<T> {
        self.try_load(path).unwrap_or_else(|reason| {
            self.notify(reason.could_not(&format!("read the {}", T::FORMAT)));
            None
        })
    }

    /// Reads a stored file, and sets it aside if it is damaged. `Ok(None)` means that the path is
    /// free. An error means that a file is still there and must not be overwritten.
    pub(super) fn try_load<T: StoredFormat>(&self, path: &Path) -> Result<Option<T>, StoreNotice> {
        match format::read(path) {
            Ok(contents) => Ok(contents),
            Err(ReadError::Damaged(cause)) => self.set_aside::<T>(path, &cause).map(|()| None),
            Err(ReadError::Unreadable(_, error)) => Err(StoreNotice::from_io_error(path, &error)),
            Err(newer @ ReadError::Newer(..)) => Err(StoreNotice {
                message: "the file is from a newer Duck-Man".to_owned(),
                details: newer.to_string(),
            }),
        }
    }

    /// Renames a damaged file to `NAME.corrupt-N`, where the player can still recover it, and says
    /// so.
    pub(super) fn set_aside<T: StoredFormat>(
        &self,
        path: &Path,
        cause: &str,
    ) -> Result<(), StoreNotice> {
        // The other lines of a parse error only quote the file.
        let cause = cause.lines().next().unwrap_or_default();
        let backup = (1..)
            .map(|number: u64| path.with_added_extension(format!("corrupt-{number}")))
            .find(|backup| !platform::exists(backup))
            .unwrap_or_default();
        platform::rename(path, &backup).map_err(|error| StoreNotice {
            message: "the file is damaged".to_owned(),
            details: format!("{cause} (and it cannot be set aside: {error})"),
        })?;

        // In a browser the new name is a storage key, which is of no use to the player.
        let as_name = match backup.file_name() {
            Some(name) if platform::IS_DESKTOP => format!(" as {}", printable_path(name.as_ref())),
            _ => String::new(),
        };
        self.notify(StoreNotice {
            message: format!(
                "Your stored {} could not be used. The file was set aside{as_name}.",
                T::FORMAT
            ),
            details: format!("{cause} (now {})", printable_path(&backup)),
        });
        Ok(())
    }

    /// Reads a file, applies `change` and writes the result, all under the folder's lock. Returns
    /// what was written, or `None` after telling the player of a failure.
    pub(super) fn update<T: StoredFormat>(
        &self,
        path: &Path,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Option<T> {
        self.with_lock::<T, _>(path, || {
            let value = change(self.try_load(path)?);
            write_stored_file(path, &format::encode(&value))?;
            Ok(value)
        })
    }

    /// Runs `write` while other instances of the game are locked out of the file's folder. If it
    /// fails, tells the player that the `T` could not be saved.
    pub(super) fn with_lock<T: StoredFormat, R>(
        &self,
        path: &Path,
        write: impl FnOnce() -> Result<R, StoreNotice>,
    ) -> Option<R> {
        let result = match platform::lock_folder_of(path) {
            Ok(_lock) => write(),
            Err(error) => Err(StoreNotice::from_io_error(path, &error)),
        };
        let mut failed_paths = lock_ignoring_poison(&self.failed_paths);
        match result {
            Ok(_) => failed_paths.remove(path),
            Err(_) => failed_paths.insert(path.to_owned()),
        };
        if let Err(reason) = &result
            && !self.is_retrying
        {
            self.notify(reason.clone().could_not(&format!("save the {}", T::FORMAT)));
        }
        result.ok()
    }

    /// Whether the last write to a file failed, either at once or after it had returned.
    pub(crate) fn has_write_failed(&self, path: &Path) -> bool {
        lock_ignoring_poison(&self.failed_paths).contains(path) || has_failed_later(path)
    }

    /// Whether the last write to a file seemed to succeed, but has failed since.
    pub(crate) fn has_failed_later(&self, path: &Path) -> bool {
        has_failed_later(path)
    }

    /// Whether the last write to a file would survive an exit at this moment.
    pub(crate) fn is_stored(&self, path: &Path) -> bool {
        !self.has_write_failed(path) && !platform::is_write_pending(path)
    }

    /// Deletes a file, and returns whether it is gone. Tells the player if it is not.
    pub(crate) fn remove(&self, path: &Path) -> bool {
        match platform::remove(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                if !self.is_retrying {
                    self.notify_io_error("delete a file", path, &error);
                }
                false
            }
            _ => true,
        }
    }

    /// Deletes the temporary files that are left when the program is killed during a write.
    pub(super) fn remove_temporary_files(&self) {
        let folders = [
            self.config_folder.clone(),
            self.data_folder.clone(),
            self.saves_folder(),
            self.replays_folder(),
            self.drafts_folder(),
        ];
        for path in folders
            .iter()
            .flat_map(|folder| platform::list_folder(folder))
        {
            // Another instance holds the lock for as long as its temporary file is in use.
            if is_temporary_file(&path)
                && let Ok(_lock) = platform::lock_folder_of(&path)
            {
                let _ = platform::remove(&path);
            }
        }
    }
}

// Writes that no frame waits for.
impl Store {
    /// Runs `job` in the background. It replaces any job of that kind that has not started.
    pub(crate) fn queue_write(&self, kind: WriteKind, job: impl FnOnce(&Store) + Send + 'static) {
        let slot = self.write_queue.slot(kind);
        // The worker that was started for a waiting job will run its replacement.
        let has_worker = slot.replace_background_job(Box::new(job));
        if !has_worker {
            let store = self.clone();
            platform::run_in_background(move || store.flush_write(kind));
        }
    }

    /// Returns once everything that [`Self::queue_write`] was given for this kind has been written.
    pub(crate) fn flush_write(&self, kind: WriteKind) {
        self.write_queue.slot(kind).run_background_job(self);
    }

    /// Works like [`Self::flush_write`], for every kind.
    pub(crate) fn flush_background_writes(&self) {
        for kind in WriteKind::ALL {
            self.flush_write(kind);
        }
    }

    /// Sets a job that runs only if the program ends before the job is replaced or cleared.
    pub(crate) fn set_exit_write(
        &self,
        kind: WriteKind,
        job: impl FnOnce(&Store) + Send + 'static,
    ) {
        self.write_queue
            .slot(kind)
            .set_exit_job(Some(Box::new(job)));
    }

    pub(crate) fn clear_exit_write(&self, kind: WriteKind) {
        self.write_queue.slot(kind).set_exit_job(None);
    }

    /// Runs every queued job and every exit job now, because there may be no further frame.
    pub(crate) fn flush_all_writes(&self) {
        for kind in WriteKind::ALL {
            let slot = self.write_queue.slot(kind);
            slot.run_background_job(self);
            slot.run_exit_job(self);
        }
    }
}

/// Flushes the store's writes when the world is dropped. After Cmd-Q or a lost GPU, Bevy drops the
/// world without running another frame.
#[derive(Resource)]
pub(super) struct FlushOnDrop(pub Store);

impl Drop for FlushOnDrop {
    fn drop(&mut self) {
        self.0.flush_all_writes();
    }
}

/// Replaces a stored file, unless it is not UTF-8. Stored files are written in the background,
/// where the player cannot be asked whether to give up the unreadable characters.
pub(super) fn write_stored_file(path: &Path, text: &str) -> Result<(), StoreNotice> {
    if has_invalid_bytes(path) {
        return Err(StoreNotice {
            message: "the file is not UTF-8".to_owned(),
            details: format!(
                "{} is left as it is; convert it to UTF-8",
                printable_path(path)
            ),
        });
    }
    #[cfg(all(test, feature = "window"))]
    testing::reserve(path, text.len()).map_err(|error| StoreNotice::from_io_error(path, &error))?;
    write_atomically(path, text).map_err(|error| StoreNotice::from_io_error(path, &error))
}

/// Whether a write that seemed to succeed has failed since, as it can in a browser.
pub(super) fn has_failed_later(path: &Path) -> bool {
    #[cfg(all(test, feature = "window"))]
    if testing::is_write_lost(path) {
        return true;
    }
    platform::has_write_failed(path)
}

/// Whether a file is named like the temporary file of an atomic write: `.scores.ron.a1B2c3`.
pub(super) fn is_temporary_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let parts: Vec<&str> = name.split('.').collect();
    match parts[..] {
        ["", _, "ron" | "save" | "replay" | "draft", random] => random.len() == 6,
        _ => false,
    }
}
