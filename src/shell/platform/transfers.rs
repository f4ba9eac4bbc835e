//! Text and files on their way out of the cabinet and into it.

use std::path::PathBuf;

use bevy::prelude::*;

/// Asks something of the system that the cabinet runs on. Any answer is an [`Arrival`].
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum TransferRequest {
    Copy(String),
    Paste,
    /// Lets the player choose a file to open.
    Open,
    /// Lets the player choose where this file goes.
    Export {
        name: String,
        text: String,
    },
    /// Says how many characters are wanted from a phone's keyboard.
    LimitTyping(usize),
}

#[derive(Message)]
#[allow(dead_code, reason = "a desktop has paths, and a browser only contents")]
pub(crate) enum TransferResult {
    Pasted(String),
    File(PathBuf),
    Contents {
        name: String,
        bytes: Vec<u8>,
    },
    /// A sentence on what has been done.
    Done(String),
    /// A sentence on what could not be.
    Failed(String),
}
