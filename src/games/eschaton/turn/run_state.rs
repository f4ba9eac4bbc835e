//! The progress of a run, and the resources that say who acts next and with which action.

use std::collections::BTreeMap;

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    actors::action::ActorAction,
    content::{Content, KindId, Zone},
};

/// The length of a turn in the turn queue's units. An action at speed 100 takes this long.
pub(crate) const TURN_TIME: u16 = 100;

/// The state that lasts from one zone to the next, apart from the hero's components.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RunState {
    /// The number of the current zone, counting from 1.
    pub depth: u8,
    /// The depths at which the player chose the alternative zone.
    #[serde(rename = "detours")]
    pub other_way_depths: Vec<u8>,
    /// The number of times that the clock has run.
    pub turns: u32,
    /// The number of actions that the player has taken.
    pub moves: u32,
    /// The number of turns until the current possession ends.
    #[serde(rename = "trance")]
    pub possession_turns: u8,
    /// The number of mutations that the hero has yet to choose.
    #[serde(rename = "mutations_owed")]
    pub pending_mutations: u8,
    /// The number of mutations that radiation has given the hero in this zone.
    #[serde(rename = "mutations_here")]
    pub mutations_in_zone: u8,
    /// The number of creatures of each kind that the player has killed.
    pub kills: BTreeMap<KindId, u16>,
    /// Why the run ended, once it has.
    #[serde(rename = "cause")]
    pub end_cause: Option<String>,
}

impl RunState {
    /// Returns the current zone.
    pub(crate) fn zone<'a>(&self, content: &'a Content) -> &'a Zone {
        self.zone_at(self.depth, content)
    }

    /// Returns the zones that the hero has entered, in order.
    pub(crate) fn route<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Zone> {
        (1..=self.depth).map(|depth| self.zone_at(depth, content))
    }

    fn zone_at<'a>(&self, depth: u8, content: &'a Content) -> &'a Zone {
        content.zone(depth, self.other_way_depths.contains(&depth))
    }

    pub(crate) fn is_in_last_zone(&self, content: &Content) -> bool {
        usize::from(self.depth) == content.zones.len()
    }
}

/// An entry in the turn queue.
#[derive(Clone, Copy, PartialEq, MapEntities, Serialize)]
pub(crate) enum TurnTaker {
    /// A dead actor stays in the queue until it reaches the front.
    Actor(#[entities] Entity),
    Clock,
}

/// The action that the player chose with this tick's key, if the key chose one.
#[derive(Resource, Default)]
pub(crate) struct ChosenAction(pub Option<ActorAction>);

/// The action that the running schedule must carry out.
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
