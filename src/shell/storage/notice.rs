//! Notices from the store: a sentence for the player, with details for the terminal or console.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use super::files::printable_path;

/// Something that the player should know about their files.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoreNotice {
    /// The text on screen. It has no path, because a browser's storage keys mean nothing to a
    /// player.
    pub message: String,
    /// The file, the location and the cause. It is empty if the message says everything.
    pub details: String,
}

impl<S: Into<String>> From<S> for StoreNotice {
    fn from(message: S) -> Self {
        Self {
            message: message.into(),
            details: String::new(),
        }
    }
}

impl StoreNotice {
    /// Describes an I/O error. The message is only a reason, for [`Self::could_not`] to complete.
    pub(super) fn from_io_error(path: &Path, error: &io::Error) -> Self {
        let reason = match error.kind() {
            // An error with no OS code comes from this crate, and is already in plain words.
            _ if error.raw_os_error().is_none() => error.to_string(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "the folder is read-only".to_owned()
            }
            _ => "the file or its folder cannot be used".to_owned(),
        };
        Self {
            message: reason,
            details: format!("{}: {error}", printable_path(path)),
        }
    }

    /// Turns a reason into the sentence "Could not ACTION: REASON."
    pub(super) fn could_not(self, action: &str) -> Self {
        Self {
            message: format!("Could not {action}: {}.", self.message),
            ..self
        }
    }
}
