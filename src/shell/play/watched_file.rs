//! Notices when a level file changes on disk, by polling it.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use crate::grid::sim::options::Options;

const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// A level file that is reloaded whenever it changes.
#[derive(Component)]
pub(super) struct WatchedLevelFile {
    pub path: PathBuf,
    /// The options to start the level with, if no game of it is running.
    pub options: Options,
    version: Option<FileVersion>,
    next_poll: Duration,
}

impl WatchedLevelFile {
    pub(super) fn new(path: &Path, options: Options) -> Self {
        Self {
            path: path.to_owned(),
            options,
            version: FileVersion::read(path),
            next_poll: Duration::ZERO,
        }
    }

    /// Looks at the file if a poll is due, and returns whether it has changed since the last one.
    pub(super) fn poll(&mut self, now: Duration) -> bool {
        if now < self.next_poll {
            return false;
        }
        self.next_poll = now + POLL_INTERVAL;
        // A text editor that saves by renaming leaves no file for a moment, which is not an error.
        let Some(version) = FileVersion::read(&self.path) else {
            return false;
        };
        self.version.replace(version) != Some(version)
    }
}

/// The metadata that changes when a file is saved.
#[derive(Clone, Copy, PartialEq)]
struct FileVersion {
    modified: SystemTime,
    length: u64,
}

impl FileVersion {
    fn read(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            length: metadata.len(),
        })
    }
}
