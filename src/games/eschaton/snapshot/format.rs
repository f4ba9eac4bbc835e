//! The structure of a snapshot. The serde names here, and in the types used here, must
//! never change.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    actors::{ai_state::AiState, body::ActorBody},
    content::KindId,
    items::inventory::Inventory,
    player::{message_log::MessageLog, prompt_state::PromptState},
    turn::run_state::RunState,
    zone::{
        object::{GameObject, HarmOrigin},
        plan::Landmarks,
    },
};

/// Version 3 adds the origins of fires, poisonings and doses.
pub(super) const SNAPSHOT_VERSION: u32 = 3;

/// A whole run. Entity ids are not stable, so an actor is referred to by its index in `queue`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedRun {
    pub version: u32,
    pub run: RunState,
    pub is_won: bool,
    pub size: IVec2,
    /// The terrain of each cell, in reading order.
    #[serde(rename = "ground")]
    pub terrain: Vec<KindId>,
    /// The terrain that the player remembers in each cell, in reading order.
    pub remembered: Vec<Option<KindId>>,
    pub remembered_items: Vec<(IVec2, KindId)>,
    /// The cells of the remembered items that the player has stood on.
    pub visited: Vec<IVec2>,
    /// The items and fires on the map, with each pile listed from the bottom up.
    #[serde(rename = "lying")]
    pub objects: Vec<(IVec2, GameObject)>,
    /// Where the fire in each burning cell came from.
    pub fire_origins: Vec<(IVec2, HarmOrigin)>,
    pub landmarks: Landmarks,
    /// The turn queue in order, with each entry's delay. `None` stands for the clock.
    pub queue: Vec<(u16, Option<SavedActor>)>,
    pub hero: usize,
    pub controlled: usize,
    #[serde(rename = "asking")]
    pub prompt: PromptState,
    #[serde(rename = "journal")]
    pub log: MessageLog,
}

/// The components of one actor.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedActor {
    pub at: IVec2,
    pub kind: KindId,
    pub body: ActorBody,
    #[serde(rename = "pack")]
    pub inventory: Inventory,
    #[serde(rename = "mind")]
    pub ai: AiState,
    /// The actor in `AiState::grudge`, as an index into the queue.
    pub grudge: Option<usize>,
}
