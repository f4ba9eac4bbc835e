//! A tune as an audio source that never ends, with layers that can come and go.

use std::{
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

/// A layer comes or goes over about half a second.
const FADE_SAMPLES: f32 = 32_768.0;

/// Its files are decoded afresh each time round. Bevy's own looping keeps every sample, 13 MB for one tune.
///
/// The layers are added up here, since sinks of their own would not start in step.
#[derive(Asset, TypePath)]
pub(crate) struct LoopingAudio {
    /// There is at least one.
    pub layers: Vec<AudioSource>,
    pub heard: LayersHeard,
}

/// How many of a tune's layers are heard. It is shared with the thread that plays them.
#[derive(Clone, Default)]
pub(crate) struct LayersHeard(Arc<AtomicUsize>);

impl LayersHeard {
    pub(crate) fn set(&self, count: usize) {
        self.0.store(count, Ordering::Relaxed);
    }
}

struct LayerDecoder {
    file: AudioSource,
    round: <AudioSource as Decodable>::Decoder,
    volume: f32,
}

pub(crate) struct EndlessDecoder {
    layers: Vec<LayerDecoder>,
    heard: LayersHeard,
}

impl Decodable for LoopingAudio {
    type Decoder = EndlessDecoder;

    fn decoder(&self) -> EndlessDecoder {
        let layer = |(index, file): (usize, &AudioSource)| LayerDecoder {
            file: file.clone(),
            round: file.decoder(),
            volume: if index == 0 { 1.0 } else { 0.0 },
        };
        EndlessDecoder {
            layers: self.layers.iter().enumerate().map(layer).collect(),
            heard: self.heard.clone(),
        }
    }
}

impl EndlessDecoder {
    fn mix(&mut self) -> Option<f32> {
        let heard = self.heard.0.load(Ordering::Relaxed).max(1);
        let samples = self.layers.iter_mut().enumerate().map(|(index, layer)| {
            layer.volume = (layer.volume + if index < heard { 1.0 } else { -1.0 } / FADE_SAMPLES)
                .clamp(0.0, 1.0);
            Some(layer.round.next()? * layer.volume)
        });
        samples.sum()
    }
}

impl Iterator for EndlessDecoder {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        // The decoder pads each file's end differently, so all start again when the first runs out.
        self.mix().or_else(|| {
            self.layers
                .iter_mut()
                .for_each(|layer| layer.round = layer.file.decoder());
            self.mix()
        })
    }
}

impl Source for EndlessDecoder {
    /// A change of tempo is a change of sample rate, which is looked at only between two spans.
    fn current_span_len(&self) -> Option<usize> {
        Some(2048)
    }

    fn channels(&self) -> ChannelCount {
        self.layers[0].round.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.layers[0].round.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
