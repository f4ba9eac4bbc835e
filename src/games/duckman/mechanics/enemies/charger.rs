//! The charger, which strolls towards a duck until it sees one along a line, winds up, and then charges.
//!
//! It sees through devices that it cannot pass, and is knocked out if it charges into one.

use bevy::prelude::*;
use serde::Serialize;

use super::steering::{SteeredEnemy, SteeredEnemyItem, level_has_enemy};
use crate::{
    games::duckman::{
        ai::nearest_duck::NearestDuck,
        components::{Enemy, EnemyKind},
        maze::{Maze, MazeTerrain},
        mechanics::{
            events::{PartEvent, PartEventKind},
            knockouts::Knockouts,
            part::PartSystems,
        },
        resources::ActivePlayers,
        rules::RoundParams,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::{direction::Direction, position::Position},
    },
};

/// How long a charger shows its line before it charges.
pub(crate) const WIND_UP_TICKS: u16 = 24;
pub(crate) const DAZE_TICKS: u16 = 40;
pub(crate) const CHARGE_SPEED: i32 = 34;

/// How often a strolling charger turns towards the duck, rather than at random.
const SEEK_PERCENT: i32 = 75;
/// How many tiles a charger can see.
const SIGHT_TILES: usize = 16;
/// How long a charge lasts if nothing stops it, as on a map whose edges are joined.
const MAX_CHARGE_TICKS: u16 = 60;

pub(crate) fn plugin(app: &mut App) {
    if level_has_enemy(app, EnemyKind::Charger) {
        app.add_systems(
            FixedUpdate,
            (
                steer_chargers.in_set(PartSystems::SteerChargers),
                crash_chargers.in_set(PartSystems::CrashChargers),
            ),
        );
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry.component::<Charger>();
}

/// What a charger is doing. Each number counts down the ticks that are left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Charger {
    Strolling,
    WindingUp(Direction, u16),
    Charging(Direction, u16),
    Dazed(u16),
}

/// Returns the tiles that a charger on `tile` can see in `direction`, nearest first.
pub(crate) fn line_of_sight(
    maze: &Maze,
    tile: IVec2,
    direction: Direction,
) -> impl Iterator<Item = IVec2> {
    let next = move |&tile: &IVec2| {
        let next = maze.terrain.neighbour(tile, direction);
        let is_opaque = matches!(
            maze.terrain.get(next)?,
            MazeTerrain::Wall | MazeTerrain::Door
        );
        (!is_opaque).then_some(next)
    };
    std::iter::successors(next(&tile), next).take(SIGHT_TILES)
}

/// Returns whether a charge that is stopped by this terrain knocks the charger out.
pub(crate) fn is_knocked_out_by(terrain: MazeTerrain) -> bool {
    matches!(
        terrain,
        MazeTerrain::Turnstile { .. }
            | MazeTerrain::Gate(_)
            | MazeTerrain::ColouredDoor { .. }
            | MazeTerrain::Block
            | MazeTerrain::Hole
    )
}

fn steer_chargers(
    maze: Res<Maze>,
    params: Res<RoundParams>,
    active_players: Res<ActivePlayers>,
    ducks: Query<&Position>,
    nearest_duck: NearestDuck,
    mut chargers: Query<(&mut Charger, SteeredEnemy)>,
    mut events: MessageWriter<PartEvent>,
) {
    let has_duck = |tile: IVec2| {
        let mut ducks = ducks.iter_many(&active_players.0);
        ducks.any(|duck| duck.tile() == tile)
    };
    for (mut charger, mut enemy) in &mut chargers {
        if !enemy.release.is_over() {
            continue;
        }
        let tile = enemy.position.tile();
        let can_charge = enemy.edible.0 == 0 && maze.current_at(tile).is_none();
        let sighting = || {
            let sees_duck = |&way: &Direction| line_of_sight(&maze, tile, way).any(has_duck);
            Direction::ALL.into_iter().find(sees_duck)
        };
        *charger = match *charger {
            _ if !can_charge => Charger::Strolling,
            Charger::Strolling if enemy.is_at_centre() => match sighting() {
                Some(direction) => {
                    events.write(PartEventKind::ChargerWoundUp.on_tile(tile));
                    Charger::WindingUp(direction, WIND_UP_TICKS)
                }
                None => Charger::Strolling,
            },
            Charger::WindingUp(direction, 0) => Charger::Charging(direction, MAX_CHARGE_TICKS),
            Charger::WindingUp(direction, ticks) => Charger::WindingUp(direction, ticks - 1),
            Charger::Strolling | Charger::Charging(_, 0) | Charger::Dazed(0) => Charger::Strolling,
            Charger::Charging(direction, ticks) => Charger::Charging(direction, ticks - 1),
            Charger::Dazed(ticks) => Charger::Dazed(ticks - 1),
        };
        if *charger == Charger::Strolling && enemy.is_at_centre() {
            match nearest_duck.to(*enemy.position) {
                Some((duck, _))
                    if enemy.edible.0 == 0 && enemy.enemy.rng.percent_chance(SEEK_PERCENT) =>
                {
                    enemy.turn_towards(&maze, duck.tile());
                }
                _ => enemy.turn_at_random(&maze),
            }
        }
        move_charger(*charger, &mut enemy, &maze, params.enemy_speed * 2 / 3);
    }
}

fn move_charger(charger: Charger, enemy: &mut SteeredEnemyItem, maze: &Maze, stroll_speed: i32) {
    match charger {
        Charger::Strolling => enemy.walk(stroll_speed),
        Charger::Charging(direction, _) => {
            enemy.desired.0 = direction;
            // A charger that faces a barrier stays put, rather than leave by another way.
            let tile = enemy.position.tile();
            if enemy.is_at_centre()
                && !maze.can_step(tile, direction, enemy.enemy.kind.mover_kind())
            {
                enemy.stand_still();
            } else {
                enemy.speed.0 = CHARGE_SPEED;
            }
        }
        Charger::WindingUp(..) | Charger::Dazed(_) => enemy.stand_still(),
    }
}

fn crash_chargers(
    maze: Res<Maze>,
    mut chargers: Query<(Entity, &Enemy, &mut Charger, &Position)>,
    mut knockouts: ResMut<Knockouts>,
    mut events: MessageWriter<PartEvent>,
) {
    for (entity, enemy, mut charger, &position) in &mut chargers {
        let Charger::Charging(direction, _) = *charger else {
            continue;
        };
        let tile = position.tile();
        if position != position.snapped() || maze.can_step(tile, direction, enemy.kind.mover_kind())
        {
            continue;
        }
        *charger = Charger::Dazed(DAZE_TICKS);
        events.write(PartEventKind::ChargerCrashed.at(position));
        let barrier = maze.terrain.get(maze.terrain.neighbour(tile, direction));
        if barrier.is_some_and(|&terrain| is_knocked_out_by(terrain)) {
            knockouts.add(enemy.index, entity, Seat::FIRST);
        }
    }
}
