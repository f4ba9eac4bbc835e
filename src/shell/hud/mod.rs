//! Tells the view what to put round the board, and how the player wants things to look and sound.

mod goal;
mod key_bar;
mod notices;
mod theme_and_audio;
mod tips;
mod top_bar;

use bevy::prelude::*;

pub(crate) use self::{
    key_bar::KeyBarContext,
    top_bar::{describe_length, describe_options, describe_score},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        top_bar::plugin,
        goal::plugin,
        key_bar::plugin,
        theme_and_audio::plugin,
        notices::plugin,
    ))
    .add_plugins(tips::plugin);
}
