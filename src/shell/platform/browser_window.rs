//! The browser side of the window: the tab's title, address and full screen, and saving as it
//! closes.

use std::{pin::Pin, time::Duration};

use bevy::{
    asset::io::{AssetSource, AssetSourceBuilder},
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
    tasks::futures::check_ready,
};
use web_sys::wasm_bindgen::{JsCast, closure::Closure};

use super::browser_page::call_page;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (update_page, report_exit.run_if(on_message::<AppExit>)),
    );
}

/// Copies the window's title to the page, and tells `web/keyboard.js` whether to accept text from
/// an input method or the clipboard.
fn update_page(window: Single<&Window, Changed<Window>>) {
    if let Some(document) = web_sys::window().and_then(|page| page.document()) {
        document.set_title(&window.title);
    }
    set_canvas_attribute("data-typing", window.ime_enabled);
}

/// A page has no Quit button, so Bevy exits only after an error, such as one from the GPU.
fn report_exit() {
    call_page("page", "showCrash", &[]);
}

/// Tells the page whether the Back button may leave it, and whether several people share the keys.
pub(crate) fn describe_screen(is_main_menu: bool, is_party_running: bool) {
    set_canvas_attribute("data-main-menu", is_main_menu);
    set_canvas_attribute("data-party", is_party_running);
}

/// Makes the browser ask the player before the page is closed or reloaded, or stops it asking.
pub(crate) fn ask_before_closing(has_unsaved_work: bool) {
    set_canvas_attribute("data-unsaved", has_unsaved_work);
}

fn set_canvas_attribute(name: &str, is_set: bool) {
    if let Some(canvas) = canvas() {
        let _ = canvas.toggle_attribute_with_force(name, is_set);
    }
}

fn canvas() -> Option<web_sys::Element> {
    web_sys::window()?.document()?.get_element_by_id("game")
}

/// Calls `save` whenever the page may stop running frames: when it is closed or hidden, or loses
/// WebGL. `web/storage.js` also asks for that when another tab changes a hidden page's files.
pub(crate) fn on_page_hide(save: impl Fn() + 'static) {
    let Some(page) = web_sys::window() else {
        return;
    };
    let save = Closure::<dyn Fn()>::new(save).into_js_value();
    for event in [
        "pagehide",
        "visibilitychange",
        "webglcontextlost",
        "fileschanged",
    ] {
        let _ = page.add_event_listener_with_callback_and_bool(event, save.unchecked_ref(), true);
    }
}

/// Returns the asset source for music, which is fetched separately so that the game starts sooner.
pub(crate) fn music_source() -> AssetSourceBuilder {
    AssetSourceBuilder::new(AssetSource::get_default_reader("music".to_owned()))
}

/// Returns the asset source for the font that replaces the system's fonts, which a page cannot read.
pub(crate) fn font_source() -> Option<AssetSourceBuilder> {
    let reader = AssetSource::get_default_reader("fonts".to_owned());
    Some(AssetSourceBuilder::new(reader))
}

/// Whether to start with touch controls. `web/start.js` sets `data-touch` on a touch screen.
pub(crate) fn is_touch_screen() -> bool {
    canvas().is_some_and(|canvas| canvas.has_attribute("data-touch"))
}

/// Whether the player can drop a file on the page, which takes a mouse.
pub(crate) fn can_drop_files() -> bool {
    !is_touch_screen()
}

/// Replaces the query and the fragment of the page's address, which decide what a reload shows.
pub(crate) fn set_query(query: &str) {
    call_page("page", "setQuery", &[query]);
}

/// Whether the browser lets a page go full screen. An iPhone does not.
pub(crate) fn can_full_screen() -> bool {
    call_page("page", "canFullScreen", &[]).is_truthy()
}

/// Enters or leaves full screen. The page does it, because winit would make only the canvas full
/// screen, and throws an exception on an iPhone.
pub(crate) fn set_full_screen(_window: &mut Window, is_full_screen: bool) {
    let function = if is_full_screen {
        "enterFullScreen"
    } else {
        "exitFullScreen"
    };
    call_page("page", function, &[]);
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
