//! A desktop's clipboard and its file dialogs.

use bevy::{clipboard::Clipboard, prelude::*};
use rfd::AsyncFileDialog;

use super::{BackgroundTask, TransferRequest, TransferResult, write};

pub(crate) fn transfers_plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(begin)
        .add_systems(Update, finish);
}

/// A desktop has no address to make a link from.
pub(crate) fn link_to(code: &str) -> String {
    code.to_owned()
}

/// The one that is open, if any.
#[derive(Resource, Default)]
struct Dialog(Option<BackgroundTask<Option<TransferResult>>>);

fn begin(
    request: On<TransferRequest>,
    (mut clipboard, mut dialog): (ResMut<Clipboard>, ResMut<Dialog>),
    mut arrivals: MessageWriter<TransferResult>,
) {
    match request.clone() {
        TransferRequest::Copy(text) => {
            let failure = clipboard.set_text(text).err();
            arrivals.write_batch(failure.map(|_| {
                TransferResult::Failed(
                    "Could not use the clipboard. Save it as a file instead.".into(),
                )
            }));
        }
        TransferRequest::Paste => {
            let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
            arrivals.write(TransferResult::Pasted(text.unwrap_or_default()));
        }
        TransferRequest::Open if dialog.0.is_none() => {
            dialog.0 = Some(BackgroundTask::start(open()))
        }
        TransferRequest::Export { name, text } if dialog.0.is_none() => {
            dialog.0 = Some(BackgroundTask::start(export(name, text)))
        }
        _ => {}
    }
}

async fn open() -> Option<TransferResult> {
    let file = AsyncFileDialog::new()
        .set_title("Open a level, a replay or a code")
        .pick_file()
        .await?;
    Some(TransferResult::File(file.path().to_owned()))
}

async fn export(name: String, text: String) -> Option<TransferResult> {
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

fn finish(mut dialog: ResMut<Dialog>, mut arrivals: MessageWriter<TransferResult>) {
    if let Some(answer) = dialog.0.as_mut().and_then(BackgroundTask::poll) {
        arrivals.write_batch(answer);
        dialog.0 = None;
    }
}
