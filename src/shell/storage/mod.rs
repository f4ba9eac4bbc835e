//! The player's own files. Nothing here loses one, and no failure here stops a game.

pub(crate) mod code;
pub(crate) mod content;
#[cfg(feature = "window")]
pub(crate) mod drafts;
pub(crate) mod editable;
pub(crate) mod files;
pub(crate) mod format;
pub(crate) mod library;
pub(crate) mod notice;
pub(crate) mod recording;
pub(crate) mod replays;
pub(crate) mod save_file;
pub(crate) mod saves;
pub(crate) mod score_migration;
pub(crate) mod scores;
#[cfg(feature = "window")]
pub(crate) mod settings;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod user_levels;
pub(crate) mod write_queue;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use chrono::{DateTime, Local, Utc};
use serde::{Deserialize, Serialize};

use self::{
    files::{has_invalid_bytes, printable_path, write_atomically},
    format::{ReadError, StoredFormat},
    notice::StoreNotice,
    write_queue::lock_ignoring_poison,
};
use super::platform;

/// Reads the settings and the scores from the app's [`Store`].
#[cfg(feature = "window")]
pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    store.remove_leftovers();
    let (settings, mut ledger) = (
        settings::Settings::load(&store),
        scores::ScoreStore::load(&store),
    );
    if let Some(recount) = score_migration::ScoreMigration::plan(&ledger.scores, &store) {
        ledger.change(&store, move |scores| recount.apply(scores));
    }
    app.insert_resource(settings)
        .insert_resource(ledger)
        .insert_resource(write_queue::FlushOnDrop(store))
        .add_observer(settings::apply_settings_change);
}

/// Names one game among its save, its replay and its score: when it began, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameId(pub u64);

impl GameId {
    pub(crate) fn now() -> Self {
        Self(Utc::now().timestamp_micros().max(0) as u64)
    }

