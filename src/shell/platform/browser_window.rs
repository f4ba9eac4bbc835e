//! A browser's tab: its title, its address, its full screen, and its going away.

use std::{pin::Pin, time::Duration};

use bevy::{
    asset::io::{AssetSource, AssetSourceBuilder},
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
    tasks::futures::check_ready,
};
use web_sys::wasm_bindgen::{JsCast, JsValue, closure::Closure};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, update_page);
}

/// While the canvas has `data-typing`, `web/start.js` takes text from an input method or the clipboard.
fn update_page(window: Single<&Window, Changed<Window>>) {
    let Some(document) = web_sys::window().and_then(|page| page.document()) else {
        return;
    };
    document.set_title(&window.title);
    if let Some(canvas) = document.get_element_by_id("game") {
        let _ = canvas.toggle_attribute_with_force("data-typing", window.ime_enabled);
    }
}

/// Calls `save` whenever the page may be about to run no further frame.
pub(crate) fn before_vanishing(save: impl Fn() + 'static) {
    let (Some(page), save) = (
        web_sys::window(),
        Closure::<dyn Fn()>::new(save).into_js_value(),
    ) else {
        return;
    };
    for event in ["pagehide", "visibilitychange", "webglcontextlost"] {
        let _ = page.add_event_listener_with_callback_and_bool(event, save.unchecked_ref(), true);
    }
}

/// The tunes lie beside the page, so that the title does not wait for them.
pub(crate) fn music_source() -> AssetSourceBuilder {
    AssetSourceBuilder::new(AssetSource::get_default_reader("music".to_owned()))
}

/// `web/start.js` marks the canvas where a finger is the main way to point.
pub(crate) fn is_touch_screen() -> bool {
    let canvas = web_sys::window().and_then(|page| page.document()?.get_element_by_id("game"));
    canvas.is_some_and(|canvas| canvas.has_attribute("data-touch"))
}

/// Puts a query in place of whatever follows the page's address, which decides what a reload shows.
pub(crate) fn set_query(query: &str) {
    let Some(page) = web_sys::window() else {
        return;
    };
    if let (Ok(history), Ok(path)) = (page.history(), page.location().pathname()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(path + query)));
    }
}

/// A browser leaves full screen by itself, on Esc or a reload, and may refuse to enter it.
pub(crate) fn is_full_screen() -> Option<bool> {
    Some(
        web_sys::window()?
            .document()?
            .fullscreen_element()
            .is_some(),
    )
}

/// Long work that must not hold a frame up. A page has one thread, so the work must yield often, and gets a share of each frame.
pub(crate) struct LongWork<T>(SyncCell<Pin<Box<dyn Future<Output = T> + Send>>>);

impl<T> LongWork<T> {
    pub(crate) fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(SyncCell::new(Box::pin(work)))
    }

    /// To be called on every frame, until it gives the result.
    pub(crate) fn result(&mut self) -> Option<T> {
        const SHARE: Duration = Duration::from_millis(12);
        let began = Instant::now();
        let mut polls = std::iter::repeat_with(|| check_ready(self.0.get()));
        polls
            .find(|result| result.is_some() || began.elapsed() > SHARE)
            .flatten()
    }
}
