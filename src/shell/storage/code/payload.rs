//! The contents of a code: a line of RON, the level's text, and a challenge's keys. A pack's code
//! holds its file instead.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    abbreviations::{abbreviate, expand},
    challenge::{ChallengeRun, ReceivedChallenge, received_name},
    packing::{CodeError, PackedCode, PayloadKind, pack},
};
use crate::{
    grid::level::{
        loaded::Level,
        ron_text::{RonText, to_ron_line},
        source::{MAX_LEVEL_BYTES, SourceText, TextOrigin},
        text::printable,
    },
    grid::sim::clear::ClearRun,
    shell::storage::{clear_proof::ClearProof, library, pack::data::Pack, recording::Recording},
};

/// The most characters of a level's title that a code carries.
const MAX_TITLE_LENGTH: usize = 200;
const LEVEL_TOO_LARGE: CodeError = CodeError::TooLarge("1 MiB for a level");
/// The byte between a challenge's level and its keys. It never occurs in UTF-8.
pub(super) const KEYS_SEPARATOR: u8 = 0xff;

/// The first line of a code's contents. The level follows it, with every rule value written out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShareHeader {
    title: String,
    /// The level's id, if it is a built-in level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// The player who shared a level. A challenge has its player's name in `run`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    sender: String,
    /// The recorded game, if the code is a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<ChallengeRun>,
    /// The run that shows that a shared level can be cleared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cleared: Option<ClearRun>,
}

/// What a player can share as a code.
#[derive(Clone)]
#[allow(
    clippy::large_enum_variant,
    reason = "only a few payloads exist at a time"
)]
pub(crate) enum SharePayload {
    Level(Level),
    Challenge(Recording),
}

impl SharePayload {
    pub(crate) fn level(&self) -> &Level {
        match self {
            Self::Level(level) | Self::Challenge(Recording { level, .. }) => level,
        }
    }

    /// Encodes the payload as a code. This fails only if it is too large.
    pub(crate) fn to_code(&self) -> Result<String, CodeError> {
        self.to_code_sent_by("", None)
    }

    /// Works like [`Self::to_code`], but a level's code also has its sender and a winning run.
    pub(crate) fn to_code_sent_by(
        &self,
        sender: &str,
        cleared: Option<ClearRun>,
    ) -> Result<String, CodeError> {
        let level = self.level();
        check_level_size(&level.data.text)?;
        let text_with = |sender: &str, run, cleared| {
            let header = ShareHeader {
                title: truncate_title(&level.title),
                id: library::is_built_in(level).then(|| level.id.clone()),
                sender: sender.to_owned(),
                run,
                cleared,
            };
            abbreviate(&format!("{}\n{}", to_ron_line(&header), level.data.text))
        };
        let Self::Challenge(recording) = self else {
            return pack(PayloadKind::Level, &[text_with(sender, None, cleared)]);
        };
        let (run, presses) = ChallengeRun::from_recording(recording);
        let mut text = text_with("", Some(run), None);
        text.push(KEYS_SEPARATOR);
        let [keys, holds, waits] = presses.to_columns();
        pack(PayloadKind::Challenge, &[text, keys, holds, waits])
    }
}

/// Encodes the text of a pack's file, which must be within a pack's limits.
pub(crate) fn pack_code(file_text: &str) -> String {
    pack(PayloadKind::Level, &[abbreviate(file_text)]).expect("a pack is no larger than a level")
}

/// What a code turned out to hold. Reading a code never plays its game, which can take minutes.
#[derive(Clone)]
pub(crate) enum ReceivedCode {
    Level {
        level: Level,
        /// This is empty if the code does not say who sent it.
        sender: String,
        /// This is `None` for a level that needs none, such as a built-in one.
        proof: Option<ClearProof>,
    },
    Challenge(Arc<ReceivedChallenge>),
    Pack(Arc<Pack>),
}

impl ReceivedCode {
    /// Returns the code's one level. A pack gives an error that is ready to show to the player.
    pub(crate) fn level(&self) -> Result<&Level, String> {
        match self {
            Self::Level { level, .. } => Ok(level),
            Self::Challenge(challenge) => Ok(&challenge.level),
            Self::Pack(pack) => Err(format!(
                "“{}” is a pack, not one level; open it with `duckman play`",
                pack.title()
            )),
        }
    }

    /// Unpacks and parses a code. `source_name` is what later errors call it.
    pub(super) fn read(code: &PackedCode, source_name: &str) -> Result<Self, CodeError> {
        let contents = code.unpack()?;
        let mut parts = contents.splitn(2, |&byte| byte == KEYS_SEPARATOR);
        let text = expand(parts.next().unwrap_or_default()).ok_or(LEVEL_TOO_LARGE)?;
        // A level's first line is its whole header, and a pack's is a lone bracket.
        if text.starts_with(b"(\n") {
            return Self::read_pack(&SourceText::new("its pack", &text));
        }
        let (header, level_text) = str::from_utf8(&text)
            .ok()
            .and_then(|text| text.split_once('\n'))
            .ok_or(CodeError::Altered)?;
        let key_columns = parts.next();
        let header = parse_header(header)?;
        let level = parse_level(level_text, &header)?;

        match (code.kind, header.run) {
            (PayloadKind::Level, None) => Ok(Self::Level {
                proof: ClearProof::new(&level, header.cleared),
                level,
                sender: received_name(&header.sender),
            }),
            (PayloadKind::Challenge, Some(run)) => {
                let challenge = ReceivedChallenge::new(source_name, level, run, key_columns)?;
                Ok(Self::Challenge(Arc::new(challenge)))
            }
            _ => Err(CodeError::Altered),
        }
    }

    fn read_pack(source: &SourceText) -> Result<Self, CodeError> {
        let pack = Pack::from_source(source).map_err(CodeError::InvalidContents)?;
        Ok(Self::Pack(Arc::new(pack)))
    }
}

fn parse_header(line: &str) -> Result<ShareHeader, CodeError> {
    RonText::require(&SourceText::new("", line.as_bytes()))
        .and_then(|ron| ron.parse())
        .map_err(|problem| {
            let cause = printable(&problem.message);
            CodeError::InvalidContents(format!("its details are invalid: {cause}"))
        })
}

fn parse_level(text: &str, header: &ShareHeader) -> Result<Level, CodeError> {
    check_level_size(text)?;
    let origin = match header.run {
        Some(_) => TextOrigin::Challenge,
        None => TextOrigin::File,
    };
    let source = SourceText::new("its level", text.as_bytes()).with_origin(origin);
    let mut level = Level::from_source(&source)
        .map_err(|error| CodeError::InvalidContents(error.to_string()))?;
    level.title = truncate_title(&header.title);

    // A level that claims to be built in shares that level's scores only if it is identical.
    let built_in = header
        .id
        .as_deref()
        .and_then(library::built_in_with_id)
        .filter(|built_in| built_in.data.text == level.data.text);
    Ok(built_in.unwrap_or(level))
}

fn truncate_title(title: &str) -> String {
    title.chars().take(MAX_TITLE_LENGTH).collect()
}

fn check_level_size(level_text: &str) -> Result<(), CodeError> {
    if level_text.len() > MAX_LEVEL_BYTES {
        return Err(LEVEL_TOO_LARGE);
    }
    Ok(())
}
