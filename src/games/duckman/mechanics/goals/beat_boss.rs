//! The goal `Boss`: hit the maze's boss as often as its rules ask for.

use bevy::prelude::*;

use crate::games::duckman::{
    mechanics::{
        events::{PartEvent, PartEventKind},
        part::{PartSystems, any_maze},
    },
    objective::ObjectiveCounter,
};

pub(crate) fn plugin(app: &mut App) {
    if any_maze(app, |maze| maze.boss.is_some()) {
        app.add_systems(FixedUpdate, count_hits.in_set(PartSystems::BossGoal));
    }
}

/// A maze with a boss can have no other goal, so every hit counts.
fn count_hits(mut events: MessageReader<PartEvent>, mut counter: ObjectiveCounter) {
    for event in events.read() {
        if event.kind == PartEventKind::BossHit {
            counter.advance();
        }
    }
}
