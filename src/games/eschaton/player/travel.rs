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

fn barred(viewpoint: &Viewpoint) -> Is {
    if viewpoint.me.has(Traits::FIREPROOF) {
        Is::SOLID
    } else {
        Is::SOLID | Is::FIRE
    }
}

fn route_round(
    viewpoint: &Viewpoint,
    barred: Is,
    is_goal: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    let toll = |tile: IVec2| {
        let known = viewpoint.knowledge.memory[tile]
            .and(Some(viewpoint.cell(tile)))
            .filter(|is| !is.intersects(barred))?;
        let is_in_the_way = known.contains(Is::ACTOR) && moves_between(viewpoint.me.at, tile) == 1;
        let tolls = [
            (known.contains(Is::RADIOACTIVE), RADIATION_TOLL),
            (viewpoint.knowledge.is_in_room(tile), SET_PIECE_TOLL),
            (is_in_the_way, CREATURE_TOLL),
        ];
        Some(
            tolls
                .into_iter()
                .map(|(is_due, toll)| u32::from(is_due) * toll)
                .sum(),
        )
    };
    first_step(viewpoint.me.at, whole(viewpoint.size()), toll, is_goal)
}

/// The first step to the nearest goal, through known cells and round any fire in sight.
pub(crate) fn route(viewpoint: &Viewpoint, is_goal: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    route_round(viewpoint, barred(viewpoint), is_goal)
}

/// The same, or the reason why there is none.
fn route_to(
    viewpoint: &Viewpoint,
    goal: Goal,
    is_goal: impl Fn(IVec2) -> bool,
) -> Result<IVec2, Refusal> {
    route(viewpoint, &is_goal).ok_or_else(|| match route_round(viewpoint, Is::SOLID, &is_goal) {
        Some(_) => Refusal::FireInTheWay(goal),
        None => Refusal::NoKnownWay(goal),
    })
}

pub(crate) fn to_exit(viewpoint: &Viewpoint) -> Result<IVec2, Refusal> {
    let is_exit = |tile| viewpoint.cell(tile).contains(Is::EXIT);
    if !viewpoint.knowledge.memory.tiles().any(is_exit) {
        return Err(Refusal::NoExitSeen);
    }
    route_to(viewpoint, Goal::Exit, is_exit)
}

/// The step towards the nearest unvisited item or edge of the known map, outside the set piece.
pub(crate) fn to_unexplored(viewpoint: &Viewpoint) -> Result<IVec2, Refusal> {
    let memory = &viewpoint.knowledge.memory;
    route_to(viewpoint, Goal::Unexplored, |tile| {
        let has_find =
            memory[tile].is_some_and(|memory| memory.item.is_some() && !memory.is_visited);
        let is_at_edge = || {
            EIGHT_WAYS
                .iter()
                .any(|&step| memory.get(tile + step) == Some(&None))
        };
        !viewpoint.knowledge.is_in_room(tile) && (has_find || is_at_edge())
    })
}

/// The same, and when there is no more of that, the step towards the exit.
pub(crate) fn exploring(viewpoint: &Viewpoint) -> Result<IVec2, Refusal> {
    to_unexplored(viewpoint).or_else(|refusal| match (refusal, viewpoint.is_on_exit()) {
        (Refusal::FireInTheWay(_), true) => Err(refusal),
        (_, true) => Err(Refusal::Explored),
        _ => to_exit(viewpoint).map_err(|other| {
            if other == Refusal::NoExitSeen {
                refusal
            } else {
                other
            }
        }),
    })
}

/// Whom the key for a step would strike: a neighbour, or with reach an enemy one cell further on.
pub(crate) fn struck_by<'a, 'w>(
    viewpoint: &'a Viewpoint<'w>,
    step: IVec2,
) -> Option<&'a Actor<'w>> {
    let is_in_reach = |other: &&Actor| {
        // She must be able to creep past those who are not stirring.
        let may_pass = (other.mind.mood == Mood::Asleep || other.mind.is_keeper)
            && !viewpoint
                .cell(viewpoint.me.at + step)
                .intersects(Is::SOLID | Is::FIRE);
        let is_enemy = disposition(other, &viewpoint.me) != Disposition::Peaceful;
        is_enemy && !may_pass && can_strike(&viewpoint.me, other.at, |tile| viewpoint.cell(tile))
    };
    viewpoint.creature_at(viewpoint.me.at + step).or(viewpoint
        .creature_at(viewpoint.me.at + 2 * step)
        .filter(is_in_reach))
}

/// The one key that pointing at a cell means, if it is a neighbour, holds an enemy in reach, or is stairs underfoot.
pub(crate) fn key_at_once(viewpoint: &Viewpoint, tile: IVec2) -> Option<Key> {
    if tile == viewpoint.me.at {
        return viewpoint.is_on_exit().then_some(keys::STAIRS);
    }
    let (offset, step) = (tile - viewpoint.me.at, (tile - viewpoint.me.at).signum());
    let is_struck = || struck_by(viewpoint, step).is_some_and(|other| other.at == tile);
    (offset == step || is_struck()).then(|| keys::for_step(step))
}

/// The next key of a walk to a cell, or as near to it as is known. None on arrival.
pub(crate) fn key_towards(viewpoint: &Viewpoint, goal: IVec2) -> Result<Option<Key>, Refusal> {
    if goal == viewpoint.me.at {
        return Ok(None);
    }
    if viewpoint.me.has(Traits::STILL) {
        return Err(Refusal::Rooted);
    }
    let step = match route_to(viewpoint, Goal::Cell, |tile| tile == goal) {
        Err(Refusal::NoKnownWay(_)) => {
            let nearest = reachable(viewpoint)
                .into_iter()
                .min_by_key(|tile| tile.distance_squared(goal));
            route(viewpoint, |tile| Some(tile) == nearest).ok_or(Refusal::AsNearAsCanBe)?
        }
        found => found?,
    };
    match struck_by(viewpoint, step) {
        Some(other) if other.at == goal => Ok(None),
        Some(other) => Err(Refusal::InTheWay(other.id)),
        None => Ok(Some(keys::for_step(step))),
    }
}

/// The known cells that can be walked to, nearest first. A walk does not stray into a set piece.
fn reachable(viewpoint: &Viewpoint) -> Vec<IVec2> {
    let (barred, is_inside) = (
        barred(viewpoint),
        viewpoint.knowledge.is_in_room(viewpoint.me.at),
    );
    let (mut found, mut is_met, mut done) = (
        vec![viewpoint.me.at],
        viewpoint.knowledge.memory.filled(false),
        0,
    );
    while let Some(&tile) = found.get(done) {
        done += 1;
        for next in EIGHT_WAYS.map(|step| tile + step) {
            let is_open = viewpoint.knowledge.recalls(next).is_some()
                && !viewpoint.cell(next).intersects(barred);
            if is_open
                && (is_inside || !viewpoint.knowledge.is_in_room(next))
                && !std::mem::replace(&mut is_met[next], true)
            {
                found.push(next);
            }
        }
    }
    found
}
