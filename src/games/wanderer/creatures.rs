//! The things that move by themselves: monsters stalk the player, and babies crawl along walls.

use bevy::prelude::*;

use super::{
    cave::{Cave, CaveChangeKind, Found},
    ground::CaveCell,
    legend::{ARRIVAL, BABY, CaveObject, MONSTER, ObjectFlags, STAR},
    turn::TurnJob,
};
use crate::grid::space::position::{
    Direction::{self, *},
    Grid,
};

pub(super) fn stalk(cave: &mut Cave, entity: Entity) {
    let monster = Found {
        at: cave.tile_of(entity),
        thing: &MONSTER,
    };
    let gap = cave.player().at - monster.at;
    let (across, along) = (
        if gap.x < 0 { Left } else { Right },
        if gap.y > 0 { Up } else { Down },
    );
    let ways = if gap.x.abs() > gap.y.abs() {
        [across, along]
    } else {
        [along, across]
    };
    let mut cells = ways.into_iter().map(|way| monster.at + way.step());
    match cells.find(|&cell| cave.is_empty(cell) || cave.holds(cell, ObjectFlags::HERO)) {
        Some(cell) if cave.is_empty(cell) => {
            cave.barge(CaveChangeKind::Walked, monster, cell);
            cave.place(entity, cell);
        }
        Some(_) => cave.kill_player(Some(monster.name)),
        None => {}
    }
}

/// With a wall on its left, if there is one.
pub(super) fn first_facing(map: &Grid<char>, baby: IVec2) -> Direction {
    let is_shut = |way: Direction| match map[baby + way.step()] {
        ARRIVAL => matches!(way, Right | Down),
        symbol => CaveObject::of(symbol).is_some_and(|thing| !thing.is.contains(ObjectFlags::SOFT)),
    };
    [Up, Right, Down, Left]
        .into_iter()
        .find(|&way| is_shut(way))
        .map_or(Right, Direction::turned_right)
}

pub(super) fn crawl(cave: &mut Cave, entity: Entity) {
    let baby = Found {
        at: cave.tile_of(entity),
        thing: &BABY,
    };
    let Some(facing) = cave.facing_of(entity) else {
        return;
    };
    let is_open = |way: &Direction| {
        cave.is_empty(baby.at + way.step()) || cave.holds(baby.at + way.step(), ObjectFlags::SOFT)
    };
    let way = [facing.turned_left(), facing, facing.turned_right()]
        .into_iter()
        .find(is_open);
    let way = way.unwrap_or(facing.opposite());
    let to = baby.at + way.step();
    if cave.holds(to, ObjectFlags::INERT) {
        return;
    }
    cave.ground.uncover(baby.at);
    cave.tell(CaveChangeKind::Walked, baby, to);
    match cave
        .top(to)
        .filter(|met| met.is.intersects(ObjectFlags::HERO | ObjectFlags::TRAP))
    {
        Some(met) => {
            cave.tell(CaveChangeKind::Collected, Found { at: to, ..baby }, to);
            cave.dismiss(TurnJob::Crawl(entity));
            if met.is.contains(ObjectFlags::HERO) {
                cave.kill_player(Some(baby.name))
            } else {
                spring(cave, met)
            }
        }
        None => {
            cave.face(entity, way);
            cave.place(entity, to);
            cave.wake(baby.at, way);
            cave.jobs.add([TurnJob::Reappear(to)]);
        }
    }
}

fn spring(cave: &mut Cave, trap: Found) {
    cave.award(trap.thing);
    cave.tell(CaveChangeKind::Caught, trap, trap.at);
    cave.ground.put(trap.at, CaveCell::of(STAR.symbol));
}
