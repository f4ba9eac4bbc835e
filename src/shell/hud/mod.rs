//! Tells the view what to put round the board, and how the player wants things to look and sound.

mod figures;
mod goal;
mod key_bar;
mod look_and_sound;
mod notices;
mod tips;

use bevy::prelude::*;

pub(crate) use self::{
    figures::{describe_length, describe_options, describe_score},
    key_bar::KeyBarContext,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        figures::plugin,
        goal::plugin,
        key_bar::plugin,
        look_and_sound::plugin,
        notices::plugin,
    ))
    .add_plugins(tips::plugin);
}
