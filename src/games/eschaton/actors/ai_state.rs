//! What a creature keeps in mind from one turn to the next.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AiState {
    pub mood: AiMode,
    /// Whoever last attacked it. A snapshot stores this in its own way.
    #[serde(skip)]
    #[entities]
    pub grudge: Option<Entity>,
    /// Where it last saw its foe, or heard a noise, or means to stroll to.
    pub goal: Option<IVec2>,
    /// Whether the player has ever seen it.
    pub is_met: bool,
    /// Whether it keeps to its place in a set piece, and minds nobody outside it. That ends once it is stirred.
    pub is_keeper: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum AiMode {
    Asleep,
    #[default]
    Wandering,
    Foraging,
    Searching,
    Hunting,
    Fleeing,
}

impl AiMode {
    pub(crate) fn is_idle(self) -> bool {
        matches!(self, Self::Asleep | Self::Wandering)
    }
}

impl AiState {
    pub(crate) fn with_mode(self, mood: AiMode, goal: Option<IVec2>) -> Self {
        Self {
            mood,
            goal,
            is_keeper: self.is_keeper && mood.is_idle(),
            ..self
        }
    }
}
