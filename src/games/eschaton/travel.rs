//! Walks across what the player knows: to a chosen cell, to the exit, and to whatever is still unexplored.

use bevy::prelude::*;

use super::{
    actors::Actor,
    content::{Is, Traits},
    keys,
    knowledge::Knowledge,
    layouts::whole,
    things::{cell, piles},
};
use crate::grid::{
    paths::{EIGHT_WAYS, STRIDE, first_step},
    tick::Key,
};

const RADIATION_TOLL: u32 = 5 * STRIDE;
/// Less than a step, so a walk sidesteps a creature but never turns back for one, and cannot dither.
const CREATURE_TOLL: u32 = STRIDE - 1;

/// The first step to the nearest goal, through known cells and round any fire in sight.
pub(super) fn route(world: &World, is_goal: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    let (knowledge, piles, me) = (world.resource::<Knowledge>(), piles(world), Actor::controlled(world));
    let barred = if me.has(Traits::FIREPROOF) { Is::SOLID } else { Is::SOLID | Is::FIRE };
    let toll = |tile: IVec2| {
        let passing = if knowledge.sees(tile) { cell(piles, tile) & (Is::FIRE | Is::ACTOR) } else { Is::empty() };
        let known = knowledge.memory[tile]?.properties(me.content) | passing;
        let is_in_the_way = known.contains(Is::ACTOR) && (tile - me.at).abs().max_element() == 1;
        let toll =
            u32::from(known.contains(Is::RADIOACTIVE)) * RADIATION_TOLL + u32::from(is_in_the_way) * CREATURE_TOLL;
        (!known.intersects(barred)).then_some(toll)
    };
    first_step(me.at, whole(knowledge.memory.size()), toll, is_goal)
}

pub(crate) fn is_on_exit(world: &World) -> bool {
    cell(piles(world), Actor::controlled(world).at).contains(Is::EXIT)
}

pub(super) fn to_exit(world: &World) -> Option<IVec2> {
    let (knowledge, content) = (world.resource::<Knowledge>(), Actor::controlled(world).content);
    let is_exit = |tile| knowledge.recalls(tile).is_some_and(|memory| content[memory.ground].is.contains(Is::EXIT));
    route(world, is_exit).filter(|_| !is_on_exit(world))
}

/// The step towards the nearest unvisited item or edge of the known map, and then towards the exit.
pub(super) fn exploring(world: &World) -> Option<IVec2> {
    let memory = &world.resource::<Knowledge>().memory;
    let is_of_interest = |tile: IVec2| {
        memory[tile].is_some_and(|memory| memory.item.is_some() && !memory.is_visited)
            || EIGHT_WAYS.iter().any(|&step| memory.get(tile + step) == Some(&None))
    };
    route(world, is_of_interest).or_else(|| to_exit(world))
}

/// The next key of a walk to a known cell. None on arrival, or if there is no way or someone is in it.
pub(crate) fn key_towards(world: &World, goal: IVec2) -> Option<Key> {
    let step = route(world, |tile| tile == goal)?;
    Actor::at(world, Actor::controlled(world).at + step).is_none().then(|| keys::for_step(step))
}
