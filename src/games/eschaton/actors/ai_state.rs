//! What a creature's AI remembers from one turn to the next.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The state of a creature's AI.
#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AiState {
    #[serde(rename = "mood")]
    pub mode: AiMode,
    /// The actor that last attacked this creature. A snapshot stores it as a position in the queue.
    #[serde(skip)]
    #[entities]
    pub grudge: Option<Entity>,
    /// The cell where the creature last saw its enemy or heard a noise, or is wandering to.
    pub goal: Option<IVec2>,
    /// Whether the player has ever seen this creature.
    #[serde(rename = "is_met")]
    pub has_been_seen: bool,
    /// Whether the creature stays at its post in a set piece, and ignores actors outside it.
    #[serde(rename = "is_keeper")]
    pub is_guarding: bool,
}

/// What a creature is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum AiMode {
    Asleep,
    #[default]
    Wandering,
    /// Going for food or an item.
    Foraging,
    /// Going to where it last saw an enemy or heard a noise.
    Searching,
    Hunting,
    Fleeing,
}

impl AiMode {
    /// Returns whether the creature is off its guard, and so can be ambushed.
    pub(crate) fn is_idle(self) -> bool {
        matches!(self, Self::Asleep | Self::Wandering)
    }
}

impl AiState {
    /// Returns whether the creature is asleep or on guard, and so stays put until it is disturbed.
    pub(crate) fn is_undisturbed(&self) -> bool {
        self.mode == AiMode::Asleep || self.is_guarding
    }

    /// Returns this state with a new mode and goal. A guard that stops being idle
    /// leaves its post for good.
    pub(crate) fn with_mode(self, mode: AiMode, goal: Option<IVec2>) -> Self {
        Self {
            mode,
            goal,
            is_guarding: self.is_guarding && mode.is_idle(),
            ..self
        }
    }
}
