//! An audio source that loops for ever, and mixes layers that can fade in and out.

use std::{
    io::Cursor,
    iter,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy::{
    audio::{ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};
use ogg::PacketReader;

/// A layer fades in or out over this many samples, which is about half a second.
const FADE_SAMPLES: f32 = 32_768.0;

/// A tune that loops by decoding its files again each time. Bevy's own looping would keep every
/// decoded sample in memory, which is 13 MB for one tune.
///
/// The layers are mixed here because separate audio sinks would not start at the same instant.
#[derive(Asset, TypePath)]
pub(super) struct LoopingAudio {
    /// There is always at least one layer.
    pub layers: Vec<AudioSource>,
    pub audible_layers: AudibleLayers,
}

/// The number of a tune's layers that are audible. Clones share the number with the audio thread.
#[derive(Clone, Default)]
pub(super) struct AudibleLayers(Arc<AtomicUsize>);

impl AudibleLayers {
    pub(super) fn set(&self, count: usize) {
        self.0.store(count, Ordering::Relaxed);
    }

    /// Returns at least 1, since the first layer always plays.
    fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed).max(1)
    }
}

/// The playback state of one layer.
struct LayerDecoder {
    file: AudioSource,
    /// The samples that remain in the current loop.
    samples: <AudioSource as Decodable>::Decoder,
    volume: f32,
}

/// The endless stream of samples that the audio thread reads from a [`LoopingAudio`].
pub(super) struct LoopingDecoder {
    layers: Vec<LayerDecoder>,
    audible_layers: AudibleLayers,
    /// The number of samples in one loop, counting every channel's.
    loop_length: u64,
    /// The number of samples that have been played in the current loop.
    position: u64,
}

/// Returns the number of samples in each channel of an Ogg Vorbis file, as its last page states it.
/// The decoder cannot be relied on to stop there: it plays up to 14 ms of some files' padding.
fn frame_count(file: &AudioSource) -> u64 {
    let mut reader = PacketReader::new(Cursor::new(&file.bytes));
    let packets = iter::from_fn(|| reader.read_packet().ok()?);
    packets.last().map_or(0, |packet| packet.absgp_page())
}

impl Decodable for LoopingAudio {
    type Decoder = LoopingDecoder;

    fn decoder(&self) -> LoopingDecoder {
        let layers: Vec<_> = self
            .layers
            .iter()
            .enumerate()
            .map(|(index, file)| LayerDecoder {
                file: file.clone(),
                samples: file.decoder(),
                volume: if index == 0 { 1.0 } else { 0.0 },
            })
            .collect();
        let channels = u64::from(layers[0].samples.channels().get());
        LoopingDecoder {
            loop_length: frame_count(&self.layers[0]).saturating_mul(channels),
            position: 0,
            layers,
            audible_layers: self.audible_layers.clone(),
        }
    }
}

impl LoopingDecoder {
    /// Adds up the next sample of each layer. Returns `None` at the end of the loop.
    fn mix_next_sample(&mut self) -> Option<f32> {
        if self.position == self.loop_length {
            return None;
        }
        self.position += 1;
        let audible_count = self.audible_layers.get();
        let mut sum = 0.0;
        // Silent layers are decoded too, so that they stay in sync.
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let fade_direction = if index < audible_count { 1.0 } else { -1.0 };
            layer.volume = (layer.volume + fade_direction / FADE_SAMPLES).clamp(0.0, 1.0);
            sum += layer.samples.next()? * layer.volume;
        }
        Some(sum)
    }
}

impl Iterator for LoopingDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(sample) = self.mix_next_sample() {
            return Some(sample);
        }
        self.position = 0;
        for layer in &mut self.layers {
            layer.samples = layer.file.decoder();
        }
        self.mix_next_sample()
    }
}

impl Source for LoopingDecoder {
    /// Spans are short because a change of tempo is a change of sample rate, and the audio thread
    /// reads the sample rate only between two spans.
    fn current_span_len(&self) -> Option<usize> {
        Some(2048)
    }

    fn channels(&self) -> ChannelCount {
        self.layers[0].samples.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.layers[0].samples.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
