//! The menus for local multiplayer: the lobby, the podium, cups and disconnected gamepads.

mod cup_setup;
mod cup_standings;
pub(super) mod disconnected;
mod level_picker;
pub(super) mod lobby;
mod places;
pub(super) mod podium;
mod texts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, podium::plugin, cup_standings::plugin));
}
