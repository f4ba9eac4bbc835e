//! The menus for local multiplayer: the lobby, the podium and the disconnected gamepad screen.

pub(super) mod disconnected;
mod level_picker;
pub(super) mod lobby;
pub(super) mod podium;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, podium::plugin));
}
