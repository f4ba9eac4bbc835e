//! The goal `Rescue`: bring every duckling to a nest.

use bevy::prelude::*;

use crate::games::duckman::{
    level::goal::Objective,
    mechanics::{
        events::{PartEvent, PartEventKind},
        part::{PartSystems, any_maze},
    },
    objective::ObjectiveCounter,
};

pub(crate) fn plugin(app: &mut App) {
    if any_maze(app, |maze| maze.goal == Some(Objective::Rescue)) {
        app.add_systems(FixedUpdate, count_rescues.in_set(PartSystems::RescueGoal));
    }
}

fn count_rescues(mut events: MessageReader<PartEvent>, mut counter: ObjectiveCounter) {
    for event in events.read() {
        if event.kind == PartEventKind::DucklingHome && counter.objective() == Objective::Rescue {
            counter.advance();
        }
    }
}
