//! The resource through which the shell controls the audio.

use bevy::prelude::*;

use super::music::Music;

/// The volumes, each from 0 to 1, and the music that should be playing.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct AudioMixer {
    pub effects_volume: f32,
    pub music_volume: f32,
    pub current_music: Option<Music>,
}
