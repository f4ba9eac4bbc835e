//! The thief, which carries keys and ducklings off to its den, and flees from the ducks.
//!
//! A thief is harmless, and slips through shut doors. A duck that touches it knocks it out.

use bevy::prelude::*;
use serde::Serialize;

use super::steering::{SteeredEnemy, level_has_enemy};
use crate::{
    games::duckman::{
        ai::{nearest_duck::NearestDuck, routes::RouteCache},
        components::{Enemy, EnemyKind},
        contact::are_touching,
        level::part_tiles,
        maze::{Maze, MazeTerrain, MoverKind},
        mechanics::{
            events::{PartEvent, PartEventKind},
            knockouts::Knockouts,
            loot::{Loot, LootHolder},
            part::PartSystems,
        },
        resources::{ActivePlayers, EnemyOrder},
        rules::{RoundParams, scaled_speed},
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::{movement::Speed, paths::UNREACHABLE, position::Position},
    },
};

/// A thief flees from a duck that is at most this many steps away.
const FLEE_STEPS: u32 = 4;

/// A thief's speeds as percentages of the duck's. Both let the duck catch up.
const SPEED_PERCENT: i64 = 87;
const LADEN_SPEED_PERCENT: i64 = 67;

pub(crate) fn plugin(app: &mut App) {
    if level_has_enemy(app, EnemyKind::Thief) {
        app.add_systems(
            FixedUpdate,
            (
                steer_thieves.in_set(PartSystems::SteerThieves),
                (catch_thieves, carry_loot)
                    .chain()
                    .in_set(PartSystems::CarryLoot),
            ),
        );
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Thief>();
}

/// What a thief is doing. Its den is its home tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Thief {
    /// There is nothing left to steal.
    Prowling,
    /// The thief is going for the loot on this tile.
    Fetching(IVec2),
    /// The thief is taking its loot to its den.
    Returning,
    Fleeing,
}

/// Returns whether a thief would take `loot` from `tile`. Thieves leave each other's dens alone.
fn is_worth_stealing(maze: &Maze, loot: &Loot, tile: IVec2) -> bool {
    loot.is_loose() && !maze.enemies.contains(&(EnemyKind::Thief, tile))
}

fn steer_thieves(
    maze: Res<Maze>,
    params: Res<RoundParams>,
    nearest_duck: NearestDuck,
    mut routes: ResMut<RouteCache>,
    loot: Query<(&Loot, &Position)>,
    mut thieves: Query<(&mut Thief, SteeredEnemy)>,
) {
    for (mut thief, mut enemy) in &mut thieves {
        let holder = LootHolder::Thief(enemy.enemy.index);
        let is_laden = loot.iter().any(|(item, _)| item.holder == holder);
        let percent = if is_laden {
            LADEN_SPEED_PERCENT
        } else {
            SPEED_PERCENT
        };
        enemy.walk(scaled_speed(params.duck_speed, percent));
        let Some((duck, _)) = nearest_duck
            .to(*enemy.position)
            .filter(|_| enemy.is_at_centre())
        else {
            continue;
        };

        let tile = enemy.position.tile();
        let mut steps_to = |target| routes.distances_for(&maze, target, MoverKind::Thief)[tile];
        // The cheap test comes first, because a route to the duck is seldom in the cache.
        let is_duck_near = tile.manhattan_distance(duck.tile()) <= FLEE_STEPS
            && steps_to(duck.tile()) <= FLEE_STEPS;
        *thief = if is_duck_near {
            Thief::Fleeing
        } else if is_laden {
            Thief::Returning
        } else {
            let wanted = loot
                .iter()
                .filter(|(item, at)| is_worth_stealing(&maze, item, at.tile()));
            choose_loot(
                &maze,
                tile,
                *thief,
                wanted.map(|(_, at)| at.tile()).collect(),
            )
        };

        let (target, sign) = match *thief {
            Thief::Prowling => {
                enemy.turn_at_random(&maze);
                continue;
            }
            Thief::Fetching(target) => (target, 1),
            Thief::Returning => (enemy.enemy.home, 1),
            Thief::Fleeing => (duck.tile(), -1),
        };
        let distances = routes.distances_for(&maze, target, MoverKind::Thief);
        enemy.turn_to_best_exit(&maze, |tile| sign * i64::from(distances[tile]));
    }
}

/// Returns the plan of a thief on `tile` with empty hands: the loot that it was already fetching,
/// or else the nearest of the tiles in `loot`.
fn choose_loot(maze: &Maze, tile: IVec2, plan: Thief, loot: Vec<IVec2>) -> Thief {
    if matches!(plan, Thief::Fetching(target) if loot.contains(&target)) {
        return plan;
    }
    if loot.is_empty() {
        return Thief::Prowling;
    }
    let distances = maze.distances_from([tile], MoverKind::Thief);
    loot.into_iter()
        .filter(|&target| distances[target] != UNREACHABLE)
        .min_by_key(|&target| (distances[target], target.to_array()))
        .map_or(Thief::Prowling, Thief::Fetching)
}

fn catch_thieves(
    maze: Res<Maze>,
    active_players: Res<ActivePlayers>,
    ducks: Query<(&Position, &Seat)>,
    thieves: Query<(Entity, &Enemy, &Position), With<Thief>>,
    mut knockouts: ResMut<Knockouts>,
    mut events: MessageWriter<PartEvent>,
) {
    for (entity, enemy, &position) in &thieves {
        let mut ducks = ducks.iter_many(&active_players.0);
        if let Some((_, &seat)) = ducks.find(|&(&duck, _)| are_touching(&maze, duck, position)) {
            knockouts.add(enemy.index, entity, seat);
            events.write(PartEventKind::ThiefCaught.at(position));
        }
    }
}

/// Lets thieves pick loot up, carry it and put it down.
fn carry_loot(
    maze: Res<Maze>,
    enemy_order: Res<EnemyOrder>,
    thieves: Query<(&Enemy, &Position), (With<Thief>, With<Speed>)>,
    mut loot: Query<(&mut Loot, &mut Position), Without<Speed>>,
    mut events: MessageWriter<PartEvent>,
) {
    for (mut item, mut position) in &mut loot {
        let LootHolder::Thief(index) = item.holder else {
            continue;
        };
        match thieves.iter().find(|(enemy, _)| enemy.index == index) {
            Some((enemy, &carrier)) => {
                *position = carrier;
                if carrier == Position::centre_of(enemy.home) {
                    item.holder = LootHolder::Nobody;
                    events.write(PartEventKind::LootStashed.at(carrier));
                }
            }
            None => {
                // Loot that is dropped on a device could be shut in, so it goes back to its start.
                let tile = position.tile();
                let is_safe = maze.terrain[tile] == MazeTerrain::Floor
                    && maze.symbols[tile] != part_tiles::BLOCK
                    && maze.is_reachable(tile);
                *position = Position::centre_of(if is_safe { tile } else { item.start });
                item.holder = LootHolder::Nobody;
            }
        }
    }

    for (enemy, &carrier) in thieves.iter_many(&enemy_order.0) {
        let holder = LootHolder::Thief(enemy.index);
        if loot.iter().any(|(item, _)| item.holder == holder) {
            continue;
        }
        let found = loot
            .iter_mut()
            .filter(|(item, at)| **at == carrier && is_worth_stealing(&maze, item, at.tile()))
            .min_by_key(|(item, _)| item.start.to_array());
        if let Some((mut item, _)) = found {
            item.holder = holder;
            events.write(PartEventKind::LootStolen.at(carrier));
        }
    }
}
