//! The goal `Survive`: stay free for a number of seconds.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        level::goal::Objective,
        maze::Maze,
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::{PartSystems, any_maze},
        },
        objective::ObjectiveCounter,
    },
    grid::sim::{state_registry::StateRegistry, tick::TICKS_PER_SECOND},
};

pub(crate) fn plugin(app: &mut App) {
    if any_maze(app, |maze| matches!(maze.goal, Some(Objective::Survive(_)))) {
        app.add_systems(FixedUpdate, count_seconds.in_set(PartSystems::SurviveGoal));
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.resource::<TicksSurvived>();
}

/// The ticks that have been played in this maze since it started or restarted.
#[derive(Resource, Clone, Default, Serialize)]
struct TicksSurvived(u32);

pub(crate) fn start_round(world: &mut World) {
    world.insert_resource(TicksSurvived::default());
}

fn count_seconds(
    maze: Res<Maze>,
    survived: Option<ResMut<TicksSurvived>>,
    mut counter: ObjectiveCounter,
    mut events: MessageWriter<PartEvent>,
) {
    let (Objective::Survive(_), Some(mut survived)) = (counter.objective(), survived) else {
        return;
    };
    survived.0 += 1;
    if survived.0.is_multiple_of(TICKS_PER_SECOND) {
        counter.advance();
        events.write(PartEventKind::SecondSurvived.on_tile(maze.duck_starts[0]));
    }
}
