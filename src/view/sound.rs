//! Playing effects, the menu music and a game's background hum.

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};

use super::{
    ViewSystems,
    assets::{Loading, Sound, Sounds},
};

/// Longer than any effect. With no sound device effects never finish, and would pile up.
const EFFECT_LIFETIME: Duration = Duration::from_secs(3);

/// Volumes are from 0 to 1.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Mixer {
    pub effects: f32,
    pub music: f32,
    /// The hum's pitch, while there is one.
    pub hum: Option<f32>,
}

#[derive(Component)]
struct Effect {
    started: Duration,
}

#[derive(Component, Clone, Copy)]
enum Loop {
    Music,
    Hum,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mixer>()
        .add_message::<Sound>()
        .add_systems(OnEnter(Loading::Done), start_loops)
        .add_systems(Update, (play_effects, stop_effects, mix_loops).in_set(ViewSystems));
}

fn start_loops(mut commands: Commands, sounds: Res<Sounds>) {
    for (role, name) in [(Loop::Music, Sound::Music), (Loop::Hum, Sound::Hum)] {
        commands.spawn((role, AudioPlayer(sounds.get(name).clone()), PlaybackSettings::LOOP.paused()));
    }
}

fn play_effects(
    mut commands: Commands,
    mut cued: MessageReader<Sound>,
    (sounds, mixer, time): (Res<Sounds>, Res<Mixer>, Res<Time<Real>>),
) {
    let mut names: Vec<Sound> = cued.read().copied().collect();
    // Copies that start together would only be louder.
    names.sort_unstable();
    names.dedup();
    for name in names.into_iter().filter(|_| mixer.effects > 0.0) {
        let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(mixer.effects));
        commands.spawn((Effect { started: time.elapsed() }, AudioPlayer(sounds.get(name).clone()), settings));
    }
}

fn stop_effects(mut commands: Commands, effects: Query<(Entity, &Effect)>, mixer: Res<Mixer>, time: Res<Time<Real>>) {
    for (entity, effect) in &effects {
        if mixer.effects == 0.0 || time.elapsed() - effect.started > EFFECT_LIFETIME {
            commands.entity(entity).despawn();
        }
    }
}

fn mix_loops(mixer: Res<Mixer>, mut loops: Query<(&Loop, &mut AudioSink)>) {
    for (role, mut sink) in &mut loops {
        let (volume, pitch) = match role {
            Loop::Music => (mixer.music, 1.0),
            Loop::Hum => mixer.hum.map_or((0.0, 1.0), |pitch| (mixer.effects, pitch)),
        };
        sink.set_volume(Volume::Linear(volume));
        sink.set_speed(pitch);
        if volume > 0.0 { sink.play() } else { sink.pause() }
    }
}
