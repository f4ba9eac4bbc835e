//! The clipboard and the file dialogs on a desktop.

use bevy::{clipboard::Clipboard, prelude::*};
use rfd::AsyncFileDialog;

use super::{
    desktop_dialog_errors::take_failure,
    system::write,
    transfers::{CopyOutcome, TransferRequest, TransferResult},
    window_system::BackgroundTask,
};

pub(crate) fn transfers_plugin(app: &mut App) {
    app.init_resource::<OpenFileDialog>()
        .add_observer(start_transfer)
        .add_systems(Update, poll_file_dialog);
}

/// The file dialog that is open, if any. Its result is `None` if the player cancels, or if it
/// fails to open.
#[derive(Resource, Default)]
struct OpenFileDialog(Option<BackgroundTask<Option<TransferResult>>>);

fn start_transfer(
    request: On<TransferRequest>,
    mut clipboard: ResMut<Clipboard>,
    mut dialog: ResMut<OpenFileDialog>,
    mut results: MessageWriter<TransferResult>,
) {
    match request.clone() {
        TransferRequest::Copy(text) => {
            results.write(TransferResult::Copied(match clipboard.set_text(text) {
                Ok(()) => CopyOutcome::Copied,
                Err(_) => CopyOutcome::Failed,
            }));
        }
        TransferRequest::Paste => {
            let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
            results.write(TransferResult::Pasted(text.unwrap_or_default()));
        }
        // Only one dialog is open at a time.
        TransferRequest::Open | TransferRequest::Export { .. } if dialog.0.is_some() => {}
        TransferRequest::Open => dialog.0 = Some(BackgroundTask::start(show_open_dialog())),
        TransferRequest::Export { name, text } => {
            dialog.0 = Some(BackgroundTask::start(show_save_dialog(name, text)));
        }
        TransferRequest::LimitTyping(_) => {}
    }
}

async fn show_open_dialog() -> Option<TransferResult> {
    let file = AsyncFileDialog::new()
        .set_title("Open a level, a replay, a code or a backup")
        .pick_file()
        .await?;
    Some(TransferResult::File(file.path().to_owned()))
}

async fn show_save_dialog(name: String, text: String) -> Option<TransferResult> {
    let file = AsyncFileDialog::new()
        .set_title("Save as a file")
        .set_file_name(name)
        .save_file()
        .await?;
    Some(match write(file.path(), &text) {
        Ok(()) => TransferResult::Done(format!("Saved as {}.", file.file_name())),
        Err(error) => {
            TransferResult::Failed(format!("Could not save {}: {error}.", file.file_name()))
        }
    })
}

fn poll_file_dialog(
    mut dialog: ResMut<OpenFileDialog>,
    mut results: MessageWriter<TransferResult>,
) {
    if let Some(result) = dialog.0.as_mut().and_then(BackgroundTask::poll) {
        if take_failure() && result.is_none() {
            results.write(TransferResult::Failed(
                "Could not open a file dialog. Install xdg-desktop-portal or zenity.".to_owned(),
            ));
        }
        results.write_batch(result);
        dialog.0 = None;
    }
}
