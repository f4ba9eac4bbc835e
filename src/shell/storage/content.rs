//! Loading what the player opens: a level, a challenge or a replay, from a name, a code or a file.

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

/// What a built-in name, a code or a file turned out to hold.
pub(crate) enum LoadedContent {
    Level(LevelEntry),
    Challenge(Recording),
    /// The recording has no player name, because a replay file does not store one.
    Replay(Recording),
}

impl From<SharePayload> for LoadedContent {
    fn from(payload: SharePayload) -> Self {
        match payload {
            SharePayload::Level(level) => Self::Level(level.into()),
            SharePayload::Challenge(recording) => Self::Challenge(recording),
        }
    }
}

impl LoadedContent {
    /// Loads a command-line argument. A built-in name takes priority over a file or a code.
    pub(crate) fn from_argument(argument: &Path) -> Result<Self, String> {
        Self::from_argument_with_limit(argument, MAX_STORED_BYTES)
    }

    /// Loads a file's contents, of up to `limit` bytes. `path` is where a level can be reloaded
    /// from.
    pub(crate) fn from_bytes(
        name: &str,
        bytes: &[u8],
        path: Option<&Path>,
        limit: usize,
    ) -> Result<Self, String> {
        // A file over the limit is not decoded here. `Level::parse` then reports its size.
        if bytes.len() <= limit {
            let source = SourceText::new(name, bytes);
            if let Some(payload) = SharePayload::from_source(&source) {
                return payload.map(Self::from);
            }
            if replays::is_replay(&source) {
                return replays::from_source(&source).map(Self::Replay);
            }
        }
        let level = Level::parse(name, bytes).map_err(|error| error.to_string())?;
        Ok(Self::Level(LevelEntry {
            level,
            path: path.map(Path::to_owned),
        }))
    }

    fn from_argument_with_limit(argument: &Path, limit: usize) -> Result<Self, String> {
        if let Some(level) = argument.to_str().and_then(Level::built_in) {
            return Ok(Self::Level(level.into()));
        }
        if let Some(payload) = SharePayload::from_argument(argument) {
            return payload.map(Self::from);
        }

        let name = printable_path(argument);
        // In a browser the argument comes from a link, which cannot name a file.
        if !platform::IS_DESKTOP {
            return Err(format!("There is no level called “{name}”."));
        }
        if !argument.try_exists().unwrap_or(true) {
            return Err(format!(
                "{name}: no such file or built-in level; `duckman levels` lists the built-in ones"
            ));
        }
        // The file may be a pipe, so it is read only once.
        let bytes = platform::read(argument, limit).map_err(|error| format!("{name}: {error}"))?;
        Self::from_bytes(
            &argument.display().to_string(),
            &bytes,
            Some(argument),
            limit,
        )
    }
}

impl LevelEntry {
    /// Loads the `LEVEL` argument of a command. A challenge gives the level that it was played on.
    pub(crate) fn from_argument(argument: &Path) -> Result<Self, String> {
        match LoadedContent::from_argument_with_limit(argument, MAX_LEVEL_BYTES)? {
            LoadedContent::Level(entry) => Ok(entry),
            LoadedContent::Challenge(recording) => Ok(recording.level.into()),
            LoadedContent::Replay(_) => Err(format!(
                "{}: this is a replay; open it with `duckman replay`",
                printable_path(argument)
            )),
        }
    }
}
