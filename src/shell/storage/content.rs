//! Telling what has been handed to the cabinet: a level, a challenge or a replay, by name, as a code or in a file.

use std::path::Path;

use super::{
    code::SharePayload,
    files::{MAX_STORED_BYTES, printable_path},
    library::LevelEntry,
    recording::Recording,
    replays,
};
use crate::{
    grid::level::{
        loaded::Level,
        source::{MAX_LEVEL_BYTES, SourceText},
    },
    shell::platform,
};

pub(crate) enum LoadedContent {
    Level(LevelEntry),
    Challenge(Recording),
    /// A replay file does not say who played it.
    Replay(Recording),
}

impl From<SharePayload> for LoadedContent {
    fn from(parcel: SharePayload) -> Self {
        match parcel {
            SharePayload::Level(level) => Self::Level(level.into()),
            SharePayload::Challenge(recording) => Self::Challenge(recording),
        }
    }
}

impl LoadedContent {
    /// What an argument on the command line means: a built-in name first, or else a file or a code.
    pub(crate) fn from_argument(name: &Path) -> Result<Self, String> {
        Self::named_within(name, MAX_STORED_BYTES)
    }

    /// By its contents, which are refused unread if they are past the limit. `path` is where they can be read again.
    pub(crate) fn from_bytes(
        name: &str,
        bytes: &[u8],
        path: Option<&Path>,
        limit: usize,
    ) -> Result<Self, String> {
        let source = SourceText::new(name, if bytes.len() <= limit { bytes } else { &[] });
        if let Some(parcel) = SharePayload::from_source(&source) {
            return parcel.map(Self::from);
        }
        if replays::is_replay(&source) {
            return replays::from_source(&source).map(Self::Replay);
        }
        let level = Level::parse(name, bytes).map_err(|error| error.to_string())?;
        Ok(Self::Level(LevelEntry {
            level,
            path: path.map(Path::to_owned),
        }))
    }

    fn named_within(name: &Path, limit: usize) -> Result<Self, String> {
        if let Some(level) = name.to_str().and_then(Level::built_in) {
            return Ok(Self::Level(level.into()));
        }
        match SharePayload::from_argument(name) {
            Some(parcel) => parcel.map(Self::from),
            None if !platform::IS_DESKTOP => Err(format!(
                "There is no level called “{}”.",
                printable_path(name)
            )),
            None if !name.try_exists().unwrap_or(true) => Err(format!(
                "{}: no such file or built-in level; `duckman levels` lists those",
                printable_path(name)
            )),
            None => {
                // It is read only once, since it may be a pipe.
                let bytes = platform::read(name, limit)
                    .map_err(|error| format!("{}: {error}", printable_path(name)))?;
                Self::from_bytes(&name.display().to_string(), &bytes, Some(name), limit)
            }
        }
    }
}

impl LevelEntry {
    /// What `LEVEL` on the command line means. A challenge stands for its level.
    pub(crate) fn from_argument(name: &Path) -> Result<Self, String> {
        match LoadedContent::named_within(name, MAX_LEVEL_BYTES)? {
            LoadedContent::Level(listing) => Ok(listing),
            LoadedContent::Challenge(recording) => Ok(recording.level.into()),
            LoadedContent::Replay(_) => Err(format!(
                "{}: this is a replay, which `duckman replay` takes",
                printable_path(name)
            )),
        }
    }
}
