//! Share codes: a level, a challenge or a pack as one line of text. `docs/sharing.md` describes the format.

mod abbreviations;
mod base62;
mod challenge;
mod dictionary;
mod keys;
mod message;
mod packing;
mod payload;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

use bevy::tasks::block_on;

use self::message::{JoinedMessage, starts_with_code};
pub(crate) use self::{
    challenge::ReceivedChallenge,
    packing::CodeError,
    payload::{ReceivedCode, SharePayload, pack_code},
};
use super::{
    files::{MAX_STORED_BYTES, printable_file_name, read_text},
    pack::{data::Pack, file::is_pack},
};
use crate::{
    grid::{
        level::{loaded::Level, ron_text::RonText, source::SourceText, text::printable},
        sim::replay::VerifyProgress,
    },
    shell::platform,
};

/// The longest code or link that is sure to fit in a chat message. Discord allows 2,000 characters,
/// and the sender needs some for a greeting.
pub(crate) const MAX_CHAT_LENGTH: usize = 1900;

/// One of the codes in a message or a folder.
#[derive(Clone)]
pub(crate) struct FoundCode {
    /// What a list calls the code if it cannot be opened.
    pub label: String,
    /// The error is ready to show to the player.
    pub contents: Result<ReceivedCode, String>,
}

/// The codes in a message, a file or an argument.
#[derive(Clone)]
pub(crate) struct CodeList {
    source_name: String,
    /// This is never empty.
    pub codes: Vec<FoundCode>,
}

impl CodeList {
    /// Reads every code in pasted text. Returns `None` if nothing in it starts like a code.
    pub(crate) fn from_message(source: &SourceText) -> Option<Self> {
        let source_name = printable(&source.name);
        let results = read_codes(&source.text, &source_name);
        if matches!(results[..], [Err(CodeError::Missing)]) {
            return None;
        }
        let has_several = results.len() > 1;
        let mut codes = Vec::new();
        for (result, number) in results.into_iter().zip(1..) {
            let name = if has_several {
                format!("code {number} of {source_name}")
            } else {
                source_name.clone()
            };
            codes.push(FoundCode {
                label: format!("Code {number}"),
                contents: result.map_err(|error| {
                    let cause = source.with_encoding_note(&error.to_string());
                    format!("Cannot open {name}: {cause}")
                }),
            });
        }
        Some(Self { source_name, codes })
    }

    /// Reads every code in a file. Returns `None` if the file has none, or is a level that only
    /// mentions one. A pack's file counts as that pack's code.
    pub(crate) fn from_file(source: &SourceText) -> Option<Self> {
        if is_pack(source) {
            let pack = Pack::from_source(source).map(Arc::new);
            let found = FoundCode {
                label: "Pack".to_owned(),
                contents: pack.map(ReceivedCode::Pack),
            };
            return Some(Self {
                source_name: printable(&source.name),
                codes: vec![found],
            });
        }
        let is_message = starts_with_code(&source.text)
            || (!is_ron_file(source)
                && contains_code(&source.text)
                && Level::from_source(source).is_err());
        is_message.then(|| Self::from_message(source))?
    }

    /// Reads a command-line argument. Returns `None` unless [`is_code_argument`] accepts it.
    pub(crate) fn from_argument(argument: &Path) -> Option<Self> {
        if !is_code_argument(argument) {
            return None;
        }
        Self::from_message(&SourceText::new("this code", argument.to_str()?.as_bytes()))
    }

    /// Returns the code, for a caller that cannot ask the player to choose among several.
    pub(crate) fn only_code(&self) -> Result<ReceivedCode, String> {
        match &self.codes[..] {
            [only] => only.contents.clone(),
            several => Err(format!(
                "Cannot open {}: it holds {} codes; give one at a time, or choose one with `duckman play`",
                self.source_name,
                several.len()
            )),
        }
    }
}

impl ReceivedCode {
    /// Reads a code that the game has stored itself, such as the rival in a save.
    pub(crate) fn from_stored(code: &str) -> Result<Self, CodeError> {
        read_codes(code, "the saved code").swap_remove(0)
    }
}

impl SharePayload {
    /// Reads one code, and waits while a challenge is played back. A code from another player may
    /// take minutes, so the window and the command line use [`CodeList`] for those.
    pub(crate) fn from_code(code: &str) -> Result<Self, CodeError> {
        match ReceivedCode::from_stored(code)? {
            ReceivedCode::Level { level, .. } => Ok(Self::Level(level)),
            ReceivedCode::Challenge(challenge) => {
                block_on(challenge.play_back(&VerifyProgress::default())).map(Self::Challenge)
            }
            ReceivedCode::Pack(_) => Err(CodeError::InvalidContents("it is a pack".to_owned())),
        }
    }
}

/// Reads the codes in a file, if it holds any, and labels them with the file's name.
pub(crate) fn codes_in_file(path: &Path) -> Option<Vec<FoundCode>> {
    let mut codes = CodeList::from_file(&read_text(path).ok()?)?.codes;
    for code in &mut codes {
        code.label = printable_file_name(path);
    }
    Some(codes)
}

/// Whether two codes hold the same challenge. Each release may write it as a different code.
pub(crate) fn is_same_challenge(left: &str, right: &str) -> bool {
    left == right
        || match [left, right].map(ReceivedCode::from_stored) {
            [
                Ok(ReceivedCode::Challenge(left)),
                Ok(ReceivedCode::Challenge(right)),
            ] => left.is_same_game(&right),
            _ => false,
        }
}

/// Whether a command-line argument is a code, a link or a message with a code in it. An existing
/// file is not, and neither is a name with an extension, such as `duck2-pond.ron`.
pub(crate) fn is_code_argument(argument: &Path) -> bool {
    let Some(text) = argument.to_str() else {
        return false;
    };
    // A link has dots too, so only a short alphanumeric ending counts as an extension.
    let has_extension = argument
        .extension()
        .and_then(|ending| ending.to_str())
        .is_some_and(|ending| {
            (1..=6).contains(&ending.len()) && ending.chars().all(char::is_alphanumeric)
        });
    let is_code = contains_code(text) || (starts_with_code(text) && !has_extension);
    is_code && !platform::exists(argument)
}

fn contains_code(text: &str) -> bool {
    !JoinedMessage::new(text).codes().is_empty()
}

/// Whether a file is a level or a stored file in RON, even one with errors. A message can open with
/// a bracket too, but does not have these field names.
fn is_ron_file(source: &SourceText) -> bool {
    source.text.contains("game")
        && source.text.contains("version")
        && RonText::detect(source).is_some()
}

/// Reads every code in a message. If there is none, the only item says why.
fn read_codes(message: &str, source_name: &str) -> Vec<Result<ReceivedCode, CodeError>> {
    let message = JoinedMessage::new(message);
    // The codes share one limit, so that a short message cannot fill the memory.
    let mut bytes_left = MAX_STORED_BYTES;
    let mut results = Vec::new();
    for code in message.codes() {
        results.push(code.and_then(|code| {
            bytes_left = bytes_left
                .checked_sub(code.unpacked_length)
                .ok_or(CodeError::TooMany)?;
            ReceivedCode::read(&code, source_name)
        }));
    }
    if results.is_empty() {
        results.push(Err(message.reason_for_no_codes()));
    }
    results
}
