//! Plays the tune that the [`AudioMixer`] asks for on a loop, and cross-fades between tunes.

use bevy::{
    audio::{AddAudioSource, AudioPlugin, Volume},
    prelude::*,
};

use super::{
    looping::{AudibleLayers, LoopingAudio},
    mixer::AudioMixer,
    music::{MUSIC_SOURCE, Music, Tune},
};
use crate::view::schedule::{RedrawNeeded, ViewSystems};

const FADE_SECONDS: f32 = 0.25;
/// The largest part of a fade that one frame may do. The first frame after the window has slept
/// has a long delta time, and would otherwise skip the fade.
const MAX_FADE_STEP: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    // Tests run without Bevy's audio plugin, but the systems below still need the asset type.
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<LoopingAudio>();
    } else {
        app.init_asset::<LoopingAudio>();
    }
    app.add_systems(
        Update,
        (load_track, start_loaded_tracks, fade_tracks)
            .chain()
            .in_set(ViewSystems),
    );
}

/// A tune that is loading, playing, or paused and waiting to resume.
#[derive(Component)]
pub(crate) struct MusicTrack {
    pub tune: Tune,
    files: Vec<Handle<AudioSource>>,
    audible_layers: AudibleLayers,
    /// How far the track has faded in, from 0 (silent) to 1.
    fade: f32,
}

/// Starts loading the requested tune, unless the music is muted or the tune already has a track.
fn load_track(
    mut commands: Commands,
    mixer: Res<AudioMixer>,
    tracks: Query<&MusicTrack>,
    asset_server: Res<AssetServer>,
) {
    let Some(Music { tune, .. }) = mixer.current_music else {
        return;
    };
    if mixer.music_volume <= 0.0 || tracks.iter().any(|track| track.tune == tune) {
        return;
    }
    let load = |file| asset_server.load(format!("{MUSIC_SOURCE}://{file}"));
    let files = tune.files().iter().map(load).collect();
    commands.spawn((
        Name::new(format!("Music: {tune:?}")),
        MusicTrack {
            tune,
            files,
            audible_layers: default(),
            fade: 0.0,
        },
    ));
}

/// Starts each track silently once all of its files have loaded.
fn start_loaded_tracks(
    mut commands: Commands,
    loading_tracks: Query<(Entity, &MusicTrack), Without<AudioPlayer<LoopingAudio>>>,
    files: Res<Assets<AudioSource>>,
    mut loops: ResMut<Assets<LoopingAudio>>,
) {
    // A web server may send an HTML page for a missing file. Bevy's decoder would panic on that.
    let is_ogg = |file: &&AudioSource| file.bytes.starts_with(b"OggS");
    for (entity, track) in &loading_tracks {
        let loaded_file = |handle| files.get(handle).filter(is_ogg).cloned();
        let Some(layers) = track.files.iter().map(loaded_file).collect() else {
            continue;
        };
        let audio = loops.add(LoopingAudio {
            layers,
            audible_layers: track.audible_layers.clone(),
        });
        let settings = PlaybackSettings::ONCE.with_volume(Volume::SILENT);
        commands
            .entity(entity)
            .insert((AudioPlayer(audio), settings));
    }
}

