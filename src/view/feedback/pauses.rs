//! Pauses for effect, such as a countdown or a hit-stop. They only delay ticks, so no replay
//! contains them.

use bevy::prelude::*;

/// What the player sees during an [`EffectPause`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PauseKind {
    /// A countdown before play starts.
    Countdown,
    /// A brief freeze that gives weight to a hit.
    HitStop,
    /// The events of one turn, shown in order.
    TurnAnimation,
    /// The player's death, at this position in tiles.
    Death(Vec2),
    Victory,
    /// The statistics of a round that has been cleared.
    RoundSummary,
    /// A short scene between two rounds.
    Interlude,
}

impl PauseKind {
    /// Returns whether a scene covers the map during the pause. The player may skip such a scene.
    pub(in crate::view) fn is_cutscene(self) -> bool {
        matches!(self, Self::RoundSummary | Self::Interlude)
    }
}

/// A pause that delays the next tick while an effect plays.
#[derive(Clone, Copy)]
pub(crate) struct EffectPause {
    pub kind: PauseKind,
    /// The length of the pause, in seconds.
    duration: f32,
    /// The time since the pause began, in seconds.
    pub elapsed: f32,
    /// Whether the music stops, to leave room for a jingle or for silence.
    pub stops_music: bool,
}

impl EffectPause {
    pub(super) fn new(kind: PauseKind, duration: f32) -> Self {
        let keeps_music = matches!(
            kind,
            PauseKind::Countdown | PauseKind::HitStop | PauseKind::TurnAnimation
        );
        Self {
            kind,
            duration,
            elapsed: 0.0,
            stops_music: !keeps_music,
        }
    }

    /// Returns how much of the pause has passed, from 0 to just under 1. The result never reaches
    /// 1, so multiplying it by a number of animation frames always gives a valid frame.
    pub(crate) fn progress(self) -> f32 {
        (self.elapsed / self.duration).min(0.9999)
    }

    pub(super) fn seconds_left(self) -> f32 {
        self.duration - self.elapsed
    }

    pub(super) fn is_finished(self) -> bool {
        self.elapsed >= self.duration
    }
}
