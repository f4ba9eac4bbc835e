//! The events that move text and files in and out of the game: the clipboard, uploads and
//! downloads.

use std::path::PathBuf;

use bevy::prelude::*;

/// A request to the operating system or the browser. Any answer arrives as a [`TransferResult`].
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum TransferRequest {
    /// Copies text to the clipboard, or offers it in a phone's share sheet. The answer is
    /// [`TransferResult::Copied`].
    Copy(String),
    /// Reads the clipboard.
    Paste,
    /// Lets the player choose a file to open.
    Open,
    /// Lets the player choose where to save a file with this name and text.
    Export { name: String, text: String },
    /// Sets the most characters that a phone's on-screen keyboard may enter.
    LimitTyping(usize),
}

/// Text or a file that has come in, or the outcome of a [`TransferRequest`].
#[derive(Message)]
#[allow(dead_code, reason = "a desktop has paths, and a browser only contents")]
pub(crate) enum TransferResult {
    Pasted(String),
    /// The outcome of [`TransferRequest::Copy`].
    Copied(CopyOutcome),
    /// A file or a folder that was chosen or dropped on a desktop.
    File(PathBuf),
    /// A file or a link that was opened in a browser.
    Contents {
        name: String,
        bytes: Vec<u8>,
    },
    /// A request succeeded. The sentence is shown to the player.
    Done(String),
    /// A request failed. The sentence is shown to the player.
    Failed(String),
}

/// What became of text that the player asked to copy.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "only a browser has a share sheet")]
pub(crate) enum CopyOutcome {
    /// The text is on the clipboard.
    Copied,
    /// The player sent the text to another app through the share sheet.
    Shared,
    /// The player closed the share sheet, or the field that showed the text, without using it.
    Cancelled,
    /// The clipboard cannot be used.
    Failed,
}
