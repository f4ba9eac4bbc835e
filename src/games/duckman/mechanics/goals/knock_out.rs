//! The goal `KnockOut`: eat or knock out a number of enemies, which keep coming back.

use bevy::prelude::*;

use crate::games::duckman::{
    level::goal::Objective,
    mechanics::part::{PartSystems, any_maze},
    messages::EnemyEaten,
    objective::ObjectiveCounter,
};

pub(crate) fn plugin(app: &mut App) {
    if any_maze(app, |maze| {
        matches!(maze.goal, Some(Objective::KnockOut(_)))
    }) {
        app.add_systems(
            FixedUpdate,
            count_knockouts.in_set(PartSystems::KnockOutGoal),
        );
    }
}

fn count_knockouts(mut enemy_eaten: MessageReader<EnemyEaten>, mut counter: ObjectiveCounter) {
    for _ in enemy_eaten.read() {
        if matches!(counter.objective(), Objective::KnockOut(_)) {
            counter.advance();
        }
    }
}
