//! The menus for making levels: beginning one, the editor's own pages, and the list of the player's levels.

mod details;
mod editor_menu;
mod my_levels;
mod new_level;

use bevy::prelude::*;

pub(super) use self::{my_levels::open as list_own, new_level::open as begin};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((editor_menu::plugin, my_levels::plugin));
}
