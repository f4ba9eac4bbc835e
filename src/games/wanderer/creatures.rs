//! How the creatures move: monsters chase the duck, and babies crawl along walls.

use bevy::prelude::*;

use super::{
    cave::Cave,
    changes::CaveChangeKind,
    jobs::TurnJob,
    map::CaveCell,
    objects::{ARRIVAL, BABY, CaveObject, LocatedObject, MONSTER, ObjectFlags, STAR},
};
use crate::grid::space::{
    direction::Direction::{self, Down, Left, Right, Up},
    map::Grid,
};

/// Moves a monster one step towards the duck, along the axis with the greater distance if it can.
pub(super) fn move_monster(cave: &mut Cave, entity: Entity) {
    let monster = LocatedObject {
        tile: cave.tile_of(entity),
        object: &MONSTER,
    };
    let to_duck = cave.duck().tile - monster.tile;
    let horizontal = if to_duck.x < 0 { Left } else { Right };
    let vertical = if to_duck.y > 0 { Up } else { Down };
    let directions = if to_duck.x.abs() > to_duck.y.abs() {
        [horizontal, vertical]
    } else {
        [vertical, horizontal]
    };
    for direction in directions {
        let next = monster.tile + direction.step();
        if cave.is_empty(next) {
            cave.move_object(CaveChangeKind::Walked, monster, next);
            cave.set_tile(entity, next);
            return;
        }
        if cave.top_has(next, ObjectFlags::DUCK) {
            cave.kill_duck(Some(monster.name));
            return;
        }
    }
}

/// Returns the direction that a baby starts in: one that has a wall on its left, if there is one.
pub(super) fn initial_baby_facing(map: &Grid<char>, baby: IVec2) -> Direction {
    let is_blocked = |direction: Direction| match map[baby + direction.step()] {
        // The arrival point is empty during play, but here it counts as a wall from two sides.
        ARRIVAL => matches!(direction, Right | Down),
        symbol => {
            CaveObject::from_symbol(symbol).is_some_and(|object| !object.has(ObjectFlags::SOFT))
        }
    };
    [Up, Right, Down, Left]
        .into_iter()
        .find(|&direction| is_blocked(direction))
        .map_or(Right, Direction::turned_right)
}

/// Moves a baby one step along the wall on its left.
pub(super) fn move_baby(cave: &mut Cave, entity: Entity) {
    let baby = LocatedObject {
        tile: cave.tile_of(entity),
        object: &BABY,
    };
    let Some(facing) = cave.facing_of(entity) else {
        return;
    };
    let is_open = |direction: &Direction| {
        let next = baby.tile + direction.step();
        cave.is_empty(next) || cave.top_has(next, ObjectFlags::SOFT)
    };
    // At a dead end the baby turns back, and climbs over anything behind it except a wall.
    let direction = [facing.turned_left(), facing, facing.turned_right()]
        .into_iter()
        .find(is_open)
        .unwrap_or(facing.opposite());
    let to = baby.tile + direction.step();
    if cave.top_has(to, ObjectFlags::INERT) {
        return;
    }

    cave.map.remove_baby(baby.tile);
    cave.report(CaveChangeKind::Walked, baby, to);
    let Some(target) = cave
        .top(to)
        .filter(|top| top.has(ObjectFlags::DUCK | ObjectFlags::CAGE))
    else {
        cave.set_facing(entity, direction);
        cave.set_tile(entity, to);
        // The baby goes back on the map only after the triggers, so it does not block their movers.
        cave.trigger_around(baby.tile, direction);
        cave.jobs.add([TurnJob::PlaceBaby(to)]);
        return;
    };

    // Reaching the duck or a cage is the end of the baby.
    cave.report(
        CaveChangeKind::Collected,
        LocatedObject { tile: to, ..baby },
        to,
    );
    cave.despawn_creature(TurnJob::MoveBaby(entity));
    if target.has(ObjectFlags::DUCK) {
        cave.kill_duck(Some(baby.name));
    } else {
        turn_cage_into_star(cave, target);
    }
}

fn turn_cage_into_star(cave: &mut Cave, cage: LocatedObject) {
    cave.award_points(cage.object);
    cave.report(CaveChangeKind::CaughtBaby, cage, cage.tile);
    cave.map
        .replace(cage.tile, CaveCell::from_symbol(STAR.symbol));
}
