//! The menus for making levels: beginning one, the editor's own pages, and the list of the player's levels.

mod beginning;
mod details;
mod editor_menu;
mod my_levels;

use bevy::prelude::*;

pub(super) use self::{beginning::open as begin, my_levels::open as list_own};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((editor_menu::plugin, my_levels::plugin));
}
