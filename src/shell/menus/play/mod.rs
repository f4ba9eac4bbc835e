//! The screens that open before, during and after a game, such as the pause menu and the results.

mod comparison;
mod game_pages;
mod help;
mod mark_results;
mod name_entry;
mod overwrite_save;
mod pause;
mod results;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        overwrite_save::plugin,
        pause::plugin,
        game_pages::plugin,
        results::plugin,
        mark_results::plugin,
        help::plugin,
        name_entry::plugin,
    ));
}
