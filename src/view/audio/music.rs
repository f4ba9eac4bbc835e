//! Playing one tune at a time, round and round, and fading from one to the next.

use bevy::{
    audio::{AddAudioSource, AudioPlugin, Volume},
    prelude::*,
};

use super::{
    looping::{LayersHeard, LoopingAudio},
    sound_effects::AudioMixer,
};
use crate::view::{RedrawNeeded, ViewSystems};

/// The asset source that the tunes come from. Each is loaded when it is first wanted.
pub(crate) const MUSIC_SOURCE: &str = "music";
const FADE_SECONDS: f32 = 0.25;

/// One of the pieces in `assets/music`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tune {
    Title,
    Duckman,
    DuckmanEgg,
    DuckmanLastLife,
    Overflow,
    OverflowFinale,
    PeckingOrder,
    Wanderer,
    Snake,
    Eschaton,
}

impl Tune {
    /// One for each of its layers.
    fn files(self) -> &'static [&'static str] {
        match self {
            Self::Title => &["title.ogg"],
            Self::Duckman => &["duckman.ogg"],
            Self::DuckmanEgg => &["duckman_egg.ogg"],
            Self::DuckmanLastLife => &["duckman_last_life.ogg"],
            Self::Overflow => &[
                "overflow_1.ogg",
                "overflow_2.ogg",
                "overflow_3.ogg",
                "overflow_4.ogg",
            ],
            Self::OverflowFinale => &["overflow_finale.ogg"],
            Self::PeckingOrder => &["pecking_order.ogg"],
            Self::Wanderer => &["wanderer.ogg"],
            Self::Snake => &["snake.ogg"],
            Self::Eschaton => &["eschaton.ogg"],
        }
    }

    /// Whether the tune before it goes on afterwards from where it was.
    fn is_an_interruption(self) -> bool {
        self == Self::DuckmanEgg
    }
}

/// What should be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Music {
    pub tune: Tune,
    /// 1 is as written.
    pub tempo: f32,
    /// How many of its layers are heard.
    pub layers: usize,
}

impl From<Tune> for Music {
    fn from(tune: Tune) -> Self {
        Self {
            tune,
            tempo: 1.0,
            layers: 1,
        }
    }
}

/// A tune that is loading, playing or waiting to go on.
#[derive(Component)]
pub(crate) struct MusicTrack {
    pub tune: Tune,
    files: Vec<Handle<AudioSource>>,
    layers: LayersHeard,
    /// From 0 to 1.
    presence: f32,
}

pub(crate) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<LoopingAudio>();
    } else {
        app.init_asset::<LoopingAudio>();
    }
    app.add_systems(Update, (load, start, fade).chain().in_set(ViewSystems));
}

fn load(
    mut commands: Commands,
    mixer: Res<AudioMixer>,
    tracks: Query<&MusicTrack>,
    assets: Res<AssetServer>,
) {
    if let Some(Music { tune, .. }) = mixer.current_music.filter(|_| mixer.music_volume > 0.0)
        && tracks.iter().all(|track| track.tune != tune)
    {
        let files = tune
            .files()
            .iter()
            .map(|file| assets.load(format!("{MUSIC_SOURCE}://{file}")))
            .collect();
        commands.spawn(MusicTrack {
            tune,
            files,
            layers: default(),
            presence: 0.0,
        });
    }
}

fn start(
    mut commands: Commands,
    loading: Query<(Entity, &MusicTrack), Without<AudioPlayer<LoopingAudio>>>,
    files: Res<Assets<AudioSource>>,
    mut endless: ResMut<Assets<LoopingAudio>>,
) {
    for (entity, track) in &loading {
        // A web server may answer with a page of its own, on which Bevy's decoder would panic.
        let loaded = |file| {
            files
                .get(file)
                .filter(|file| file.bytes.starts_with(b"OggS"))
                .cloned()
        };
        if let Some(layers) = track.files.iter().map(loaded).collect() {
            let settings = PlaybackSettings::ONCE.with_volume(Volume::SILENT);
            let tune = endless.add(LoopingAudio {
                layers,
                heard: track.layers.clone(),
            });
            commands
                .entity(entity)
                .insert((AudioPlayer(tune), settings));
        }
    }
}

