//! The clipboard, uploads and downloads in a browser. `web/transfers.js` does the work.

use bevy::prelude::*;
use web_sys::js_sys::{Array, Uint8Array};

use super::{
    browser_page::call_page,
    transfers::{CopyOutcome, TransferRequest, TransferResult},
};

pub(crate) fn transfers_plugin(app: &mut App) {
    app.add_observer(start_transfer)
        .add_systems(Update, receive_transfer);
}

fn start_transfer(request: On<TransferRequest>) {
    let call = |function, arguments: &[&str]| call_page("transfers", function, arguments);
    match &*request {
        TransferRequest::Copy(text) => call("copy", &[text]),
        TransferRequest::Paste => call("paste", &[]),
        TransferRequest::Open => call("open", &[]),
        TransferRequest::Export { name, text } => call("download", &[name, text]),
        TransferRequest::LimitTyping(max_length) => call("limitTyping", &[&max_length.to_string()]),
    };
}

/// Takes the next item from the page's inbox. An item is an array of its kind, then any text, and
/// then a file's bytes.
fn receive_transfer(mut results: MessageWriter<TransferResult>) {
    let item = call_page("transfers", "take", &[]);
    if item.is_undefined() {
        return;
    }
    let item = Array::from(&item);
    let kind = item.get(0).as_string().unwrap_or_default();
    let text = item.get(1).as_string().unwrap_or_default();
    results.write(match kind.as_str() {
        "pasted" => TransferResult::Pasted(text),
        "file" => TransferResult::Contents {
            name: text,
            bytes: Uint8Array::new(&item.get(2)).to_vec(),
        },
        "copied" => TransferResult::Copied(CopyOutcome::Copied),
        "shared" => TransferResult::Copied(CopyOutcome::Shared),
        "cancelled" => TransferResult::Copied(CopyOutcome::Cancelled),
        _ => TransferResult::Failed(text),
    });
}
