//! The player's own files. Nothing here loses one, and no failure here stops a game.

pub(super) mod format;
pub(super) mod replays;
pub(super) mod saves;
pub(super) mod scores;
pub(super) mod settings;

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::prelude::*;
use chrono::{DateTime, Local, Utc};
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use serde::{Deserialize, Serialize};

use self::format::{ReadError, Stored};
use super::files::{shown, write_atomically};

/// Names one game among its save, its replay and its score: when it began, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct GameId(pub u64);

impl GameId {
    pub(super) fn now() -> Self {
        Self(Utc::now().timestamp_micros().max(0) as u64)
    }

    pub(super) fn local_time(self) -> DateTime<Local> {
        DateTime::from_timestamp_micros(self.0 as i64).unwrap_or_default().into()
    }
}

#[derive(Resource, Clone)]
pub(super) struct Store {
    config: PathBuf,
    data: PathBuf,
    /// What the player has yet to be told.
    notices: Arc<Mutex<Vec<String>>>,
}

impl Store {
    /// Under `DUCKMAN_HOME` if that is set, and otherwise in the platform's usual folders.
    pub(super) fn locate() -> Self {
        match (std::env::var_os("DUCKMAN_HOME").filter(|home| !home.is_empty()), choose_native_strategy()) {
            (Some(home), _) => Self::at(Path::new(&home)),
            (None, Ok(usual)) => {
                Self { config: usual.config_dir().join("duckman"), ..Self::at(&usual.data_dir().join("duckman")) }
            }
            (None, Err(_)) => Self::at(Path::new(".duckman")),
        }
    }

    pub(super) fn at(home: &Path) -> Self {
        Self { config: home.to_owned(), data: home.to_owned(), notices: default() }
    }

    pub(super) fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub(super) fn tell(&self, notice: impl Into<String>) {
        if let Ok(mut notices) = self.notices.lock() {
            notices.push(notice.into());
        }
    }

    pub(super) fn take_notices(&self) -> Vec<String> {
        self.notices.lock().map(|mut notices| std::mem::take(&mut *notices)).unwrap_or_default()
    }

    /// The file's contents, or `None` if its name is free. An error means: do not write there.
    fn try_load<T: Stored>(&self, path: &Path) -> Result<Option<T>, String> {
        match format::read(path) {
            Err(ReadError::Damaged(cause)) => self.set_aside(path, &cause).map(|()| None),
            other => other.map_err(|error| error.to_string()),
        }
    }

    fn load<T: Stored>(&self, path: &Path) -> Option<T> {
        self.try_load(path).inspect_err(|cause| self.tell(cause)).ok()?
    }

    fn set_aside(&self, path: &Path, cause: &str) -> Result<(), String> {
        let cause = cause.lines().next().unwrap_or_default();
        let mut names = (1..).map(|number: u64| path.with_added_extension(format!("corrupt-{number}")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(path, &aside).map_err(|error| format!("{cause} (and it cannot be set aside: {error})"))?;
        self.tell(format!("A damaged file was set aside as {}. {cause}", shown(&aside)));
        Ok(())
    }

    /// Writes what `change` makes of the file's present contents, with other copies of the game shut out.
    fn update<T: Stored>(&self, path: &Path, change: impl FnOnce(Option<T>) -> T) -> Option<T> {
        let failed = |error: io::Error| format!("{}: {error}", shown(path));
        let written = lock_folder_of(path).map_err(failed).and_then(|_lock| {
            let value = change(self.try_load(path)?);
            write_atomically(path, &format::encode(&value)).map_err(failed)?;
            Ok(value)
        });
        written.inspect_err(|cause| self.tell(format!("Could not save the {}. {cause}", T::FORMAT))).ok()
    }
}

/// The system lets go of the lock when its holder ends, even by a kill.
fn lock_folder_of(path: &Path) -> io::Result<File> {
    const TRIES: u32 = 400;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let lock = File::options().create(true).append(true).open(path.with_file_name(".lock"))?;
    for _ in 0..TRIES {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            // Where the file system has no locks, saving without one beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
        }
    }
    Err(io::Error::other("another copy of Duck-Man is holding the folder"))
}

fn files_with_extension(folder: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(move |path| path.extension().is_some_and(|found| found == extension))
}
