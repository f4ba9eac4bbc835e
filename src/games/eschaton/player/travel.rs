//! Walks across what the player knows: to a chosen cell, to the exit, and to whatever is still unexplored.

use bevy::prelude::*;

use super::{
    keys,
    notices::{CommandRefusal, TravelGoal},
    player_view::PlayerView,
};
use crate::{
    games::eschaton::{
        actors::{
            actor::Actor,
            ai_state::AiMode,
            combat::can_strike,
            perception::{Disposition, disposition},
        },
        content::{Is, Traits},
        zone::layouts::map_bounds,
    },
    grid::{
        sim::tick::Key,
        space::{
            paths::{EIGHT_DIRECTIONS, STEP_COST, first_step_of_path},
            sight::chebyshev_distance,
        },
    },
};

const RADIATION_TOLL: u32 = 5 * STEP_COST;
/// More than the path round any set piece, so that a walk enters one only to reach something in it.
const SET_PIECE_TOLL: u32 = 40 * STEP_COST;
/// Less than a step, so a walk sidesteps a creature but never turns back for one, and cannot dither.
const CREATURE_TOLL: u32 = STEP_COST - 1;

fn barred(viewpoint: &PlayerView) -> Is {
    if viewpoint.player.has(Traits::FIREPROOF) {
        Is::SOLID
    } else {
        Is::SOLID | Is::FIRE
    }
}

fn route_round(
    viewpoint: &PlayerView,
    barred: Is,
    is_goal: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    let toll = |tile: IVec2| {
        let known = viewpoint.knowledge.memory[tile]
            .and(Some(viewpoint.flags_at(tile)))
            .filter(|is| !is.intersects(barred))?;
        let is_in_the_way =
            known.contains(Is::ACTOR) && chebyshev_distance(viewpoint.player.at, tile) == 1;
        let tolls = [
            (known.contains(Is::RADIOACTIVE), RADIATION_TOLL),
            (viewpoint.knowledge.is_in_set_piece(tile), SET_PIECE_TOLL),
            (is_in_the_way, CREATURE_TOLL),
        ];
        Some(
            tolls
                .into_iter()
                .map(|(is_due, toll)| u32::from(is_due) * toll)
                .sum(),
        )
    };
    first_step_of_path(
        viewpoint.player.at,
        map_bounds(viewpoint.size()),
        toll,
        is_goal,
    )
}

/// The first step to the nearest goal, through known cells and round any fire in sight.
pub(crate) fn route(viewpoint: &PlayerView, is_goal: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    route_round(viewpoint, barred(viewpoint), is_goal)
}

/// The same, or the reason why there is none.
fn route_to(
    viewpoint: &PlayerView,
    goal: TravelGoal,
    is_goal: impl Fn(IVec2) -> bool,
) -> Result<IVec2, CommandRefusal> {
    route(viewpoint, &is_goal).ok_or_else(|| match route_round(viewpoint, Is::SOLID, &is_goal) {
        Some(_) => CommandRefusal::FireInTheWay(goal),
        None => CommandRefusal::NoKnownWay(goal),
    })
}

pub(crate) fn to_exit(viewpoint: &PlayerView) -> Result<IVec2, CommandRefusal> {
    let is_exit = |tile| viewpoint.flags_at(tile).contains(Is::EXIT);
    if !viewpoint.knowledge.memory.tiles().any(is_exit) {
        return Err(CommandRefusal::NoExitSeen);
    }
    route_to(viewpoint, TravelGoal::Exit, is_exit)
}

/// The step towards the nearest unvisited item or edge of the known map, outside the set piece.
pub(crate) fn to_unexplored(viewpoint: &PlayerView) -> Result<IVec2, CommandRefusal> {
    let memory = &viewpoint.knowledge.memory;
    route_to(viewpoint, TravelGoal::Unexplored, |tile| {
        let has_find =
            memory[tile].is_some_and(|memory| memory.item.is_some() && !memory.is_visited);
        let is_at_edge = || {
            EIGHT_DIRECTIONS
                .iter()
                .any(|&step| memory.get(tile + step) == Some(&None))
        };
        !viewpoint.knowledge.is_in_set_piece(tile) && (has_find || is_at_edge())
    })
}

