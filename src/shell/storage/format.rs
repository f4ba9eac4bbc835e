//! The wrapper of every stored file: RON of the form `(format: …, version: …, data: …)`.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::files::{printable_path, read_text};
use crate::grid::{
    level::{
        number_ranges::FieldRange,
        ron_text::{RonText, to_ron},
        source::{Problem, SourceText},
    },
    sim::{options::DIFFICULTIES, seats::MAX_SEATS},
};

/// A type that is stored as a file of its own.
pub(crate) trait StoredFormat: Serialize + DeserializeOwned {
    /// The file's `format` field. Notices also use it as a noun: "Could not save the scores".
    const FORMAT: &str;
    /// The version that is written. Every earlier version can still be read.
    const VERSION: u32;
    /// The format's own fields that allow fewer numbers than their types do.
    const RANGES: &[FieldRange] = &[];
}

/// The ranges of a game's options, which several formats have.
const OPTION_RANGES: &[FieldRange] = &[
    FieldRange::new(
        "difficulty",
        *DIFFICULTIES.start() as i32,
        *DIFFICULTIES.end() as i32,
    ),
    FieldRange::new("options.players", 1, MAX_SEATS as i32),
    FieldRange::at_least("options.round", 1),
];

/// A whole stored file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "File")]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

/// The fields of an [`Envelope`] that can be read whatever its format and version are.
#[derive(Deserialize)]
#[serde(rename = "File")]
struct FileHeader {
    format: String,
    version: u32,
}

/// The reasons why a stored file cannot be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    /// The system could not read the file at this path.
    #[error("{0}: {1}")]
    Unreadable(String, io::Error),
    /// The contents are invalid. The message says where and why.
    #[error("{0}")]
    Damaged(String),
    /// The file at this path has a version that this program does not know.
    #[error("{0} is from a newer Duck-Man (format version {1}), and is left as it is")]
    Newer(String, u32),
}

/// Returns the text of the file that stores `data`.
pub(crate) fn encode<T: StoredFormat>(data: &T) -> String {
    to_ron(&Envelope {
        format: T::FORMAT.to_owned(),
        version: T::VERSION,
        data,
    })
}

/// Reads a stored file, or returns `None` if there is no such file.
pub(crate) fn read<T: StoredFormat>(path: &Path) -> Result<Option<T>, ReadError> {
    match read_text(path) {
        Ok(source) => decode(&source).map(Some),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            _ => Err(ReadError::Unreadable(printable_path(path), error)),
        },
    }
}

/// Whether the text's header names the format of `T`. The data is not checked.
pub(crate) fn has_format<T: StoredFormat>(source: &SourceText) -> bool {
    RonText::detect(source)
        .and_then(|ron| ron.parse::<FileHeader>().ok())
        .is_some_and(|header| header.format == T::FORMAT)
}

/// Parses the text of a stored file.
pub(crate) fn decode<T: StoredFormat>(source: &SourceText) -> Result<T, ReadError> {
    let damaged = |problem: Problem| ReadError::Damaged(source.error_for(&problem).to_string());
    let wrong_format = |problem: Problem| {
        damaged(Problem {
            message: format!("not a {} file: {}", T::FORMAT, problem.message),
            ..problem
        })
    };

    // The header is parsed alone first, so that a newer file is not mistaken for a damaged one.
    let ron = RonText::require(source).map_err(wrong_format)?;
    let versions = [FieldRange::new("version", 1, T::VERSION as i32)];
    let FileHeader { format, version } = ron.parse_with_ranges(&versions).map_err(wrong_format)?;
    if format != T::FORMAT {
        let problem = ron
            .field(&["format"])
            .problem(format!("its format is {format:?}"));
        return Err(wrong_format(problem));
    }
    if version == 0 {
        let problem = ron.field(&["version"]).problem("there is no version 0");
        return Err(damaged(problem));
    }
    if version > T::VERSION {
        let path = printable_path(Path::new(&source.name));
        return Err(ReadError::Newer(path, version));
    }
    let ranges = [T::RANGES, OPTION_RANGES].concat();
    let file: Envelope<T> = ron.parse_with_ranges(&ranges).map_err(damaged)?;
    Ok(file.data)
}
