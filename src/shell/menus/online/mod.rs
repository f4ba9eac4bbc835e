//! The menus for online play: hosting and joining, the room's lobby, and the menu during a game.

pub(super) mod entering;
mod game_menu;
mod invite;
mod members;
mod profile;
mod room_lobby;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((entering::plugin, room_lobby::plugin, game_menu::plugin));
}
