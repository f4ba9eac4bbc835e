//! The clipboard, uploads and downloads in a browser. `web/transfers.js` does the work.

use bevy::prelude::*;
use web_sys::{
    js_sys::{Array, Function, Reflect, Uint8Array},
    wasm_bindgen::{JsCast, JsValue},
};

use super::transfers::{TransferRequest, TransferResult};

pub(crate) fn transfers_plugin(app: &mut App) {
    app.add_observer(start_transfer)
        .add_systems(Update, receive_transfer);
}

/// Returns a link to this page that opens the code.
pub(crate) fn link_to(code: &str) -> String {
    call_page("link", &[code])
        .and_then(|link| link.as_string())
        .unwrap_or_else(|| code.to_owned())
}

/// Calls a function of the `transfers` object in `web/transfers.js`.
fn call_page(name: &str, arguments: &[&str]) -> Option<JsValue> {
    let helpers = Reflect::get(&web_sys::window()?.into(), &"transfers".into()).ok()?;
    let function: Function = Reflect::get(&helpers, &name.into()).ok()?.dyn_into().ok()?;
    function
        .apply(
            &helpers,
            &arguments.iter().map(|&text| JsValue::from(text)).collect(),
        )
        .ok()
}

fn start_transfer(request: On<TransferRequest>) {
    match &*request {
        TransferRequest::Copy(text) => call_page("copy", &[text]),
        TransferRequest::Paste => call_page("paste", &[]),
        TransferRequest::Open => call_page("open", &[]),
        TransferRequest::Export { name, text } => call_page("download", &[name, text]),
        TransferRequest::LimitTyping(max_length) => {
            call_page("limitTyping", &[&max_length.to_string()])
        }
    };
}

/// Takes the next item from the page's inbox. Pasted text is a string, and a file or a link is an
/// array of its name and its bytes.
fn receive_transfer(mut results: MessageWriter<TransferResult>) {
    let Some(item) = call_page("take", &[]) else {
        return;
    };
    let contents = item
        .dyn_ref::<Array>()
        .map(|pair| TransferResult::Contents {
            name: pair.get(0).as_string().unwrap_or_default(),
            bytes: Uint8Array::new(&pair.get(1)).to_vec(),
        });
    results.write_batch(contents.or(item.as_string().map(TransferResult::Pasted)));
}