/// The same, and when there is no more of that, the step towards the exit.
pub(crate) fn exploring(viewpoint: &PlayerView) -> Result<IVec2, CommandRefusal> {
    to_unexplored(viewpoint).or_else(|refusal| match (refusal, viewpoint.is_on_exit()) {
        (CommandRefusal::FireInTheWay(_), true) => Err(refusal),
        (_, true) => Err(CommandRefusal::Explored),
        _ => to_exit(viewpoint).map_err(|other| {
            if other == CommandRefusal::NoExitSeen {
                refusal
            } else {
                other
            }
        }),
    })
}

/// Whom the key for a step would strike: a neighbour, or with reach an enemy one cell further on.
pub(crate) fn struck_by<'a, 'w>(
    viewpoint: &'a PlayerView<'w>,
    step: IVec2,
) -> Option<&'a Actor<'w>> {
    let is_in_reach = |other: &&Actor| {
        // She must be able to creep past those who are not stirring.
        let may_pass = (other.ai.mood == AiMode::Asleep || other.ai.is_keeper)
            && !viewpoint
                .flags_at(viewpoint.player.at + step)
                .intersects(Is::SOLID | Is::FIRE);
        let is_enemy = disposition(other, &viewpoint.player) != Disposition::Peaceful;
        is_enemy
            && !may_pass
            && can_strike(&viewpoint.player, other.at, |tile| viewpoint.flags_at(tile))
    };
    viewpoint
        .creature_at(viewpoint.player.at + step)
        .or(viewpoint
            .creature_at(viewpoint.player.at + 2 * step)
            .filter(is_in_reach))
}

/// The one key that pointing at a cell means, if it is a neighbour, holds an enemy in reach, or is stairs underfoot.
pub(crate) fn key_at_once(viewpoint: &PlayerView, tile: IVec2) -> Option<Key> {
    if tile == viewpoint.player.at {
        return viewpoint.is_on_exit().then_some(keys::STAIRS);
    }
    let (offset, step) = (
        tile - viewpoint.player.at,
        (tile - viewpoint.player.at).signum(),
    );
    let is_struck = || struck_by(viewpoint, step).is_some_and(|other| other.at == tile);
    (offset == step || is_struck()).then(|| keys::for_step(step))
}

/// The next key of a walk to a cell, or as near to it as is known. None on arrival.
pub(crate) fn key_towards(
    viewpoint: &PlayerView,
    goal: IVec2,
) -> Result<Option<Key>, CommandRefusal> {
    if goal == viewpoint.player.at {
        return Ok(None);
    }
    if viewpoint.player.has(Traits::STILL) {
        return Err(CommandRefusal::Rooted);
    }
    let step = match route_to(viewpoint, TravelGoal::Cell, |tile| tile == goal) {
        Err(CommandRefusal::NoKnownWay(_)) => {
            let nearest = reachable(viewpoint)
                .into_iter()
                .min_by_key(|tile| tile.distance_squared(goal));
            route(viewpoint, |tile| Some(tile) == nearest).ok_or(CommandRefusal::AsNearAsCanBe)?
        }
        found => found?,
    };
    match struck_by(viewpoint, step) {
        Some(other) if other.at == goal => Ok(None),
        Some(other) => Err(CommandRefusal::InTheWay(other.kind_id)),
        None => Ok(Some(keys::for_step(step))),
    }
}

/// The known cells that can be walked to, nearest first. A walk does not stray into a set piece.
fn reachable(viewpoint: &PlayerView) -> Vec<IVec2> {
    let (barred, is_inside) = (
        barred(viewpoint),
        viewpoint.knowledge.is_in_set_piece(viewpoint.player.at),
    );
    let (mut found, mut is_met, mut done) = (
        vec![viewpoint.player.at],
        viewpoint.knowledge.memory.filled(false),
        0,
    );
    while let Some(&tile) = found.get(done) {
        done += 1;
        for next in EIGHT_DIRECTIONS.map(|step| tile + step) {
            let is_open = viewpoint.knowledge.remembered(next).is_some()
                && !viewpoint.flags_at(next).intersects(barred);
            if is_open
                && (is_inside || !viewpoint.knowledge.is_in_set_piece(next))
                && !std::mem::replace(&mut is_met[next], true)
            {
                found.push(next);
            }
        }
    }
    found
}
