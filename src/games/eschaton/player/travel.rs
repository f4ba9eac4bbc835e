//! Walks across what the player knows: to a chosen cell, to the exit, and to whatever is still unexplored.

use bevy::prelude::*;

use super::{
    keys,
    remarks::{Goal, Refusal},
    viewpoint::Viewpoint,
};
use crate::games::eschaton::{
    actors::{
        actor::Actor,
        blows::can_strike,
        mind::Mood,
        senses::{Disposition, disposition},
    },
    content::{Is, Traits},
    zone::layouts::whole,
};
use crate::grid::{
    paths::{EIGHT_WAYS, STRIDE, first_step},
    sight::moves_between,
    tick::Key,
};

const RADIATION_TOLL: u32 = 5 * STRIDE;
/// More than the path round any set piece, so that a walk enters one only to reach something in it.
const SET_PIECE_TOLL: u32 = 40 * STRIDE;
/// Less than a step, so a walk sidesteps a creature but never turns back for one, and cannot dither.
const CREATURE_TOLL: u32 = STRIDE - 1;

fn barred(view: &Viewpoint) -> Is {
    if view.me.has(Traits::FIREPROOF) { Is::SOLID } else { Is::SOLID | Is::FIRE }
}

fn route_round(view: &Viewpoint, barred: Is, is_goal: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    let toll = |tile: IVec2| {
        let known = view.knowledge.memory[tile].and(Some(view.cell(tile))).filter(|is| !is.intersects(barred))?;
        let is_in_the_way = known.contains(Is::ACTOR) && moves_between(view.me.at, tile) == 1;
        let tolls = [
            (known.contains(Is::RADIOACTIVE), RADIATION_TOLL),
            (view.knowledge.is_in_room(tile), SET_PIECE_TOLL),
            (is_in_the_way, CREATURE_TOLL),
        ];
        Some(tolls.into_iter().map(|(is_due, toll)| u32::from(is_due) * toll).sum())
    };
    first_step(view.me.at, whole(view.size()), toll, is_goal)
}

/// The first step to the nearest goal, through known cells and round any fire in sight.
pub(crate) fn route(view: &Viewpoint, is_goal: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    route_round(view, barred(view), is_goal)
}

/// The same, or the reason why there is none.
fn route_to(view: &Viewpoint, goal: Goal, is_goal: impl Fn(IVec2) -> bool) -> Result<IVec2, Refusal> {
    route(view, &is_goal).ok_or_else(|| match route_round(view, Is::SOLID, &is_goal) {
        Some(_) => Refusal::FireInTheWay(goal),
        None => Refusal::NoKnownWay(goal),
    })
}

pub(crate) fn to_exit(view: &Viewpoint) -> Result<IVec2, Refusal> {
    let is_exit = |tile| view.cell(tile).contains(Is::EXIT);
    if !view.knowledge.memory.tiles().any(is_exit) {
        return Err(Refusal::NoExitSeen);
    }
    route_to(view, Goal::Exit, is_exit)
}

/// The step towards the nearest unvisited item or edge of the known map, outside the set piece.
pub(crate) fn to_unexplored(view: &Viewpoint) -> Result<IVec2, Refusal> {
    let memory = &view.knowledge.memory;
    route_to(view, Goal::Unexplored, |tile| {
        let has_find = memory[tile].is_some_and(|memory| memory.item.is_some() && !memory.is_visited);
        let is_at_edge = || EIGHT_WAYS.iter().any(|&step| memory.get(tile + step) == Some(&None));
        !view.knowledge.is_in_room(tile) && (has_find || is_at_edge())
    })
}

/// The same, and when there is no more of that, the step towards the exit.
pub(crate) fn exploring(view: &Viewpoint) -> Result<IVec2, Refusal> {
    to_unexplored(view).or_else(|refusal| match (refusal, view.is_on_exit()) {
        (Refusal::FireInTheWay(_), true) => Err(refusal),
        (_, true) => Err(Refusal::Explored),
        _ => to_exit(view).map_err(|other| if other == Refusal::NoExitSeen { refusal } else { other }),
    })
}

/// Whom the key for a step would strike: a neighbour, or with reach an enemy one cell further on.
pub(crate) fn struck_by<'a, 'w>(view: &'a Viewpoint<'w>, step: IVec2) -> Option<&'a Actor<'w>> {
    let is_in_reach = |other: &&Actor| {
        // She must be able to creep past those who are not stirring.
        let may_pass = (other.mind.mood == Mood::Asleep || other.mind.is_keeper)
            && !view.cell(view.me.at + step).intersects(Is::SOLID | Is::FIRE);
        let is_enemy = disposition(other, &view.me) != Disposition::Peaceful;
        is_enemy && !may_pass && can_strike(&view.me, other.at, |tile| view.cell(tile))
    };
    view.creature_at(view.me.at + step).or(view.creature_at(view.me.at + 2 * step).filter(is_in_reach))
}

/// The one key that pointing at a cell means, if it is a neighbour, holds an enemy in reach, or is stairs underfoot.
pub(crate) fn key_at_once(view: &Viewpoint, tile: IVec2) -> Option<Key> {
    if tile == view.me.at {
        return view.is_on_exit().then_some(keys::STAIRS);
    }
    let (offset, step) = (tile - view.me.at, (tile - view.me.at).signum());
    let is_struck = || struck_by(view, step).is_some_and(|other| other.at == tile);
    (offset == step || is_struck()).then(|| keys::for_step(step))
}

/// The next key of a walk to a cell, or as near to it as is known. None on arrival.
pub(crate) fn key_towards(view: &Viewpoint, goal: IVec2) -> Result<Option<Key>, Refusal> {
    if goal == view.me.at {
        return Ok(None);
    }
    if view.me.has(Traits::STILL) {
        return Err(Refusal::Rooted);
    }
    let step = match route_to(view, Goal::Cell, |tile| tile == goal) {
        Err(Refusal::NoKnownWay(_)) => {
            let nearest = reachable(view).into_iter().min_by_key(|tile| tile.distance_squared(goal));
            route(view, |tile| Some(tile) == nearest).ok_or(Refusal::AsNearAsCanBe)?
        }
        found => found?,
    };
    match struck_by(view, step) {
        Some(other) if other.at == goal => Ok(None),
        Some(other) => Err(Refusal::InTheWay(other.id)),
        None => Ok(Some(keys::for_step(step))),
    }
}

/// The known cells that can be walked to, nearest first. A walk does not stray into a set piece.
fn reachable(view: &Viewpoint) -> Vec<IVec2> {
    let (barred, is_inside) = (barred(view), view.knowledge.is_in_room(view.me.at));
    let (mut found, mut is_met, mut done) = (vec![view.me.at], view.knowledge.memory.filled(false), 0);
    while let Some(&tile) = found.get(done) {
        done += 1;
        for next in EIGHT_WAYS.map(|step| tile + step) {
            let is_open = view.knowledge.recalls(next).is_some() && !view.cell(next).intersects(barred);
            if is_open && (is_inside || !view.knowledge.is_in_room(next)) && !std::mem::replace(&mut is_met[next], true)
            {
                found.push(next);
            }
        }
    }
    found
}
