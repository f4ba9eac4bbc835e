//! Redrawing a resting window when X11 has wiped it.
//!
//! Without a compositor, X11 forgets whatever another window covers, and sends an Expose event to
//! ask for it again. Winit reports that event just as it reports each of Bevy's own polls, so this
//! file listens for it on a connection of its own.

use std::iter;

use bevy::{prelude::*, window::RawHandleWrapper};
use winit::raw_window_handle::RawWindowHandle;
use x11rb::{
    connection::Connection,
    protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask},
    rust_connection::RustConnection,
};

use crate::view::schedule::RedrawNeeded;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (listen_for_exposure, redraw_exposed_window).chain());
}

/// A connection to the X server that receives only the Expose events of this entity's window.
#[derive(Component)]
struct ExposureListener(RustConnection);

impl ExposureListener {
    fn connect(window: u32) -> Result<Self> {
        let (connection, _screen) = x11rb::connect(None)?;
        let attributes = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection
            .change_window_attributes(window, &attributes)?
            .check()?;
        Ok(Self(connection))
    }
}

fn listen_for_exposure(
    mut commands: Commands,
    windows: Query<(Entity, &RawHandleWrapper), Added<RawHandleWrapper>>,
) {
    for (entity, handle) in &windows {
        // Wayland keeps a window's picture.
        let RawWindowHandle::Xlib(handle) = handle.get_window_handle() else {
            continue;
        };
        match ExposureListener::connect(handle.window as u32) {
            Ok(listener) => {
                commands.entity(entity).insert(listener);
            }
            Err(error) => error!("Cannot tell when the window is uncovered: {error}"),
        }
    }
}

/// Winit's copy of an Expose event wakes the event loop, so this system runs without delay.
fn redraw_exposed_window(
    listener: Single<&ExposureListener>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    // Counting reads every event, so that none is left for the next frame.
    let events = iter::from_fn(|| listener.0.poll_for_event().ok()?);
    if events.count() > 0 {
        redraw.write(RedrawNeeded);
    }
}
