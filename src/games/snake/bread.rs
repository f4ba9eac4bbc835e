//! What follows a meal: points, more speed and a new piece of bread.

use bevy::prelude::*;

use super::{
    components::{Bread, BreadEaten, Snake},
    pond::Pond,
    speeds::SnakeSpeeds,
};
use crate::grid::{
    sim::{
        options::Options,
        seats::Standings,
        tick::{Score, Status, TickSystems},
    },
    space::{movement::Speed, position::Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (reward_meals, replace_eaten_bread)
            .chain()
            .run_if(on_message::<BreadEaten>)
            .in_set(TickSystems::Score),
    );
}

/// Awards the points for each meal, and speeds the snakes up.
fn reward_meals(
    mut meals: MessageReader<BreadEaten>,
    speeds: Res<SnakeSpeeds>,
    options: Res<Options>,
    mut snakes: Query<&mut Speed, With<Snake>>,
    mut score: ResMut<Score>,
    mut standings: ResMut<Standings>,
) {
    let difficulty = options.difficulty();
    for meal in meals.read() {
        score.0 += u64::from(difficulty);
        standings.scores[meal.seat.0] += u64::from(difficulty);
        // Every snake speeds up, whoever ate, so that they all keep moving on the same ticks.
        for mut speed in &mut snakes {
            speed.0 = speeds.after_meal(speed.0, difficulty);
        }
    }
}

/// Moves eaten bread to a random free cell. A single player wins when no free cell is left.
pub(super) fn replace_eaten_bread(
    mut commands: Commands,
    mut pond: ResMut<Pond>,
    mut status: ResMut<Status>,
    options: Res<Options>,
    bread: Single<(Entity, &mut Tile), With<Bread>>,
) {
    let (entity, mut tile) = bread.into_inner();
    match pond.random_free_cell() {
        Some(free_cell) => tile.0 = free_cell,
        None => {
            commands.entity(entity).despawn();
            if !options.is_party() {
                *status = Status::Won;
            }
        }
    }
}
