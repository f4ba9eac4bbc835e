//! Playing one tune at a time, round and round, and fading from one to the next.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source, Volume},
    prelude::*,
};

use super::{PictureChanged, ViewSystems, sound::Mixer};

/// The asset source that the tunes come from. Each is loaded when it is first wanted.
pub(crate) const SOURCE: &str = "music";
const FADE_SECONDS: f32 = 0.25;

/// One of the files in `assets/music`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tune {
    Title,
    Duckman,
    DuckmanEgg,
    DuckmanLastLife,
    Wanderer,
    Snake,
    Eschaton,
}

impl Tune {
    fn file(self) -> &'static str {
        match self {
            Self::Title => "title.ogg",
            Self::Duckman => "duckman.ogg",
            Self::DuckmanEgg => "duckman_egg.ogg",
            Self::DuckmanLastLife => "duckman_last_life.ogg",
            Self::Wanderer => "wanderer.ogg",
            Self::Snake => "snake.ogg",
            Self::Eschaton => "eschaton.ogg",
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
}

impl From<Tune> for Music {
    fn from(tune: Tune) -> Self {
        Self { tune, tempo: 1.0 }
    }
}

/// A tune that is loading, playing or waiting to go on.
#[derive(Component)]
pub(crate) struct Track {
    pub tune: Tune,
    file: Handle<AudioSource>,
    /// From 0 to 1.
    presence: f32,
}

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Endless>();
    } else {
        app.init_asset::<Endless>();
    }
    app.add_systems(Update, (load, start, fade).chain().in_set(ViewSystems));
}

fn load(mut commands: Commands, mixer: Res<Mixer>, tracks: Query<&Track>, assets: Res<AssetServer>) {
    if let Some(Music { tune, .. }) = mixer.playing.filter(|_| mixer.music > 0.0)
        && tracks.iter().all(|track| track.tune != tune)
    {
        commands.spawn(Track { tune, file: assets.load(format!("{SOURCE}://{}", tune.file())), presence: 0.0 });
    }
}

fn start(
    mut commands: Commands,
    loading: Query<(Entity, &Track), Without<AudioPlayer<Endless>>>,
    files: Res<Assets<AudioSource>>,
    mut endless: ResMut<Assets<Endless>>,
) {
    for (entity, track) in &loading {
        // A web server may answer with a page of its own, on which Bevy's decoder would panic.
        if let Some(file) = files.get(&track.file).filter(|file| file.bytes.starts_with(b"OggS")) {
            let settings = PlaybackSettings::ONCE.with_volume(Volume::SILENT);
            commands.entity(entity).insert((AudioPlayer(endless.add(Endless(file.clone()))), settings));
        }
    }
}

fn fade(
    mut commands: Commands,
    mut tracks: Query<(Entity, &mut Track, Option<&mut AudioSink>)>,
    (mixer, time): (Res<Mixer>, Res<Time<Real>>),
    mut changed: MessageWriter<PictureChanged>,
) {
    // The first frame after a rest seems long, and must not use a fade up.
    let step = (time.delta_secs() / FADE_SECONDS).min(0.25);
    for (entity, mut track, sink) in &mut tracks {
        let wanted = mixer.playing.filter(|music| music.tune == track.tune);
        track.presence = (track.presence + if wanted.is_some() { step } else { -step }).clamp(0.0, 1.0);
        if let Some(mut sink) = sink {
            let volume = track.presence * mixer.music;
            sink.set_volume(Volume::Linear(volume));
            wanted.inspect(|music| sink.set_speed(music.tempo));
            // A window that rested now would hold the fade half way.
            changed.write_batch((volume > 0.0 && track.presence < 1.0).then_some(PictureChanged));
            if volume > 0.0 { sink.play() } else { sink.pause() }
        }
        let is_replaced = wanted.is_none() && mixer.playing.is_some_and(|music| !music.tune.is_an_interruption());
        if is_replaced && track.presence == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

/// A file that is decoded afresh each time round. Bevy's own looping keeps every sample, 13 MB for one tune.
#[derive(Asset, TypePath)]
struct Endless(AudioSource);

struct EndlessDecoder {
    file: AudioSource,
    round: <AudioSource as Decodable>::Decoder,
}

impl Decodable for Endless {
    type Decoder = EndlessDecoder;

    fn decoder(&self) -> EndlessDecoder {
        EndlessDecoder { file: self.0.clone(), round: self.0.decoder() }
    }
}

impl Iterator for EndlessDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.round.next().or_else(|| {
            self.round = self.file.decoder();
            self.round.next()
        })
    }
}

impl Source for EndlessDecoder {
    /// A change of tempo is a change of sample rate, which is looked at only between two spans.
    fn current_span_len(&self) -> Option<usize> {
        Some(2048)
    }

    fn channels(&self) -> ChannelCount {
        self.round.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.round.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::{Tune::*, *};

    fn read(tune: Tune) -> AudioSource {
        let path = format!("{}/assets/music/{}", env!("CARGO_MANIFEST_DIR"), tune.file());
        AudioSource { bytes: std::fs::read(path).unwrap().into() }
    }

    #[test]
    fn each_tune_is_stereo_and_lasts_45_seconds() {
        for tune in [Title, Duckman, DuckmanLastLife, Wanderer, Snake, Eschaton] {
            let decoder = read(tune).decoder();
            let (channels, rate) = (decoder.channels().get(), decoder.sample_rate().get() as usize);
            let samples: Vec<f32> = decoder.collect();
            let power = |sign: f32| samples.chunks(2).map(|pair| (pair[0] + sign * pair[1]).powi(2)).sum::<f32>();
            assert!(channels == 2 && samples.len() >= 45 * 2 * rate, "{tune:?}");
            assert!(power(-1.0) > power(1.0) / 100.0, "{tune:?} is the same on both sides");
        }
    }

    #[test]
    fn a_tune_goes_round_with_no_gap() {
        let once: Vec<f32> = read(DuckmanEgg).decoder().collect();
        assert!(Endless(read(DuckmanEgg)).decoder().take(2 * once.len()).eq(once.repeat(2)));
    }
}
