//! The goal `Catch`: catch every thief. A thief that is caught does not come back.

use bevy::prelude::*;

use crate::games::duckman::{
    components::EnemyKind,
    level::goal::Objective,
    maze::Maze,
    mechanics::part::{PartSystems, any_maze},
    messages::EnemyEaten,
    objective::ObjectiveCounter,
    resources::EnemyOrder,
};

pub(crate) fn plugin(app: &mut App) {
    if any_maze(app, |maze| maze.goal == Some(Objective::CatchThieves)) {
        app.add_systems(FixedUpdate, count_thieves.in_set(PartSystems::CatchGoal));
    }
}

/// Counts a thief however it was knocked out, so that a block or a whirlpool cannot lose one.
fn count_thieves(
    mut enemy_eaten: MessageReader<EnemyEaten>,
    maze: Res<Maze>,
    enemy_order: Res<EnemyOrder>,
    mut counter: ObjectiveCounter,
) {
    for eaten in enemy_eaten.read() {
        if counter.objective() == Objective::CatchThieves
            && let Some(index) = enemy_order.index_of(eaten.enemy)
            && maze.enemies[index].0 == EnemyKind::Thief
        {
            counter.advance();
        }
    }
}
