//! Screens and rows that several parts of the menus use: help, sharing, errors and level lists.

pub(super) mod clears;
pub(super) mod code_list;
pub(super) mod daily_board;
pub(super) mod daily_sharing;
mod errors;
pub(super) mod how_to_play;
pub(super) mod invitations;
pub(super) mod marks;
pub(super) mod pack_sharing;
pub(super) mod packs;
mod shared_text;
pub(super) mod sharing;
pub(super) mod user_levels;
pub(super) mod verification;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        clears::plugin,
        code_list::plugin,
        daily_sharing::plugin,
        errors::plugin,
        invitations::plugin,
        pack_sharing::plugin,
        packs::plugin,
        shared_text::plugin,
        sharing::plugin,
        verification::plugin,
    ));
}
