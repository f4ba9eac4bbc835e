//! A browser's tab, which shows the window's title.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, |window: Single<&Window, Changed<Window>>| {
        if let Some(document) = web_sys::window().and_then(|page| page.document()) {
            document.set_title(&window.title);
        }
    });
}
