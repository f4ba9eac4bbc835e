//! Plays a sound effect for each [`Sound`] or [`PitchedSound`] message.

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};

use super::mixer::AudioMixer;
use crate::view::{
    assets::{Sound, Sounds},
    schedule::ViewSystems,
};

/// A sound is despawned after this time, which is longer than any effect. Without an audio device
/// sounds never finish, so their entities would otherwise pile up.
const SOUND_LIFETIME: Duration = Duration::from_secs(3);
const SEMITONES_PER_OCTAVE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<PitchedSound>()
        .add_systems(
            Update,
            (play_sounds, despawn_old_sounds).in_set(ViewSystems),
        );
}

/// A sound effect, and the number of semitones by which its pitch is raised.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PitchedSound(pub Sound, pub u8);

impl From<Sound> for PitchedSound {
    fn from(sound: Sound) -> Self {
        Self(sound, 0)
    }
}

/// Marks the entity of a sound effect.
#[derive(Component)]
struct PlayingSound {
    start_time: Duration,
}

fn play_sounds(
    mut commands: Commands,
    mut plain_sounds: MessageReader<Sound>,
    mut pitched_sounds: MessageReader<PitchedSound>,
    handles: Res<Sounds>,
    mixer: Res<AudioMixer>,
    time: Res<Time<Real>>,
) {
    // The messages are read even while muted, so that unmuting does not play old sounds.
    let mut requests: Vec<PitchedSound> = plain_sounds.read().map(|&sound| sound.into()).collect();
    requests.extend(pitched_sounds.read());
    if mixer.effects_volume <= 0.0 {
        return;
    }
    // Copies of a sound that start together would only be louder.
    requests.sort_unstable();
    requests.dedup();

    for PitchedSound(sound, semitones) in requests {
        // Playing twice as fast raises the pitch by an octave.
        let speed = (f32::from(semitones) / SEMITONES_PER_OCTAVE).exp2();
        commands.spawn((
            Name::new("Sound effect"),
            PlayingSound {
                start_time: time.elapsed(),
            },
            AudioPlayer(handles.get(sound).clone()),
            PlaybackSettings::ONCE
                .with_volume(Volume::Linear(mixer.effects_volume))
                .with_speed(speed),
        ));
    }
}

/// Despawns the sounds that must have finished, or every sound if effects are muted.
fn despawn_old_sounds(
    mut commands: Commands,
    sounds: Query<(Entity, &PlayingSound)>,
    mixer: Res<AudioMixer>,
    time: Res<Time<Real>>,
) {
    for (entity, sound) in &sounds {
        if mixer.effects_volume == 0.0 || time.elapsed() - sound.start_time > SOUND_LIFETIME {
            commands.entity(entity).despawn();
        }
    }
}
