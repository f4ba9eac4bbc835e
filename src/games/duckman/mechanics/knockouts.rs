//! Knockouts: any device can take an enemy out of the maze, and the ducks score for it.

use bevy::prelude::*;

use super::part::PartSystems;
use crate::{
    games::duckman::scoring::EnemyScorer,
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::position::Position,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Knockouts>().add_systems(
        FixedUpdate,
        knock_out_enemies.in_set(PartSystems::KnockOutEnemies),
    );
}

pub(super) fn register_state(registry: &mut StateRegistry) {
    registry.cache::<Knockouts>();
}

/// The enemies to knock out on this tick. The list is empty between ticks.
#[derive(Resource, Default)]
pub(super) struct Knockouts(Vec<(usize, Entity, Seat)>);

impl Knockouts {
    /// Adds the enemy with this index and entity. The duck in `seat` gets the points.
    pub(super) fn add(&mut self, index: usize, enemy: Entity, seat: Seat) {
        self.0.push((index, enemy, seat));
    }
}

/// Scores and removes the enemies before they can catch a duck. `respawn.rs` brings them back.
fn knock_out_enemies(
    mut commands: Commands,
    mut knockouts: ResMut<Knockouts>,
    mut scorer: EnemyScorer,
    positions: Query<&Position>,
) {
    // Sorting keeps query order out of the result, and finds an enemy that was hit twice.
    knockouts.0.sort_by_key(|&(index, _, seat)| (index, seat));
    knockouts.0.dedup_by_key(|&mut (index, ..)| index);
    for (_, enemy, seat) in knockouts.0.drain(..) {
        if let Ok(&position) = positions.get(enemy) {
            scorer.score_enemy(enemy, position, seat);
            commands.entity(enemy).despawn();
        }
    }
}
