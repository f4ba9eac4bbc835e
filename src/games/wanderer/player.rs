//! What the player's key does.

use bevy::prelude::*;

use super::{
    cave::{Cave, Deed, Found},
    ground::Cell,
    legend::Is,
    turn::Job,
};
use crate::grid::{space::Direction, tick::Status};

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
        Some(met) if met.is.contains(Is::COLLECTED) => {
            walk(cave, player, way);
            collect(cave, met);
        }
        Some(met) if met.is.contains(Is::PUSHABLE) => push(cave, player, met, way),
        Some(met) if met.is.contains(Is::PORTAL) => teleport(cave, player, met),
        Some(met) if met.is.contains(Is::DEADLY) => {
            leave(cave, Deed::Walked, player, met.at);
            cave.kill_player(Some(met.name));
        }
        Some(met) if met.is.contains(Is::WAY_OUT) && cave.quest.stars == 0 => {
            leave(cave, Deed::Walked, player, met.at);
            cave.award(met.thing);
            *cave.status = Status::Won;
        }
        Some(_) => {}
    }
}

fn walk(cave: &mut Cave, player: Found, way: Direction) {
    let to = player.at + way.step();
    leave(cave, Deed::Walked, player, to);
    cave.ground.put(to, Cell::DUCK);
    cave.wake(player.at, way);
}

/// Takes him off the ground and to a cell, without touching what is there.
fn leave(cave: &mut Cave, deed: Deed, player: Found, to: IVec2) {
    cave.ground.put(player.at, Cell::EMPTY);
    cave.place(cave.quest.player, to);
    cave.tell(deed, player, to);
}

fn collect(cave: &mut Cave, prize: Found) {
    cave.tell(Deed::Collected, prize, prize.at);
    cave.award(prize.thing);
    cave.quest.stars -= usize::from(prize.is.contains(Is::WANTED));
    if let Some(left) = &mut cave.quest.moves_left
        && prize.is.contains(Is::TIMELY)
    {
        *left += EXTRA_MOVES;
    }
}

fn push(cave: &mut Cave, player: Found, load: Found, way: Direction) {
    let beyond = load.at + way.step();
    let has_room =
        cave.is_empty(beyond) || (load.is.contains(Is::HEAVY) && cave.holds(beyond, Is::MORTAL));
    if has_room && load.heading.is_none_or(|heading| heading.crosses(way)) {
        cave.barge(Deed::WasPushed, load, beyond);
        cave.jobs.add(load.heading.map(|_| Job::Nudge(beyond)));
        walk(cave, player, way);
    }
}

fn teleport(cave: &mut Cave, player: Found, portal: Found) {
    cave.remove(Deed::Collected, portal);
    let Some(arrival) = cave.quest.arrival else {
        return;
    };
    cave.award(portal.thing);
    leave(cave, Deed::Warped, player, arrival);
    match cave.top(arrival) {
        Some(occupant) if occupant.is.contains(Is::CRAWLER) => {
            return cave.kill_player(Some(occupant.name));
        }
        Some(occupant) => cave.remove(Deed::Destroyed, occupant),
        None => {}
    }
    cave.ground.put(arrival, Cell::DUCK);
    let corners = [(1, 1), (1, -1), (-1, -1), (-1, 1)].map(|corner| arrival + IVec2::from(corner));
    cave.jobs.add(
        [portal.at, player.at]
            .into_iter()
            .chain(corners)
            .map(Job::Trigger),
    );
}
