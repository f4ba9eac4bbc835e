//! The envelope of every stored file: RON that names its format and version.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::files::{printable_path, read_text};
use crate::grid::level::{
    ron_text::{RonText, to_ron},
    source::{Problem, SourceText},
};

pub(crate) trait StoredFormat: Serialize + DeserializeOwned {
    const FORMAT: &str;
    /// The version that is written. Every earlier version can still be read.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "File")]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

/// What can be read of any version of an [`Envelope`].
#[derive(Deserialize)]
#[serde(rename = "File")]
struct FileHeader {
    format: String,
    version: u32,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("{0}: {1}")]
    Unreadable(String, io::Error),
    #[error("{0}")]
    Damaged(String),
    #[error("{0} is from a newer Duck-Man (format version {1}), and is left as it is")]
    Newer(String, u32),
}

pub(crate) fn encode<T: StoredFormat>(data: &T) -> String {
    to_ron(&Envelope {
        format: T::FORMAT.to_owned(),
        version: T::VERSION,
        data,
    })
}

/// `None` if there is no such file.
pub(crate) fn read<T: StoredFormat>(path: &Path) -> Result<Option<T>, ReadError> {
    match read_text(path) {
        Ok(source) => decode(&source).map(Some),
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok(None)
        }
        Err(error) => Err(ReadError::Unreadable(printable_path(path), error)),
    }
}

pub(super) fn has_format<T: StoredFormat>(source: &SourceText) -> bool {
    RonText::detect(source)
        .and_then(|ron| ron.parse::<FileHeader>().ok())
        .is_some_and(|header| header.format == T::FORMAT)
}

pub(super) fn decode<T: StoredFormat>(source: &SourceText) -> Result<T, ReadError> {
    let damaged = |problem: Problem| ReadError::Damaged(source.error_for(&problem).to_string());
    let unknown = |problem: Problem| {
        damaged(Problem {
            message: format!("not a {} file: {}", T::FORMAT, problem.message),
            ..problem
        })
    };
    let ron = RonText::require(source).map_err(unknown)?;
    let FileHeader { format, version } = ron.parse().map_err(unknown)?;
    if format != T::FORMAT {
        return Err(unknown(
            ron.field(&["format"])
                .problem(format!("its format is {format:?}")),
        ));
    }
    match version {
        0 => Err(damaged(
            ron.field(&["version"]).problem("there is no version 0"),
        )),
        _ if version > T::VERSION => Err(ReadError::Newer(
            printable_path(Path::new(&source.name)),
            version,
        )),
        _ => ron
            .parse()
            .map(|file: Envelope<T>| file.data)
            .map_err(damaged),
    }
}
