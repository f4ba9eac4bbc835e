//! Sound effects and music.

mod looping;
pub(crate) mod mixer;
pub(crate) mod music;
pub(crate) mod music_player;
pub(crate) mod sound_effects;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<mixer::AudioMixer>()
        .add_plugins((sound_effects::plugin, music_player::plugin));
}
