//! The summary of a run that its ending shows.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    grammar::counted,
    message_log::{LogEntry, MessageLog},
};
use crate::games::eschaton::{
    actors::actor::{Actor, PlayerControl},
    content::KindId,
    turn::run_state::RunState,
    zone::object::GameObject,
};

const NOTABLE_KILLS: usize = 3;
const LAST_LINES: usize = 4;

/// The highlights of a run. The field names are keys in `sim`'s JSON.
#[derive(Serialize)]
pub(crate) struct RunStory {
    pub route: Vec<String>,
    /// The hero's mutations, even if the run ended during a possession.
    pub mutations: Vec<String>,
    pub kills: u32,
    /// The toughest kinds that the player killed, such as "two wardens".
    pub notable_kills: Vec<String>,
    pub last_lines: Vec<String>,
}

impl RunStory {
    pub(crate) fn of(world: &World) -> Self {
        let hero = Actor::find(world, world.resource::<PlayerControl>().hero)
            .expect("the hero is never despawned");
        let content = hero.content;
        let run = world.resource::<RunState>();
        let log = world.resource::<MessageLog>();
        let health_of = |kind: KindId| {
            content[kind]
                .creature
                .as_ref()
                .map_or(0, |creature| creature.modifiers.health)
        };
        let mut kills: Vec<(&KindId, &u16)> = run.kills.iter().collect();
        kills.sort_by_key(|&(&kind, _)| Reverse(health_of(kind)));
        Self {
            route: run.route(content).map(|zone| zone.name.clone()).collect(),
            mutations: hero
                .body
                .mutations(content)
                .map(|mutation| mutation.name.clone())
                .collect(),
            kills: run.kills.values().map(|&count| u32::from(count)).sum(),
            notable_kills: kills
                .iter()
                .take(NOTABLE_KILLS)
                .map(|&(&kind, &count)| counted(GameObject::of_kind(kind), count.into(), content))
                .collect(),
            last_lines: log
                .last_entries(LAST_LINES)
                .map(LogEntry::text_with_count)
                .collect(),
        }
    }
}
