//! The menus. Each file builds its screens, opens them when a state or an announcement calls for it,
//! and says which request each row sends.

mod controls;
mod front;
mod game_pages;
mod help;
mod home;
mod levels;
mod lobby;
mod making;
mod name;
mod party_levels;
mod pause;
mod podium;
mod practice;
mod results;
mod save_found;
mod scores;
mod screen;
mod settings;
mod sharing;
mod stack;
mod stored_games;
mod trouble;
mod typing;
mod unplugged;
mod verdict;

use bevy::prelude::*;

pub(crate) use self::{front::ActiveMenu, levels::ShowLevelFolder, typing::TextEntry};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stack::plugin,
        front::plugin,
        home::plugin,
        levels::plugin,
        save_found::plugin,
        pause::plugin,
    ))
    .add_plugins((
        results::plugin,
        name::plugin,
        game_pages::plugin,
        stored_games::plugin,
        trouble::plugin,
    ))
    .add_plugins((
        lobby::plugin,
        podium::plugin,
        making::plugin,
        sharing::plugin,
        typing::plugin,
    ));
}

/// The index `step` along from `index`, going round at the ends.
fn cycled(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length.max(1) as i32) as usize
}
