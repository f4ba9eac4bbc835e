//! The things that move by themselves: monsters stalk the player, and babies crawl along walls.

use bevy::prelude::*;

use super::{
    cave::{Cave, Deed, Found},
    legend::{ARRIVAL, Is, STAR, Thing},
    turn::Job,
};
use crate::grid::space::{
    Direction::{self, *},
    Grid,
};

pub(super) fn stalk(cave: &mut Cave, entity: Entity) {
    // One that was killed earlier in this turn is off its pile, but not despawned yet.
    let is_alive = |monster: &Found| cave.piles.at(monster.at).iter().any(|thing| thing.entity == entity);
    let Some(monster) = cave.find(entity).filter(is_alive) else { return };
    let gap = cave.player().at - monster.at;
    let (across, along) = (if gap.x < 0 { Left } else { Right }, if gap.y > 0 { Up } else { Down });
    let ways = if gap.x.abs() > gap.y.abs() { [across, along] } else { [along, across] };
    let mut cells = ways.into_iter().map(|way| monster.at + way.step());
    match cells.find(|&cell| cave.is_empty(cell) || cave.holds(cell, Is::HERO)) {
        Some(cell) if cave.is_empty(cell) => cave.shift(Deed::Walked, monster, cell),
        Some(_) => cave.kill_player(Some(monster.name)),
        None => {}
    }
}

/// With a wall on its left, if there is one.
pub(super) fn first_facing(map: &Grid<char>, baby: IVec2) -> Direction {
    let is_shut = |way: Direction| match map[baby + way.step()] {
        ARRIVAL => matches!(way, Right | Down),
        symbol => Thing::of(symbol).is_some_and(|thing| !thing.is.contains(Is::SOFT)),
    };
    [Up, Right, Down, Left].into_iter().find(|&way| is_shut(way)).map_or(Right, Direction::turned_right)
}

pub(super) fn crawl(cave: &mut Cave, entity: Entity) {
    let (Some(baby), Ok(&facing)) = (cave.find(entity), cave.facings.get(entity)) else { return };
    let is_open = |way: &Direction| cave.is_empty(baby.at + way.step()) || cave.holds(baby.at + way.step(), Is::SOFT);
    let way = [facing.turned_left(), facing, facing.turned_right()].into_iter().find(is_open);
    let way = way.unwrap_or(facing.opposite());
    let to = baby.at + way.step();
    match cave.top(to) {
        Some(met) if met.is.contains(Is::INERT) => {}
        Some(met) if met.is.intersects(Is::HERO | Is::TRAP) => {
            cave.shift(Deed::Walked, baby, to);
            cave.remove(Deed::Collected, Found { at: to, ..baby });
            if met.is.contains(Is::HERO) { cave.kill_player(Some(baby.name)) } else { spring(cave, met) }
        }
        _ => {
            cave.face(entity, way);
            cave.shift(Deed::Walked, baby, to);
            cave.piles.take(to, entity);
            cave.wake(baby.at, way);
            cave.jobs.add([Job::Reappear(entity)]);
        }
    }
}

pub(super) fn reappear(cave: &mut Cave, entity: Entity) {
    if let Some(baby) = cave.find(entity) {
        cave.piles.put(baby.at, baby.piled(entity));
    }
}

fn spring(cave: &mut Cave, trap: Found) {
    cave.award(trap.thing);
    cave.tell(Deed::Caught, trap, trap.at);
    cave.piles.take(trap.at, trap.entity);
    cave.piles.put(trap.at, STAR.piled(trap.entity));
    if let Ok((mut thing, _)) = cave.things.get_mut(trap.entity) {
        *thing = STAR;
    }
}
