//! The events that move text and files in and out of the game: the clipboard, uploads and
//! downloads.

use std::path::PathBuf;

use bevy::prelude::*;

/// A request to the operating system or the browser. Any answer arrives as a [`TransferResult`].
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum TransferRequest {
    /// Copies text to the clipboard.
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
