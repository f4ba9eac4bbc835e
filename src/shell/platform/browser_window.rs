//! The browser side of the window: the tab's title, address and full screen, and saving as it
//! closes.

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

/// Copies the window's title to the page. It also sets `data-typing` on the canvas, which tells
/// `web/start.js` to accept text from an input method or the clipboard.
fn update_page(window: Single<&Window, Changed<Window>>) {
    let Some(document) = web_sys::window().and_then(|page| page.document()) else {
        return;
    };
    document.set_title(&window.title);
    if let Some(canvas) = document.get_element_by_id("game") {
        let _ = canvas.toggle_attribute_with_force("data-typing", window.ime_enabled);
    }
}

/// Calls `save` whenever the page may stop running frames: when it is closed or hidden, or loses
/// WebGL.
pub(crate) fn on_page_hide(save: impl Fn() + 'static) {
    let Some(page) = web_sys::window() else {
        return;
    };
    let save = Closure::<dyn Fn()>::new(save).into_js_value();
    for event in ["pagehide", "visibilitychange", "webglcontextlost"] {
        let _ = page.add_event_listener_with_callback_and_bool(event, save.unchecked_ref(), true);
    }
}

/// Returns the asset source for music, which is fetched separately so that the game starts sooner.
pub(crate) fn music_source() -> AssetSourceBuilder {
    AssetSourceBuilder::new(AssetSource::get_default_reader("music".to_owned()))
}

/// Whether to start with touch controls. `web/start.js` sets `data-touch` on a touch screen.
pub(crate) fn is_touch_screen() -> bool {
    let canvas = web_sys::window().and_then(|page| page.document()?.get_element_by_id("game"));
    canvas.is_some_and(|canvas| canvas.has_attribute("data-touch"))
}

/// Replaces the query and the fragment of the page's address, which decide what a reload shows.
pub(crate) fn set_query(query: &str) {
    let Some(page) = web_sys::window() else {
        return;
    };
    if let (Ok(history), Ok(path)) = (page.history(), page.location().pathname()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(path + query)));
    }
}

/// Whether the page really is in full screen. A browser leaves it on Esc or a reload, and may
/// refuse to enter it.
pub(crate) fn is_full_screen() -> Option<bool> {
    let document = web_sys::window()?.document()?;
    Some(document.fullscreen_element().is_some())
}

/// Slow work that must not delay a frame. A page has only one thread, so the work must yield often,
/// and runs for a part of each frame.
pub(crate) struct BackgroundTask<T>(SyncCell<Pin<Box<dyn Future<Output = T> + Send>>>);

impl<T> BackgroundTask<T> {
    pub(crate) fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(SyncCell::new(Box::pin(work)))
    }

    /// Runs the work for a while, and returns the result once it is ready. Call this on every frame
    /// until then.
    pub(crate) fn poll(&mut self) -> Option<T> {
        const TIME_PER_FRAME: Duration = Duration::from_millis(12);
        let started = Instant::now();
        loop {
            let result = check_ready(self.0.get());
            if result.is_some() || started.elapsed() > TIME_PER_FRAME {
                return result;
            }
        }
    }
}
