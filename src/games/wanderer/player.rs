//! What the player's key does.

use bevy::prelude::*;

use super::{
    cave::{Cave, Deed, Found},
    legend::Is,
    turn::Job,
};
use crate::grid::{space::Direction, tick::Status};

pub(super) fn act(cave: &mut Cave, way: Option<Direction>) {
    match &mut cave.quest.moves_left {
        Some(0) => return cave.kill_player(None),
        Some(left) => *left -= 1,
        None => {}
    }
    let Some(way) = way else { return };
    let player = cave.player();
    cave.face(player.entity, way);
    match cave.top(player.at + way.step()) {
        None => walk(cave, player, way),
        Some(met) if met.is.contains(Is::COLLECTED) => {
            walk(cave, player, way);
            collect(cave, met);
        }
        Some(met) if met.is.contains(Is::PUSHABLE) => push(cave, player, met, way),
        Some(met) if met.is.contains(Is::PORTAL) => teleport(cave, player, met),
        Some(met) if met.is.contains(Is::DEADLY) => {
            walk(cave, player, way);
            cave.kill_player(Some(met.name));
        }
        Some(met) if met.is.contains(Is::WAY_OUT) && cave.quest.stars == 0 => {
            walk(cave, player, way);
            cave.piles.take(met.at, player.entity);
            cave.award(met.thing);
            *cave.status = Status::Won;
        }
        Some(_) => {}
    }
}

fn walk(cave: &mut Cave, player: Found, way: Direction) {
    cave.shift(Deed::Walked, player, player.at + way.step());
    cave.wake(player.at, way);
}

fn collect(cave: &mut Cave, prize: Found) {
    cave.remove(Deed::Collected, prize);
    cave.award(prize.thing);
    cave.quest.stars -= usize::from(prize.is.contains(Is::WANTED));
    if let Some(left) = &mut cave.quest.moves_left {
        *left += u64::from(prize.extra_moves);
    }
}

fn push(cave: &mut Cave, player: Found, load: Found, way: Direction) {
    let beyond = load.at + way.step();
    let has_room = cave.is_empty(beyond) || (load.is.contains(Is::HEAVY) && cave.holds(beyond, Is::MORTAL));
    if has_room && load.heading.is_none_or(|heading| heading.crosses(way)) {
        cave.barge(Deed::WasPushed, load, beyond);
        cave.jobs.add(load.heading.map(|_| Job::Nudge(beyond)));
        walk(cave, player, way);
    }
}

fn teleport(cave: &mut Cave, player: Found, portal: Found) {
    cave.remove(Deed::Collected, portal);
    let Some(arrival) = cave.quest.arrival else { return };
    cave.award(portal.thing);
    let occupant = cave.top(arrival).filter(|occupant| occupant.entity != player.entity);
    cave.shift(Deed::Warped, player, arrival);
    match occupant {
        Some(occupant) if occupant.is.contains(Is::CRAWLER) => cave.kill_player(Some(occupant.name)),
        Some(occupant) => cave.remove(Deed::Destroyed, occupant),
        None => {}
    }
    let corners = [(1, 1), (1, -1), (-1, -1), (-1, 1)].map(|corner| arrival + IVec2::from(corner));
    cave.jobs.add([portal.at, player.at].into_iter().chain(corners).map(Job::Trigger));
}