fn fade(
    mut commands: Commands,
    mut tracks: Query<(Entity, &mut MusicTrack, Option<&mut AudioSink>)>,
    (mixer, time): (Res<AudioMixer>, Res<Time<Real>>),
    mut changed: MessageWriter<RedrawNeeded>,
) {
    // The first frame after a rest seems long, and must not use a fade up.
    let step = (time.delta_secs() / FADE_SECONDS).min(0.25);
    for (entity, mut track, sink) in &mut tracks {
        let wanted = mixer.current_music.filter(|music| music.tune == track.tune);
        track.presence =
            (track.presence + if wanted.is_some() { step } else { -step }).clamp(0.0, 1.0);
        wanted.inspect(|music| track.layers.set(music.layers));
        if let Some(mut sink) = sink {
            let volume = track.presence * mixer.music_volume;
            sink.set_volume(Volume::Linear(volume));
            wanted.inspect(|music| sink.set_speed(music.tempo));
            // A window that rested now would hold the fade half way.
            changed.write_batch((volume > 0.0 && track.presence < 1.0).then_some(RedrawNeeded));
            if volume > 0.0 {
                sink.play()
            } else {
                sink.pause()
            }
        }
        let is_replaced = wanted.is_none()
            && mixer
                .current_music
                .is_some_and(|music| !music.tune.is_an_interruption());
        if is_replaced && track.presence == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::{Decodable, Source};

    use super::{Tune::*, *};

    fn read(tune: Tune, layers: usize) -> LoopingAudio {
        let read = |file: &&str| {
            std::fs::read(format!(
                "{}/assets/music/{file}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap()
        };
        let heard = LayersHeard::default();
        heard.set(layers);
        LoopingAudio {
            layers: tune
                .files()
                .iter()
                .map(|file| AudioSource {
                    bytes: read(file).into(),
                })
                .collect(),
            heard,
        }
    }

    #[test]
    fn each_tune_is_stereo_and_lasts_45_seconds() {
        for tune in [
            Title,
            Duckman,
            DuckmanLastLife,
            Overflow,
            PeckingOrder,
            Wanderer,
            Snake,
            Eschaton,
        ] {
            let decoder = read(tune, 1).layers.last().unwrap().decoder();
            let (channels, rate) = (
                decoder.channels().get(),
                decoder.sample_rate().get() as usize,
            );
            let samples: Vec<f32> = decoder.collect();
            let power = |sign: f32| {
                samples
                    .chunks(2)
                    .map(|pair| (pair[0] + sign * pair[1]).powi(2))
                    .sum::<f32>()
            };
            assert!(channels == 2 && samples.len() >= 45 * 2 * rate, "{tune:?}");
            assert!(
                power(-1.0) > power(1.0) / 100.0,
                "{tune:?} is the same on both sides"
            );
        }
    }

    #[test]
    fn a_tune_goes_round_with_no_gap() {
        let tune = read(DuckmanEgg, 1);
        let once: Vec<f32> = tune.layers[0].decoder().collect();
        assert!(tune.decoder().take(2 * once.len()).eq(once.repeat(2)));
    }

    #[test]
    fn a_layer_that_is_added_is_in_step_even_the_second_time_round() {
        let tune = read(Overflow, 1);
        let layers: Vec<Vec<f32>> = tune
            .layers
            .iter()
            .map(|layer| layer.decoder().collect())
            .collect();
        let (round, mut decoder) = (layers.iter().map(Vec::len).min().unwrap(), tune.decoder());
        assert!(
            decoder
                .by_ref()
                .take(round)
                .eq(layers[0][..round].iter().copied())
        );
        tune.heard.set(2);
        let both = (100_000..200_000).map(|sample| layers[0][sample] + layers[1][sample]);
        assert!(decoder.skip(100_000).take(100_000).eq(both));
    }
}
