//! Setting up the entities and resources for a new game of a cave.

use bevy::prelude::*;

use crate::{
    games::wanderer::{
        creatures::initial_baby_facing,
        jobs::{CreatureJobs, JobQueue, TurnJob},
        map::CaveMap,
        objects::{ARRIVAL, ObjectFlags, symbol_has},
        progress::CaveProgress,
    },
    grid::{
        sim::{options::Options, physics::Physics},
        space::{direction::Direction, map::Grid, position::Tile},
    },
};

/// Spawns the duck and the creatures, and inserts the cave's resources. `limit` is 0 for no limit.
pub(super) fn spawn_cave(world: &mut World, map: &Grid<char>, limit: u32, own_physics: Physics) {
    let start = tiles_with(map, ObjectFlags::DUCK)
        .next()
        .expect("the parser rejects a cave without a duck");
    let duck = world.spawn((Tile(start), Direction::Down)).id();

    let mut creature_jobs = Vec::new();
    for tile in tiles_with(map, ObjectFlags::MONSTER) {
        let monster = world.spawn(Tile(tile)).id();
        creature_jobs.push(TurnJob::MoveMonster(monster));
    }
    // In each turn the monsters move in reverse column order, and then the babies in column order.
    creature_jobs.reverse();
    for tile in tiles_with(map, ObjectFlags::BABY) {
        let baby = world
            .spawn((Tile(tile), initial_baby_facing(map, tile)))
            .id();
        creature_jobs.push(TurnJob::MoveBaby(baby));
    }

    let physics = world.resource::<Options>().physics.unwrap_or(own_physics);
    world.insert_resource(JobQueue::<TurnJob>::new(physics));
    world.insert_resource(CreatureJobs(creature_jobs));
    world.insert_resource(CaveMap::new(map));
    world.insert_resource(CaveProgress {
        duck,
        stars_left: tiles_with(map, ObjectFlags::REQUIRED).count(),
        exits_left: tiles_with(map, ObjectFlags::EXIT).count(),
        moves_left: (limit > 0).then_some(limit.into()),
        // If a map has several arrival points, the last one counts.
        arrival: column_order(map.size()).rfind(|&tile| map[tile] == ARRIVAL),
        killer: None,
        destroyed_goal: None,
    });
}

/// Returns the tiles whose objects have any of `flags`, in column order.
pub(super) fn tiles_with(map: &Grid<char>, flags: ObjectFlags) -> impl Iterator<Item = IVec2> {
    column_order(map.size()).filter(move |&tile| symbol_has(map[tile], flags))
}

/// Returns every tile, column by column from the left, and each column from the top.
fn column_order(size: IVec2) -> impl DoubleEndedIterator<Item = IVec2> {
    (0..size.x).flat_map(move |x| (0..size.y).rev().map(move |y| IVec2::new(x, y)))
}
