//! Playing effects, and the mixer that the shell sets.

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};

use super::music::Music;
use crate::view::{
    ViewSystems,
    assets::{Sound, Sounds},
};

/// Longer than any effect. With no sound device effects never finish, and would pile up.
const EFFECT_LIFETIME: Duration = Duration::from_secs(3);

/// Volumes are from 0 to 1.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct AudioMixer {
    pub effects_volume: f32,
    pub music_volume: f32,
    pub current_music: Option<Music>,
}

/// Plays an effect once, so many semitones higher.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PitchedSound(pub Sound, pub u8);

#[derive(Component)]
struct PlayingSound {
    started: Duration,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<AudioMixer>()
        .add_message::<Sound>()
        .add_message::<PitchedSound>()
        .add_systems(Update, (play_effects, stop_effects).in_set(ViewSystems));
}

fn play_effects(
    mut commands: Commands,
    (mut cued, mut pitched): (MessageReader<Sound>, MessageReader<PitchedSound>),
    (sounds, mixer, time): (Res<Sounds>, Res<AudioMixer>, Res<Time<Real>>),
) {
    let mut names: Vec<PitchedSound> = cued
        .read()
        .map(|&name| PitchedSound(name, 0))
        .chain(pitched.read().copied())
        .collect();
    // Copies that start together would only be louder.
    names.sort_unstable();
    names.dedup();
    for PitchedSound(name, semitones) in names.into_iter().filter(|_| mixer.effects_volume > 0.0) {
        let speed = (f32::from(semitones) / 12.0).exp2();
        let settings = PlaybackSettings::ONCE
            .with_volume(Volume::Linear(mixer.effects_volume))
            .with_speed(speed);
        commands.spawn((
            PlayingSound {
                started: time.elapsed(),
            },
            AudioPlayer(sounds.get(name).clone()),
            settings,
        ));
    }
}

fn stop_effects(
    mut commands: Commands,
    effects: Query<(Entity, &PlayingSound)>,
    mixer: Res<AudioMixer>,
    time: Res<Time<Real>>,
) {
    for (entity, effect) in &effects {
        if mixer.effects_volume == 0.0 || time.elapsed() - effect.started > EFFECT_LIFETIME {
            commands.entity(entity).despawn();
        }
    }
}
