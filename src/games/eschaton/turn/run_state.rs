//! How far a run has come, and who is due next in it.

use std::collections::BTreeMap;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    actors::action::ActorAction,
    content::{Content, KindId, Zone},
};

/// The time between two strokes of the clock, and between two actions at a speed of 100.
pub(crate) const TURN_TIME: u16 = 100;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunState {
    /// Which zone, counting from 1.
    pub depth: u8,
    /// The depths that were reached by the other way down.
    pub detours: Vec<u8>,
    /// How often the clock has struck, and how often the player has acted.
    pub turns: u32,
    pub moves: u32,
    /// Turns until a possession ends.
    pub trance: u8,
    /// How many mutations wait to be chosen, and how many a dose has brought in this zone.
    pub mutations_owed: u8,
    pub mutations_here: u8,
    /// How many of each kind the player has killed.
    pub kills: BTreeMap<KindId, u16>,
    /// Why the run is over.
    pub cause: Option<String>,
}

impl RunState {
    pub(crate) fn zone<'a>(&self, content: &'a Content) -> &'a Zone {
        content.zone(self.depth, self.detours.contains(&self.depth))
    }

    /// The zones so far, this one last.
    pub(crate) fn route<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Zone> {
        (1..=self.depth).map(|depth| content.zone(depth, self.detours.contains(&depth)))
    }

    pub(crate) fn is_in_last_zone(&self, content: &Content) -> bool {
        usize::from(self.depth) == content.zones.len()
    }
}

#[derive(Clone, Copy, PartialEq, MapEntities)]
pub(crate) enum TurnTaker {
    /// The dead stay in the queue until they reach its head.
    Actor(#[entities] Entity),
    Clock,
}

/// What this tick's key has come to, if it is an action.
#[derive(Resource, Default)]
pub(crate) struct ChosenAction(pub Option<ActorAction>);

/// The action that is being carried out, for the one rule that runs for it.
#[derive(Resource, Clone, Copy)]
pub(crate) struct CurrentAction {
    pub actor: Entity,
    pub action: ActorAction,
}

impl Default for CurrentAction {
    fn default() -> Self {
        Self {
            actor: Entity::PLACEHOLDER,
            action: ActorAction::Wait,
        }
    }
}
