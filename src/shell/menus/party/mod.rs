//! The menus for local multiplayer: the lobby, the podium, cups and disconnected gamepads.

pub(super) mod cup_setup;
mod cup_standings;
pub(super) mod disconnected;
pub(super) mod level_picker;
pub(super) mod lobby;
pub(super) mod online_buttons;
mod places;
pub(super) mod podium;
pub(super) mod texts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, podium::plugin, cup_standings::plugin));
}
