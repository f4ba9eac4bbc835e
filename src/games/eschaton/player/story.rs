//! The story of a run, for its ending.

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
};

const NOTABLE_KILLS: usize = 3;
const LAST_LINES: usize = 4;

#[derive(Serialize)]
pub(crate) struct RunStory {
    pub route: Vec<String>,
    /// The hero's own, whatever body she is in.
    pub mutations: Vec<String>,
    pub kills: u32,
    /// The toughest kinds that she killed: "a warden (x2)".
    pub notable_kills: Vec<String>,
    pub last_lines: Vec<String>,
}

pub(crate) fn story(world: &World) -> RunStory {
    let hero = Actor::find(world, world.resource::<PlayerControl>().hero)
        .expect("the hero is never despawned");
    let (run, log, content) = (
        world.resource::<RunState>(),
        &world.resource::<MessageLog>().log,
        hero.content,
    );
    let toughness = |kind: KindId| {
        content[kind]
            .creature
            .as_ref()
            .map_or(0, |creature| creature.gifts.health)
    };
    let mut kills: Vec<(&KindId, &u16)> = run.kills.iter().collect();
    kills.sort_by_key(|&(&kind, _)| Reverse(toughness(kind)));
    RunStory {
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
            .map(|&(&kind, &count)| counted(&content[kind].name, count.into()))
            .collect(),
        last_lines: log
            .iter()
            .skip(log.len().saturating_sub(LAST_LINES))
            .map(LogEntry::text_with_count)
            .collect(),
    }
}
