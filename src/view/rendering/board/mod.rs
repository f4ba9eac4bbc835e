//! The board: the part of the window that shows the staged game or the map in the editor.
//!
//! On each frame, `drawing` fits the map to the window and has the skin draw it. `sprites` then
//! updates Bevy's sprite and text entities to match. `background` saves the cost of drawing the
//! scenery on every frame.

mod background;
mod camera;
mod drawing;
mod sprites;
mod viewport;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::background::{BackgroundCamera, BackgroundVersion};
pub(crate) use self::viewport::BoardViewport;

pub(in crate::view) fn plugin(app: &mut App) {
    app.add_plugins((
        drawing::plugin,
        camera::plugin,
        sprites::plugin,
        background::plugin,
    ));
}
