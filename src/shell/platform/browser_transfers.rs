//! A page's clipboard, uploads and downloads, which `web/transfers.js` works.

use bevy::prelude::*;
use web_sys::{
    js_sys::{Array, Function, Reflect, Uint8Array},
    wasm_bindgen::{JsCast, JsValue},
};

use super::{Arrival, Transfer};

pub(crate) fn transfers_plugin(app: &mut App) {
    app.add_observer(begin).add_systems(Update, receive);
}

pub(crate) fn link_to(code: &str) -> String {
    call("link", &[code])
        .and_then(|link| link.as_string())
        .unwrap_or_else(|| code.to_owned())
}

fn call(name: &str, arguments: &[&str]) -> Option<JsValue> {
    let helpers = Reflect::get(&web_sys::window()?.into(), &"transfers".into()).ok()?;
    let function: Function = Reflect::get(&helpers, &name.into()).ok()?.dyn_into().ok()?;
    function
        .apply(
            &helpers,
            &arguments.iter().map(|&text| JsValue::from(text)).collect(),
        )
        .ok()
}

fn begin(request: On<Transfer>) {
    match &*request {
        Transfer::Copy(text) => call("copy", &[text]),
        Transfer::Paste => call("paste", &[]),
        Transfer::Open => call("open", &[]),
        Transfer::Export { name, text } => call("download", &[name, text]),
        Transfer::LimitTyping(most) => call("limitTyping", &[&most.to_string()]),
    };
}

/// The page gives pasted text as a string, and a file or a new link as its name and its bytes.
fn receive(mut arrivals: MessageWriter<Arrival>) {
    let Some(item) = call("take", &[]) else {
        return;
    };
    let contents = item.dyn_ref::<Array>().map(|pair| Arrival::Contents {
        name: pair.get(0).as_string().unwrap_or_default(),
        bytes: Uint8Array::new(&pair.get(1)).to_vec(),
    });
    arrivals.write_batch(contents.or(item.as_string().map(Arrival::Pasted)));
}
