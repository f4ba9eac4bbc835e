//! Calls the page's JavaScript, which is in the `web` folder.

use web_sys::{
    js_sys::{Function, Reflect},
    wasm_bindgen::{JsCast, JsValue},
};

/// Calls `duckman.OBJECT.FUNCTION`, which `web/start.js` provides. Returns `undefined` if the call
/// throws an exception.
pub(super) fn call_page(object: &str, function: &str, arguments: &[&str]) -> JsValue {
    let call = || {
        let objects = Reflect::get(&web_sys::js_sys::global(), &"duckman".into())?;
        let object = Reflect::get(&objects, &object.into())?;
        let function: Function = Reflect::get(&object, &function.into())?.dyn_into()?;
        let arguments = arguments.iter().map(|&text| JsValue::from(text)).collect();
        function.apply(&object, &arguments)
    };
    call().unwrap_or_else(|error| {
        web_sys::console::error_1(&error);
        JsValue::UNDEFINED
    })
}
