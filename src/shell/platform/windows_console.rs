//! Printing on Windows, where the game is a windowed program that starts with no console.

use std::{io, os::windows::io::AsRawHandle, thread};

use rfd::{MessageDialog, MessageLevel};

/// Makes the program print in the terminal that started it.
pub(super) fn attach_to_terminal() {
    // This fails if the game was started from an icon, and there is then no terminal to print in.
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Shows an error in a message box, unless there is a terminal or a file to print it in.
pub(super) fn show_error_if_no_terminal(message: String) {
    if !io::stderr().as_raw_handle().is_null() {
        return;
    }
    let dialog = MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Duck-Man")
        .set_description(message);
    // On the game's own thread, the box would pass events to the window, which may have panicked.
    let _ = thread::spawn(move || dialog.show()).join();
}
