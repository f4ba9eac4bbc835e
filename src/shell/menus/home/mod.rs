//! The main menu and the lists that it leads to: today's games, more games, levels, high scores,
//! saved games and replays.

pub(super) mod high_scores;
mod level_rows;
pub(super) mod level_select;
pub(super) mod main_menu;
mod more_games;
mod pack_list;
mod practice;
mod stored_games;
pub(super) mod today;
pub(super) mod world_map;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        pack_list::plugin,
        stored_games::plugin,
        world_map::plugin,
    ));
}
