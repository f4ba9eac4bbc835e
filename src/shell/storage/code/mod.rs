//! Share codes: a level or a challenge as one line of text. `docs/sharing.md` describes the format.

mod challenge;
mod dictionary;
mod packing;
#[cfg(test)]
mod tests;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub(crate) use self::packing::CodeError;
use self::{
    challenge::ChallengeRun,
    packing::{PayloadKind, is_code, pack, unpack},
};
use super::{library, recording::Recording};
use crate::{
    grid::level::{
        loaded::Level,
        ron_text::{from_ron, to_ron_line},
        source::{MAX_LEVEL_BYTES, SourceText, TextOrigin},
        text::printable,
    },
    shell::platform,
};

/// The most characters of a level's title that a code carries.
const MAX_TITLE_LENGTH: usize = 200;

/// The contents of a share code.
#[derive(Clone)]
pub(crate) enum SharePayload {
    Level(Level),
    Challenge(Recording),
}

/// The first line of a code's unpacked text. The level follows it, with every rule value written
/// out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShareHeader {
    title: String,
    /// The level's id, if it is a built-in level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// The recorded game, if the code is a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<ChallengeRun>,
}

impl SharePayload {
    pub(crate) fn level(&self) -> &Level {
        match self {
            Self::Level(level) | Self::Challenge(Recording { level, .. }) => level,
        }
    }

    /// Encodes the payload as a code. This fails only if it is too large.
    pub(crate) fn to_code(&self) -> Result<String, CodeError> {
        let level = self.level();
        check_level_size(&level.data.text)?;
        let (kind, run) = match self {
            Self::Level(_) => (PayloadKind::Level, None),
            Self::Challenge(recording) => (
                PayloadKind::Challenge,
                Some(ChallengeRun::from_recording(recording)),
            ),
        };
        let header = ShareHeader {
            title: truncate_title(&level.title),
            id: library::is_built_in(level).then(|| level.id.clone()),
            run,
        };
        pack(
            kind,
            &format!("{}\n{}", to_ron_line(&header), level.data.text),
        )
    }

    /// Decodes the first code in a message. A challenge is played back, which proves its result.
    pub(crate) fn from_code(message: &str) -> Result<Self, CodeError> {
        let (kind, text) = unpack(message)?;
        let (header, level_text) = text.split_once('\n').ok_or(CodeError::Altered)?;
        let header: ShareHeader = from_ron(header).ok_or(CodeError::Altered)?;
        check_level_size(level_text)?;
        let origin = match header.run {
            Some(_) => TextOrigin::Challenge,
            None => TextOrigin::File,
        };
        let source = SourceText::new("its level", level_text.as_bytes()).with_origin(origin);
        let mut level = Level::from_source(&source)
            .map_err(|error| CodeError::InvalidContents(error.to_string()))?;
        level.title = truncate_title(&header.title);

        // A level that claims to be built in shares that level's scores only if it is identical.
        let built_in = header
            .id
            .and_then(|id| library::built_in_with_id(&id))
            .filter(|built_in| built_in.data.text == level.data.text);
        let level = built_in.unwrap_or(level);

        match (kind, header.run) {
            (PayloadKind::Level, None) => Ok(Self::Level(level)),
            (PayloadKind::Challenge, Some(run)) => run.play_back(&level).map(Self::Challenge),
            _ => Err(CodeError::Altered),
        }
    }

    /// Decodes a command-line argument. Returns `None` unless [`is_code_argument`] accepts it.
    pub(crate) fn from_argument(argument: &Path) -> Option<Result<Self, String>> {
        if !is_code_argument(argument) {
            return None;
        }
        Self::from_source(&SourceText::new("this code", argument.to_str()?.as_bytes()))
    }

    /// Decodes a file's text. Returns `None` if the text does not start with a code or a link to
    /// one.
    pub(crate) fn from_source(source: &SourceText) -> Option<Result<Self, String>> {
        if !is_code(&source.text) {
            return None;
        }
        Some(Self::from_code(&source.text).map_err(|error| {
            let cause = source.with_encoding_note(&error.to_string());
            format!("Cannot open {}: {cause}", printable(&source.name))
        }))
    }
}

/// Whether a command-line argument is a code or a link to one. An existing file is not, and neither
/// is a name with an extension, such as `duck2-pond.ron`.
pub(crate) fn is_code_argument(argument: &Path) -> bool {
    // A link has dots too, so only a short alphanumeric ending counts as an extension.
    let has_extension = argument
        .extension()
        .and_then(|ending| ending.to_str())
        .is_some_and(|ending| {
            (1..=6).contains(&ending.len()) && ending.chars().all(char::is_alphanumeric)
        });
    argument.to_str().is_some_and(is_code) && !has_extension && !platform::exists(argument)
}

fn truncate_title(title: &str) -> String {
    title.chars().take(MAX_TITLE_LENGTH).collect()
}

fn check_level_size(level_text: &str) -> Result<(), CodeError> {
    if level_text.len() > MAX_LEVEL_BYTES {
        return Err(CodeError::TooLarge("1 MiB for a level"));
    }
    Ok(())
}
