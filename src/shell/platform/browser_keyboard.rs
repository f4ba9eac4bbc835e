//! Asks the browser for the keyboard layout.

use bevy::prelude::KeyCode;
use web_sys::{
    js_sys::{Map, Reflect},
    wasm_bindgen::JsCast,
};

/// Lists the character that each key types without Shift. The list is empty if the browser cannot
/// tell. `web/keyboard.js` puts the layout in `window.keyboardLayout`.
pub(crate) fn read_layout(keys: impl Iterator<Item = KeyCode>) -> Vec<(KeyCode, char)> {
    let layout = web_sys::window()
        .and_then(|page| Reflect::get(&page, &"keyboardLayout".into()).ok())
        .and_then(|layout| layout.dyn_into::<Map>().ok());
    let Some(layout) = layout else {
        return Vec::new();
    };
    keys.filter_map(|key| {
        // Bevy's names for the keys are the browser's codes.
        let text = layout.get(&format!("{key:?}").into()).as_string()?;
        Some((key, text.parse::<char>().ok()?))
    })
    .collect()
}
