//! Screens and rows that several parts of the menus use: help, sharing, errors and level lists.

mod errors;
pub(super) mod how_to_play;
pub(super) mod sharing;
pub(super) mod user_levels;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((errors::plugin, sharing::plugin));
}
