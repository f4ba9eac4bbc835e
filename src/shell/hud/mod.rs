//! Fills in the resources that the view draws around the board, and applies the player's
//! settings for the theme and the audio.

mod descriptions;
mod goal;
mod key_bar;
pub(super) mod notices;
#[cfg(feature = "online")]
mod online_players;
mod text_panels;
mod theme_and_audio;
mod tips;
mod top_bar;
mod visibility;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::online_players::connection_quality;
pub(crate) use self::{
    descriptions::{describe_options, describe_replay, describe_save, stored_title},
    key_bar::KeyBarContext,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        top_bar::plugin,
        text_panels::plugin,
        visibility::plugin,
        goal::plugin,
        key_bar::plugin,
        theme_and_audio::plugin,
        notices::plugin,
        tips::plugin,
        #[cfg(feature = "online")]
        online_players::plugin,
    ));
}
