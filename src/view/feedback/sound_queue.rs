//! The sounds that a skin has asked for and that have not been played yet.

use std::ops::Deref;

use crate::view::{assets::Sound, audio::sound_effects::PitchedSound};

/// Sounds that wait to be played. The queue dereferences to the sounds that are ready now.
#[derive(Default)]
pub(crate) struct SoundQueue {
    ready: Vec<PitchedSound>,
    /// Each delayed sound comes with the time at which it becomes ready.
    delayed: Vec<(f32, PitchedSound)>,
}

impl SoundQueue {
    /// Queues a [`Sound`] at its normal pitch, or a [`PitchedSound`].
    pub(crate) fn push(&mut self, sound: impl Into<PitchedSound>) {
        self.ready.push(sound.into());
    }

    /// Removes and returns the sounds that are ready to play.
    pub(crate) fn take_ready(&mut self) -> impl Iterator<Item = PitchedSound> {
        self.ready.drain(..)
    }

    pub(super) fn clear_ready(&mut self) {
        self.ready.clear();
    }

    /// Delays the ready sounds from index `first` onwards until `due_time`.
    pub(super) fn delay_from(&mut self, first: usize, due_time: f32) {
        let sounds = self.ready.drain(first..);
        self.delayed.extend(sounds.map(|sound| (due_time, sound)));
    }

    /// Makes ready each delayed sound whose time has come.
    pub(super) fn release_due(&mut self, now: f32) {
        let due = self
            .delayed
            .extract_if(.., |(due_time, _)| *due_time <= now);
        self.ready.extend(due.map(|(_, sound)| sound));
    }

    pub(super) fn has_delayed(&self) -> bool {
        !self.delayed.is_empty()
    }

    pub(super) fn cancel_delayed(&mut self) {
        self.delayed.clear();
    }
}

impl Deref for SoundQueue {
    type Target = [PitchedSound];

    fn deref(&self) -> &Self::Target {
        &self.ready
    }
}

impl Extend<Sound> for SoundQueue {
    fn extend<I: IntoIterator<Item = Sound>>(&mut self, sounds: I) {
        self.ready
            .extend(sounds.into_iter().map(PitchedSound::from));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delayed_sound_waits_until_it_is_due_and_keeps_its_pitch() {
        let mut queue = SoundQueue::default();
        queue.push(Sound::Egg);
        queue.push(PitchedSound(Sound::Wake, 7));
        queue.delay_from(1, 2.0);

        queue.release_due(1.9);
        assert_eq!(*queue, [PitchedSound(Sound::Egg, 0)]);
        queue.clear_ready();
        queue.release_due(2.0);
        assert_eq!(*queue, [PitchedSound(Sound::Wake, 7)]);
        assert!(!queue.has_delayed());
    }
}
