//! The sleeper, which wakes when a duck comes near, outruns it for a while, and goes back to bed.

use bevy::prelude::*;
use serde::Serialize;

use super::steering::{SteeredEnemy, level_has_enemy};
use crate::{
    games::duckman::{
        ai::{nearest_duck::NearestDuck, routes::RouteCache},
        components::EnemyKind,
        maze::{Maze, MoverKind},
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::PartSystems,
        },
        rules::{RoundParams, scaled_speed},
    },
    grid::{sim::state_registry::StateRegistry, space::paths::UNREACHABLE},
};

/// A duck wakes a sleeper when their distances along both axes add up to less than this.
/// A duck in the next corridor, behind a wall, is just too far away.
pub(crate) const WAKE_RANGE: u32 = 190;

/// How long a sleeper takes to wake, which is the duck's head start.
pub(crate) const WAKE_TICKS: u16 = 21;
pub(crate) const CHASE_TICKS: u16 = 150;

pub(crate) fn plugin(app: &mut App) {
    if level_has_enemy(app, EnemyKind::Sleeper) {
        app.add_systems(
            FixedUpdate,
            steer_sleepers.in_set(PartSystems::SteerSleepers),
        );
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<SleeperAi>();
}

/// What a sleeper is doing. Each number counts down the ticks that are left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum SleeperAi {
    Asleep,
    Waking(u16),
    Chasing(u16),
    GoingHome,
}

/// Returns the speed of a chasing sleeper, which is a third above the duck's.
pub(crate) fn chase_speed(params: &RoundParams) -> i32 {
    scaled_speed(params.duck_speed, 133)
}

fn steer_sleepers(
    maze: Res<Maze>,
    params: Res<RoundParams>,
    nearest_duck: NearestDuck,
    mut routes: ResMut<RouteCache>,
    mut sleepers: Query<(&mut SleeperAi, SteeredEnemy)>,
    mut events: MessageWriter<PartEvent>,
) {
    for (mut sleeper, mut enemy) in &mut sleepers {
        let position = *enemy.position;
        let Some((duck, _)) = nearest_duck.to(position) else {
            continue;
        };
        let is_duck_near = duck.point().manhattan_distance(position.point()) < WAKE_RANGE;
        let is_home = enemy.is_at_centre() && position.tile() == enemy.enemy.home;
        *sleeper = match *sleeper {
            SleeperAi::Asleep if is_duck_near && enemy.edible.0 == 0 => {
                events.write(PartEventKind::SleeperWoken.at(position));
                SleeperAi::Waking(WAKE_TICKS)
            }
            SleeperAi::Waking(0) => SleeperAi::Chasing(CHASE_TICKS),
            SleeperAi::Waking(ticks) => SleeperAi::Waking(ticks - 1),
            SleeperAi::Chasing(ticks) if ticks > 0 && enemy.edible.0 == 0 => {
                SleeperAi::Chasing(ticks - 1)
            }
            SleeperAi::Chasing(_) => SleeperAi::GoingHome,
            SleeperAi::GoingHome if is_home => SleeperAi::Asleep,
            unchanged => unchanged,
        };

        let (target, speed) = match *sleeper {
            SleeperAi::Asleep | SleeperAi::Waking(_) => {
                enemy.stand_still();
                continue;
            }
            SleeperAi::Chasing(_) => (duck.tile(), chase_speed(&params)),
            SleeperAi::GoingHome => (enemy.enemy.home, params.enemy_speed * 2 / 3),
        };
        if enemy.is_at_centre() {
            let distances = routes.distances_for(&maze, target, MoverKind::Enemy);
            if distances[position.tile()] == UNREACHABLE {
                // A sleeper that is shut out keeps moving, so that it never blocks a corridor.
                enemy.turn_at_random(&maze);
            } else {
                enemy.turn_to_best_exit(&maze, |tile| distances[tile].into());
            }
        }
        enemy.walk(speed);
    }
}
