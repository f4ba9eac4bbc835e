//! The player's own files. Nothing here loses one, and no failure here stops a game.

pub(crate) mod files;
pub(crate) mod format;
pub(crate) mod library;
pub(crate) mod replays;
pub(crate) mod saves;
pub(crate) mod scores;
#[cfg(feature = "window")]
pub(crate) mod settings;
#[cfg(test)]
pub(crate) mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use chrono::{DateTime, Local, Utc};
use serde::{Deserialize, Serialize};

use self::{
    files::{shown, write_atomically},
    format::{ReadError, Stored},
};
use super::platform;

/// Reads the settings and the scores from the app's [`Store`].
#[cfg(feature = "window")]
pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>().clone();
    app.insert_resource(settings::Settings::load(&store))
        .insert_resource(scores::Ledger::load(&store))
        .add_observer(settings::change);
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
        DateTime::from_timestamp_micros(self.0 as i64).unwrap_or_default().into()
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Store {
    config: PathBuf,
    data: PathBuf,
    /// What the player has yet to be told.
    notices: Arc<Mutex<Vec<String>>>,
}

impl Store {
    pub(crate) fn locate() -> Self {
        let [config, data] = platform::homes();
        Self { config, ..Self::at(&data) }
    }

    pub(crate) fn at(home: &Path) -> Self {
        Self { config: home.to_owned(), data: home.to_owned(), notices: default() }
    }

    pub(crate) fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub(crate) fn tell(&self, notice: impl Into<String>) {
        if let Ok(mut notices) = self.notices.lock() {
            notices.push(notice.into());
        }
    }

    pub(crate) fn take_notices(&self) -> Vec<String> {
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
        let aside = names.find(|name| !platform::exists(name)).unwrap_or_default();
        platform::rename(path, &aside).map_err(|error| format!("{cause} (and it cannot be set aside: {error})"))?;
        self.tell(format!("A damaged file was set aside as {}. {cause}", shown(&aside)));
        Ok(())
    }

    /// Writes what `change` makes of the file's present contents, with other copies of the game shut out.
    fn update<T: Stored>(&self, path: &Path, change: impl FnOnce(Option<T>) -> T) -> Option<T> {
        let failed = |error: io::Error| format!("{}: {error}", shown(path));
        let written = platform::lock_folder_of(path).map_err(failed).and_then(|_lock| {
            let value = change(self.try_load(path)?);
            write_atomically(path, &format::encode(&value)).map_err(failed)?;
            Ok(value)
        });
        written.inspect_err(|cause| self.tell(format!("Could not save the {}. {cause}", T::FORMAT))).ok()
    }
}

fn files_with_extension(folder: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    platform::children(folder).into_iter().filter(move |path| path.extension().is_some_and(|found| found == extension))
}
