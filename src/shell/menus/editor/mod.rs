//! The menus for making levels: starting one, the editor's own screens, and My levels.

mod details;
mod editor_menu;
mod exporting;
mod leaving;
pub(super) mod my_levels;
pub(super) mod new_level;
pub(super) mod packs;
mod thumbnails;
mod tiles;
mod value_rows;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        editor_menu::plugin,
        leaving::plugin,
        my_levels::plugin,
        packs::plugin,
    ));
}
