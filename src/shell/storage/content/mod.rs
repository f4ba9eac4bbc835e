//! Loading what the player opens: a level, a challenge or a replay, from a name, a code or a file.

pub(crate) mod unverified;

use std::{io::ErrorKind, path::Path};

use self::unverified::UnverifiedRecording;
use super::{
    backup::archive,
    code::{CodeList, ReceivedCode},
    files::{MAX_STORED_BYTES, printable_path, read_text},
    library::LevelEntry,
    replays,
};
use crate::{
    grid::level::{
        loaded::Level,
        source::{MAX_LEVEL_BYTES, SourceText},
        text::printable,
    },
    shell::platform,
};

/// What a built-in name, a code or a file turned out to hold. Loading never plays a recorded game.
pub(crate) enum LoadedContent {
    Level(LevelEntry),
    Codes(CodeList),
    Replay(UnverifiedRecording),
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
        if archive::has_header(bytes) {
            return Err(format!("{}: {}", printable(name), archive::NOT_A_LEVEL));
        }
        // A file over the limit is not decoded here. `Level::parse` then reports its size.
        if bytes.len() <= limit {
            let source = SourceText::new(name, bytes);
            if let Some(codes) = CodeList::from_file(&source) {
                return Ok(Self::Codes(codes));
            }
            if replays::is_replay(&source) {
                return UnverifiedRecording::from_replay_text(&source).map(Self::Replay);
            }
        }
        let level = Level::parse(name, bytes).map_err(|error| error.to_string())?;
        Ok(Self::Level(LevelEntry {
            level,
            path: path.map(Path::to_owned),
        }))
    }

    /// Loads a replay file, a code, or a file that holds one. Any other file is a damaged replay.
    pub(crate) fn from_replay_argument(argument: &Path) -> Result<Self, String> {
        if let Some(codes) = CodeList::from_argument(argument) {
            return Ok(Self::Codes(codes));
        }
        let source = read_text(argument).map_err(|error| match error.kind() {
            ErrorKind::NotFound => format!("{}: no such file", printable_path(argument)),
            _ => format!("{}: {error}", printable_path(argument)),
        })?;
        match CodeList::from_file(&source) {
            Some(codes) => Ok(Self::Codes(codes)),
            None => UnverifiedRecording::from_replay_text(&source).map(Self::Replay),
        }
    }

    /// Returns the game in a replay or in a single challenge code.
    pub(crate) fn into_recording(self) -> Result<UnverifiedRecording, String> {
        match self {
            Self::Replay(recording) => Ok(recording),
            Self::Codes(codes) if let ReceivedCode::Challenge(challenge) = codes.only_code()? => {
                Ok(UnverifiedRecording::Challenge(challenge))
            }
            Self::Codes(_) | Self::Level(_) => Err(
                "this code holds a level or a pack, not a replay; open it with `duckman play`"
                    .to_owned(),
            ),
        }
    }

    pub(crate) fn from_argument_with_limit(argument: &Path, limit: usize) -> Result<Self, String> {
        if let Some(level) = argument.to_str().and_then(Level::built_in) {
            return Ok(Self::Level(level.into()));
        }
        if let Some(codes) = CodeList::from_argument(argument) {
            return Ok(Self::Codes(codes));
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
            LoadedContent::Codes(codes) => Ok(codes.only_code()?.level()?.clone().into()),
            LoadedContent::Replay(_) => Err(replay_is_not_a_level(argument)),
        }
    }
}

pub(crate) fn replay_is_not_a_level(argument: &Path) -> String {
    format!(
        "{}: this is a replay; open it with `duckman replay`",
        printable_path(argument)
    )
}
