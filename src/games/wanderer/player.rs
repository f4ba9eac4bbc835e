//! What the player's key does.

use bevy::prelude::*;

use super::{
    cave::{Cave, CaveChangeKind, Found},
    ground::CaveCell,
    legend::ObjectFlags,
    turn::TurnJob,
};
use crate::grid::{sim::tick::Status, space::position::Direction};

/// What a time capsule gives.
pub(super) const EXTRA_MOVES: u64 = 250;

pub(super) fn act(cave: &mut Cave, way: Option<Direction>) {
    match &mut cave.quest.moves_left {
        Some(0) => return cave.kill_player(None),
        Some(left) => *left -= 1,
        None => {}
    }
    let Some(way) = way else { return };
    let player = cave.player();
    cave.face(cave.quest.player, way);
    match cave.top(player.at + way.step()) {
        None => walk(cave, player, way),
        Some(met) if met.is.contains(ObjectFlags::COLLECTED) => {
            walk(cave, player, way);
            collect(cave, met);
        }
        Some(met) if met.is.contains(ObjectFlags::PUSHABLE) => push(cave, player, met, way),
        Some(met) if met.is.contains(ObjectFlags::PORTAL) => teleport(cave, player, met),
        Some(met) if met.is.contains(ObjectFlags::DEADLY) => {
            leave(cave, CaveChangeKind::Walked, player, met.at);
            cave.kill_player(Some(met.name));
        }
        Some(met) if met.is.contains(ObjectFlags::WAY_OUT) && cave.quest.stars_left == 0 => {
            leave(cave, CaveChangeKind::Walked, player, met.at);
            cave.award(met.thing);
            *cave.status = Status::Won;
        }
        Some(_) => {}
    }
}

fn walk(cave: &mut Cave, player: Found, way: Direction) {
    let to = player.at + way.step();
    leave(cave, CaveChangeKind::Walked, player, to);
    cave.ground.put(to, CaveCell::DUCK);
    cave.wake(player.at, way);
}

/// Takes him off the ground and to a cell, without touching what is there.
fn leave(cave: &mut Cave, deed: CaveChangeKind, player: Found, to: IVec2) {
    cave.ground.put(player.at, CaveCell::EMPTY);
    cave.place(cave.quest.player, to);
    cave.tell(deed, player, to);
}

fn collect(cave: &mut Cave, prize: Found) {
    cave.tell(CaveChangeKind::Collected, prize, prize.at);
    cave.award(prize.thing);
    cave.quest.stars_left -= usize::from(prize.is.contains(ObjectFlags::WANTED));
    if let Some(left) = &mut cave.quest.moves_left
        && prize.is.contains(ObjectFlags::TIMELY)
    {
        *left += EXTRA_MOVES;
    }
}

fn push(cave: &mut Cave, player: Found, load: Found, way: Direction) {
    let beyond = load.at + way.step();
    let has_room = cave.is_empty(beyond)
        || (load.is.contains(ObjectFlags::HEAVY) && cave.holds(beyond, ObjectFlags::MORTAL));
    if has_room
        && load
            .heading
            .is_none_or(|heading| heading.is_perpendicular_to(way))
    {
        cave.barge(CaveChangeKind::WasPushed, load, beyond);
        cave.jobs.add(load.heading.map(|_| TurnJob::Nudge(beyond)));
        walk(cave, player, way);
    }
}

fn teleport(cave: &mut Cave, player: Found, portal: Found) {
    cave.remove(CaveChangeKind::Collected, portal);
    let Some(arrival) = cave.quest.arrival else {
        return;
    };
    cave.award(portal.thing);
    leave(cave, CaveChangeKind::Warped, player, arrival);
    match cave.top(arrival) {
        Some(occupant) if occupant.is.contains(ObjectFlags::CRAWLER) => {
            return cave.kill_player(Some(occupant.name));
        }
        Some(occupant) => cave.remove(CaveChangeKind::Destroyed, occupant),
        None => {}
    }
    cave.ground.put(arrival, CaveCell::DUCK);
    let corners = [(1, 1), (1, -1), (-1, -1), (-1, 1)].map(|corner| arrival + IVec2::from(corner));
    cave.jobs.add(
        [portal.at, player.at]
            .into_iter()
            .chain(corners)
            .map(TurnJob::Trigger),
    );
}