/// Fades the requested track in and every other track out.
fn fade_tracks(
    mut commands: Commands,
    mut tracks: Query<(Entity, &mut MusicTrack, Option<&mut AudioSink>)>,
    mixer: Res<AudioMixer>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    let step = (time.delta_secs() / FADE_SECONDS).min(MAX_FADE_STEP);
    for (entity, mut track, sink) in &mut tracks {
        let request = mixer.current_music.filter(|music| music.tune == track.tune);
        let change = if request.is_some() { step } else { -step };
        track.fade = (track.fade + change).clamp(0.0, 1.0);
        if let Some(music) = request {
            track.audible_layers.set(music.layers);
        }

        if let Some(mut sink) = sink {
            let volume = track.fade * mixer.music_volume;
            sink.set_volume(Volume::Linear(volume));
            if let Some(music) = request {
                sink.set_speed(music.tempo);
            }
            if volume > 0.0 {
                sink.play();
            } else {
                sink.pause();
            }
            // If the window went to sleep now, the fade would stop half way.
            if volume > 0.0 && track.fade < 1.0 {
                redraw.write(RedrawNeeded);
            }
        }

        // A track that gave way to silence or to an interruption is kept, so that it can resume.
        let is_replaced = request.is_none()
            && mixer
                .current_music
                .is_some_and(|music| !music.tune.is_interruption());
        if is_replaced && track.fade == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::{Decodable, Source};

    use super::{Tune::*, *};

    /// Reads a tune from the `assets` folder, with only its first layer audible.
    fn read_tune(tune: Tune) -> LoopingAudio {
        let read_file = |file: &&str| {
            let path = format!("{}/assets/music/{file}", env!("CARGO_MANIFEST_DIR"));
            AudioSource {
                bytes: std::fs::read(path).unwrap().into(),
            }
        };
        let audible_layers = AudibleLayers::default();
        audible_layers.set(1);
        LoopingAudio {
            layers: tune.files().iter().map(read_file).collect(),
            audible_layers,
        }
    }

    #[test]
    fn each_main_tune_is_stereo_and_lasts_at_least_45_seconds() {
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
            let decoder = read_tune(tune).layers.last().unwrap().decoder();
            let channels = decoder.channels().get();
            let sample_rate = decoder.sample_rate().get() as usize;
            let samples: Vec<f32> = decoder.collect();
            assert!(
                channels == 2 && samples.len() >= 45 * 2 * sample_rate,
                "{tune:?}"
            );

            // The power of the channels' difference (sign -1) is tiny for mono in a stereo file.
            let power = |sign: f32| {
                samples
                    .chunks(2)
                    .map(|pair| (pair[0] + sign * pair[1]).powi(2))
                    .sum::<f32>()
            };
            assert!(
                power(-1.0) > power(1.0) / 100.0,
                "{tune:?} is the same on both sides"
            );
        }
    }

    #[test]
    fn each_story_tune_is_small_and_at_the_usual_level_and_has_no_click_where_it_loops() {
        for tune in [Fair, River, Glacier, Farm, Press, Boss] {
            let file = &read_tune(tune).layers[0];
            assert!(file.bytes.len() <= 230_000, "{tune:?}");
            assert_eq!(file.decoder().channels().get(), 2, "{tune:?}");

            let samples: Vec<f32> = file.decoder().collect();
            let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
            let decibels = 10.0 * (energy / samples.len() as f32).log10();
            assert!((-25.0..-21.0).contains(&decibels), "{tune:?}: {decibels}");

            let last_frame = &samples[samples.len() - 2..];
            for (last, first) in last_frame.iter().zip(&samples) {
                assert!((last - first).abs() < 0.02, "{tune:?}: {last} to {first}");
            }
        }
    }

    #[test]
    fn every_tune_loops_after_exactly_the_length_of_its_score() {
        // Each length is the piece's `seconds` in `assets/source/scores`, times 32,000 Hz.
        let lengths = [
            (Title, 1_638_400),
            (Duckman, 1_807_059),
            (DuckmanEgg, 365_714),
            (DuckmanLastLife, 1_807_059),
            (Overflow, 1_536_000),
            (OverflowFinale, 1_008_000),
            (PeckingOrder, 1_536_000),
            (Wanderer, 2_048_000),
            (Snake, 1_706_667),
            (Eschaton, 2_048_000),
            (Fair, 1_024_000),
            (River, 1_024_000),
            (Glacier, 1_137_778),
            (Farm, 1_059_310),
            (Press, 1_024_000),
            (Boss, 1_008_000),
        ];
        let mut mistimed = Vec::new();
        for (tune, frames) in lengths {
            let length = 2 * frames;
            let samples: Vec<f32> = read_tune(tune).decoder().take(length + 8192).collect();
            let opening = &samples[..2048];
            let restart =
                (length - 4096..length + 4096).find(|&index| samples[index..].starts_with(opening));
            if restart != Some(length) {
                mistimed.push((tune, length, restart));
            }
        }
        assert_eq!(mistimed, []);
    }

    #[test]
    fn a_layer_added_during_the_second_loop_is_in_sync() {
        let tune = read_tune(Overflow);
        let layers: Vec<Vec<f32>> = tune
            .layers
            .iter()
            .map(|layer| layer.decoder().collect())
            .collect();
        let loop_length = layers.iter().map(Vec::len).min().unwrap();
        let mut decoder = tune.decoder();
        let first_layer = layers[0][..loop_length].iter().copied();
        assert!(decoder.by_ref().take(loop_length).eq(first_layer));

        // The samples in which the second layer fades in are skipped.
        tune.audible_layers.set(2);
        let both_layers = (100_000..200_000).map(|sample| layers[0][sample] + layers[1][sample]);
        assert!(decoder.skip(100_000).take(100_000).eq(both_layers));
    }
}
