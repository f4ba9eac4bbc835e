//! The mirror, which copies the duck's moves with left and right swapped.

use bevy::prelude::*;
use serde::Serialize;

use super::steering::{SteeredEnemy, level_has_enemy};
use crate::{
    games::duckman::{
        components::{DuckState, EnemyKind},
        maze::{Maze, MoverKind},
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::PartSystems,
        },
        rules::RoundParams,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::{direction::Direction, movement::Stopped},
    },
};

pub(crate) fn plugin(app: &mut App) {
    if level_has_enemy(app, EnemyKind::Mirror) {
        app.add_systems(FixedUpdate, steer_mirrors.in_set(PartSystems::SteerMirrors));
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<MirrorAi>();
}

/// Marks a mirror, and holds the direction that it is trying to go in, if its duck is moving.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct MirrorAi(pub Option<Direction>);

/// Returns the direction in which a mirror goes when the duck goes in `direction`.
pub(crate) fn mirrored(direction: Direction) -> Direction {
    if direction.is_vertical() {
        direction
    } else {
        direction.opposite()
    }
}

fn steer_mirrors(
    maze: Res<Maze>,
    params: Res<RoundParams>,
    ducks: Query<(&Seat, &DuckState, &Direction, &Stopped)>,
    mut mirrors: Query<(&mut MirrorAi, SteeredEnemy)>,
    mut events: MessageWriter<PartEvent>,
) {
    // In a party, mirrors copy the first duck that is in play.
    let wanted = ducks
        .iter()
        .filter(|(_, state, ..)| !state.is_egg())
        .min_by_key(|&(&seat, ..)| seat)
        .and_then(|(.., &facing, stopped)| (!stopped.0).then(|| mirrored(facing)));
    for (mut mirror, mut enemy) in &mut mirrors {
        if wanted.is_some() && mirror.0 != wanted {
            events.write(PartEventKind::MirrorMoved.at(*enemy.position));
        }
        mirror.0 = wanted;
        enemy.desired.0 = wanted.unwrap_or(*enemy.facing);
        let upcoming = maze.upcoming_tile(*enemy.position, *enemy.facing);
        if wanted.is_some_and(|direction| maze.can_step(upcoming, direction, MoverKind::Enemy)) {
            enemy.speed.0 = params.duck_speed;
        } else if enemy.is_at_centre() {
            enemy.stand_still();
        } else {
            // The mirror finishes its step, so that it never rests between two tiles.
            enemy.walk(params.duck_speed);
        }
    }
}
