//! What the store has to tell: a sentence for the player, and the whole story for a terminal or a console.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use super::files::printable_path;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoreNotice {
    /// With no path in it, since a browser's storage keys mean nothing to a player.
    pub message: String,
    /// Names the file, the place and the cause. Empty if the words say it all.
    pub details: String,
}

impl<S: Into<String>> From<S> for StoreNotice {
    fn from(words: S) -> Self {
        Self {
            message: words.into(),
            details: String::new(),
        }
    }
}

impl StoreNotice {
    /// The reason for a failure, as the end of a sentence.
    pub(super) fn from_io_error(path: &Path, error: &io::Error) -> Self {
        let reason = match error.kind() {
            // Our own errors are in plain words already.
            _ if error.raw_os_error().is_none() => error.to_string(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "the folder is protected".to_owned()
            }
            _ => "the file or its folder cannot be used".to_owned(),
        };
        Self {
            message: reason,
            details: format!("{}: {error}", printable_path(path)),
        }
    }

    /// The whole sentence, given what could not be done.
    pub(super) fn could_not(self, deed: &str) -> Self {
        Self {
            message: format!("Could not {deed}: {}.", self.message),
            ..self
        }
    }
}
