//! The menus. Each file builds its screens, opens them when a state or an announcement calls for it,
//! and says which request each row sends.

pub(crate) mod common;
mod editor;
pub(crate) mod framework;
pub(crate) mod home;
pub(crate) mod party;
pub(crate) mod play;
pub(crate) mod settings;

use bevy::prelude::*;

pub(crate) use self::{
    framework::{navigation::ActiveMenu, text_entry::TextEntry},
    home::level_select::ShowLevelFolder,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        framework::stack::plugin,
        framework::navigation::plugin,
        home::main_menu::plugin,
        home::level_select::plugin,
        play::overwrite_save::plugin,
        play::pause::plugin,
    ))
    .add_plugins((
        play::results::plugin,
        play::name_entry::plugin,
        play::game_pages::plugin,
        home::stored_games::plugin,
        common::errors::plugin,
    ))
    .add_plugins((
        party::lobby::plugin,
        party::podium::plugin,
        editor::plugin,
        common::sharing::plugin,
        framework::text_entry::plugin,
    ));
}

/// The index `step` along from `index`, going round at the ends.
fn cycled(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length.max(1) as i32) as usize
}