    pub(crate) fn local_time(self) -> DateTime<Local> {
        DateTime::from_timestamp_micros(self.0 as i64)
            .unwrap_or_default()
            .into()
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Store {
    config: PathBuf,
    data: PathBuf,
    /// What the player has yet to be told.
    notices: Arc<Mutex<Vec<StoreNotice>>>,
    write_queue: Arc<write_queue::WriteQueue>,
    /// How many bytes all the replays may take, where room is short.
    pub(super) replay_quota: Option<usize>,
}

impl Store {
    pub(crate) fn for_current_user() -> Self {
        let [config, data] = platform::storage_folders();
        Self {
            config,
            ..Self::at(&data)
        }
    }

    pub(crate) fn at(home: &Path) -> Self {
        let (config, data, replay_room) =
            (home.to_owned(), home.to_owned(), platform::REPLAY_QUOTA);
        Self {
            config,
            data,
            notices: default(),
            write_queue: default(),
            replay_quota: replay_room,
        }
    }

    pub(crate) fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    fn drafts_folder(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub(crate) fn notify(&self, notice: impl Into<StoreNotice>) {
        lock_ignoring_poison(&self.notices).push(notice.into());
    }

    pub(crate) fn take_notices(&self) -> Vec<StoreNotice> {
        std::mem::take(&mut lock_ignoring_poison(&self.notices))
    }

    /// The file's contents, or `None` if its name is free. An error means: do not write there.
    fn try_load<T: StoredFormat>(&self, path: &Path) -> Result<Option<T>, StoreNotice> {
        match format::read(path) {
            Err(ReadError::Damaged(cause)) => self.set_aside::<T>(path, &cause).map(|()| None),
            Err(ReadError::Unreadable(_, error)) => Err(StoreNotice::from_io_error(path, &error)),
            Err(newer @ ReadError::Newer(..)) => Err(StoreNotice {
                message: "the file is from a newer Duck-Man".to_owned(),
                details: newer.to_string(),
            }),
            Ok(found) => Ok(found),
        }
    }

    fn load<T: StoredFormat>(&self, path: &Path) -> Option<T> {
        self.try_load(path)
            .map_err(|why| self.notify(why.could_not(&format!("read the {}", T::FORMAT))))
            .ok()?
    }

    fn set_aside<T: StoredFormat>(&self, path: &Path, cause: &str) -> Result<(), StoreNotice> {
        let cause = cause.lines().next().unwrap_or_default();
        let mut names =
            (1..).map(|number: u64| path.with_added_extension(format!("corrupt-{number}")));
        let aside = names
            .find(|name| !platform::exists(name))
            .unwrap_or_default();
        platform::rename(path, &aside).map_err(|error| StoreNotice {
            message: "the file is damaged".to_owned(),
            details: format!("{cause} (and it cannot be set aside: {error})"),
        })?;
        let name = aside
            .file_name()
            .filter(|_| platform::IS_DESKTOP)
            .map(|name| format!(" as {}", printable_path(name.as_ref())));
        let words = format!(
            "Your stored {} could not be used. The file was set aside{}.",
            T::FORMAT,
            name.unwrap_or_default()
        );
        self.notify(StoreNotice {
            message: words,
            details: format!("{cause} (now {})", printable_path(&aside)),
        });
        Ok(())
    }

    /// Writes what `change` makes of the file's present contents, with other copies of the game shut out.
    fn update<T: StoredFormat>(
        &self,
        path: &Path,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Option<T> {
        self.with_lock::<T, _>(path, || {
            let value = change(self.try_load(path)?);
            refuse_to_lose_bytes(path)?;
            write_atomically(path, &format::encode(&value))
                .map_err(|error| StoreNotice::from_io_error(path, &error))?;
            Ok(value)
        })
    }

    /// Does some writing of a `T` with other copies of the game shut out, and tells the player if it fails.
    fn with_lock<T: StoredFormat, R>(
        &self,
        path: &Path,
        write: impl FnOnce() -> Result<R, StoreNotice>,
    ) -> Option<R> {
        let written = platform::lock_folder_of(path)
            .map_err(|error| StoreNotice::from_io_error(path, &error))
            .and_then(|_lock| write());
        written
            .map_err(|why| self.notify(why.could_not(&format!("save the {}", T::FORMAT))))
            .ok()
    }

    /// Removes a file at the player's wish or because it has served, and says whether it is gone.
    pub(crate) fn remove(&self, path: &Path) -> bool {
        let error = platform::remove(path)
            .err()
            .filter(|error| error.kind() != io::ErrorKind::NotFound);
        error
            .inspect(|error| {
                self.notify(StoreNotice::from_io_error(path, error).could_not("delete a file"))
            })
            .is_none()
    }

    /// Removes the temporary files of writes that a kill cut short, which are named like `.scores.ron.a1B2c3`.
    fn remove_leftovers(&self) {
        let is_leftover = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            matches!(Vec::from_iter(name.split('.'))[..], ["", _, "ron" | "save" | "replay" | "draft", random] if random.len() == 6)
        };
        for folder in [
            self.config.clone(),
            self.data.clone(),
            self.saves_folder(),
            self.replays_folder(),
            self.drafts_folder(),
        ] {
            for path in platform::list_folder(&folder)
                .into_iter()
                .filter(is_leftover)
            {
                // Another copy holds the lock for as long as its temporary file is in use.
                let _ = platform::lock_folder_of(&path).and_then(|_lock| platform::remove(&path));
            }
        }
    }
}

/// Fails if the file is not UTF-8. Stored files are written in the background, where the player
/// cannot be asked whether to give up the unreadable characters.
fn refuse_to_lose_bytes(path: &Path) -> Result<(), StoreNotice> {
    if !has_invalid_bytes(path) {
        return Ok(());
    }
    Err(StoreNotice {
        message: "the file is not UTF-8".to_owned(),
        details: format!(
            "{} is left as it is; convert it to UTF-8",
            printable_path(path)
        ),
    })
}

fn files_with_extension(folder: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    platform::list_folder(folder)
        .into_iter()
        .filter(move |path| path.extension().is_some_and(|found| found == extension))
}
