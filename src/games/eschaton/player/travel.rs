//! Travel and auto-explore: pathfinding over the map that the player knows.

use bevy::prelude::*;

use super::{
    keys,
    knowledge::RememberedCell,
    notices::{CommandRefusal, TravelGoal},
    player_view::PlayerView,
};
use crate::{
    games::eschaton::{
        actors::{
            actor::Actor,
            combat::is_in_melee_range,
            perception::{Disposition, disposition},
        },
        content::{CellFlags, Traits},
        items::value::is_useful,
        zone::{
            areas::map_bounds,
            object::{GameObject, ItemPlacement},
        },
    },
    grid::{
        sim::tick::Key,
        space::{
            paths::{EIGHT_DIRECTIONS, STEP_COST, first_step_of_path},
            sight::chebyshev_distance,
        },
    },
};

// These costs are added to that of an ordinary step.
const RADIATION_COST: u32 = 5 * STEP_COST;
/// This exceeds the way around any set piece, so a path enters one only to reach something inside.
const SET_PIECE_COST: u32 = 40 * STEP_COST;
/// This is less than a step, so a path sidesteps a creature but never turns back for one. Turning
/// back could make the player and the creature dance to and fro for ever.
const CREATURE_COST: u32 = STEP_COST - 1;

/// Returns the flags of the cells that travel never enters.
fn impassable_flags(player_view: &PlayerView) -> CellFlags {
    if player_view.player.has(Traits::FIREPROOF) {
        CellFlags::SOLID
    } else {
        CellFlags::SOLID | CellFlags::FIRE
    }
}

fn step_avoiding(
    player_view: &PlayerView,
    impassable: CellFlags,
    is_goal: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    let from = player_view.player.at;
    let extra_cost = |tile: IVec2| {
        let flags = player_view.flags_at(tile);
        if player_view.knowledge.memory[tile].is_none() || flags.intersects(impassable) {
            return None;
        }
        let mut cost = 0;
        if flags.contains(CellFlags::RADIOACTIVE) {
            cost += RADIATION_COST;
        }
        if player_view.knowledge.is_in_set_piece(tile) {
            cost += SET_PIECE_COST;
        }
        // A creature that is further away may have moved by the time that the player gets there.
        if flags.contains(CellFlags::ACTOR) && chebyshev_distance(from, tile) == 1 {
            cost += CREATURE_COST;
        }
        Some(cost)
    };
    first_step_of_path(from, map_bounds(player_view.size()), extra_cost, is_goal)
}

/// Returns the first step to the nearest goal, through known cells and around any fire in view.
pub(crate) fn step_to_nearest(
    player_view: &PlayerView,
    is_goal: impl Fn(IVec2) -> bool,
) -> Option<IVec2> {
    step_avoiding(player_view, impassable_flags(player_view), is_goal)
}

/// Returns `step`, unless a harmless creature stands there and the path can go round it.
fn sidestep_creature(
    player_view: &PlayerView,
    step: IVec2,
    is_goal: impl Fn(IVec2) -> bool,
) -> IVec2 {
    let creature = player_view.creature_at(player_view.player.at + step);
    if creature.is_none_or(|creature| player_view.is_threat(creature)) {
        return step;
    }
    // A detour that leaves the creature's side would be undone by the next step.
    let impassable = impassable_flags(player_view) | CellFlags::ACTOR;
    step_avoiding(player_view, impassable, is_goal)
        .filter(|&detour| chebyshev_distance(detour, step) == 1)
        .unwrap_or(step)
}

/// Returns the first step to the nearest goal, or the reason why there is no path.
pub(super) fn step_or_refusal(
    player_view: &PlayerView,
    goal: TravelGoal,
    is_goal: impl Fn(IVec2) -> bool,
) -> Result<IVec2, CommandRefusal> {
    if let Some(step) = step_to_nearest(player_view, &is_goal) {
        return Ok(sidestep_creature(player_view, step, is_goal));
    }
    // If a path exists when fire is ignored, then fire is the reason.
    match step_avoiding(player_view, CellFlags::SOLID, &is_goal) {
        Some(_) => Err(CommandRefusal::FireInTheWay(goal)),
        None => Err(CommandRefusal::NoKnownPath(goal)),
    }
}

pub(crate) fn step_to_exit(player_view: &PlayerView) -> Result<IVec2, CommandRefusal> {
    let is_exit = |tile| player_view.flags_at(tile).contains(CellFlags::EXIT);
    if !player_view.knowledge.memory.tiles().any(is_exit) {
        return Err(CommandRefusal::NoExitSeen);
    }
    step_or_refusal(player_view, TravelGoal::Exit, is_exit)
}

/// Returns the step to the nearest unvisited item or edge of the known map, outside the set piece.
pub(crate) fn step_to_unexplored(player_view: &PlayerView) -> Result<IVec2, CommandRefusal> {
    let memory = &player_view.knowledge.memory;
    step_or_refusal(player_view, TravelGoal::Unexplored, |tile| {
        let has_new_item = memory[tile].is_some_and(RememberedCell::has_unvisited_item);
        let is_next_to_unknown = || {
            EIGHT_DIRECTIONS
                .iter()
                .any(|&step| memory.get(tile + step) == Some(&None))
        };
        !player_view.knowledge.is_in_set_piece(tile) && (has_new_item || is_next_to_unknown())
    })
}

/// Returns the next step of auto-explore, which heads for the exit once nothing is left to see.
pub(super) fn explore_step(player_view: &PlayerView) -> Result<IVec2, CommandRefusal> {
    let refusal = match step_to_unexplored(player_view) {
        Ok(step) => return Ok(step),
        Err(refusal) => refusal,
    };
    if player_view.is_on_exit() {
        return match refusal {
            CommandRefusal::FireInTheWay(_) => Err(refusal),
            _ => Err(CommandRefusal::FullyExplored),
        };
    }
    match step_to_exit(player_view) {
        // Without a known exit, the reason why exploring stopped is the more useful one.
        Err(CommandRefusal::NoExitSeen) => Err(refusal),
        result => result,
    }
}

/// Returns whether auto-explore picks an item up, given room for it.
pub(super) fn is_worth_picking_up(player_view: &PlayerView, item: GameObject) -> bool {
    item.placement == ItemPlacement::Loose
        && is_useful(player_view.player.inventory, item, player_view.content)
}

/// Returns the creature that a direction key would attack: a neighbour, or an enemy one cell
/// further on if the player's weapon has reach.
pub(super) fn melee_target<'a, 'w>(
    player_view: &'a PlayerView<'w>,
    step: IVec2,
) -> Option<&'a Actor<'w>> {
    let player = &player_view.player;
    if let Some(neighbour) = player_view.creature_at(player.at + step) {
        return Some(neighbour);
    }
    let target = player_view.creature_at(player.at + 2 * step)?;
    let is_enemy = disposition(target, player) != Disposition::Peaceful;
    // The player must be able to sneak past sleepers and guards without attacking them.
    let is_passive = target.ai.is_undisturbed();
    let can_walk = !player_view
        .flags_at(player.at + step)
        .intersects(CellFlags::SOLID | CellFlags::FIRE);
    let is_sneaking = is_passive && can_walk;
    let is_in_range = is_in_melee_range(player, target.at, |tile| player_view.flags_at(tile));
    (is_enemy && is_in_range && !is_sneaking).then_some(target)
}

/// Returns the single key that a click on a cell stands for, if the cell is adjacent, holds an
/// enemy in melee range, or is the stairs underfoot.
pub(crate) fn key_for_click(player_view: &PlayerView, tile: IVec2) -> Option<Key> {
    if tile == player_view.player.at {
        return player_view.is_on_exit().then_some(keys::STAIRS);
    }
    let offset = tile - player_view.player.at;
    let step = offset.signum();
    let is_attack = || melee_target(player_view, step).is_some_and(|target| target.at == tile);
    (offset == step || is_attack()).then(|| keys::for_step(step))
}

/// Returns the next key for travel to a cell, or as close to it as possible. It is
/// `None` on arrival.
pub(crate) fn next_travel_key(
    player_view: &PlayerView,
    goal: IVec2,
) -> Result<Option<Key>, CommandRefusal> {
    if goal == player_view.player.at {
        return Ok(None);
    }
    if player_view.player.has(Traits::STILL) {
        return Err(CommandRefusal::CannotMove);
    }
    let step = match step_or_refusal(player_view, TravelGoal::Cell, |tile| tile == goal) {
        Err(CommandRefusal::NoKnownPath(_)) => {
            let closest = reachable_cells(player_view)
                .into_iter()
                .min_by_key(|tile| tile.distance_squared(goal));
            step_to_nearest(player_view, |tile| Some(tile) == closest)
                .ok_or(CommandRefusal::CannotGetCloser)?
        }
        result => result?,
    };
    // Travel never attacks. Coming within range of a creature at the goal counts as arriving.
    match melee_target(player_view, step) {
        Some(creature) if creature.at == goal => Ok(None),
        Some(creature) => Err(CommandRefusal::CreatureInTheWay(creature.kind_id)),
        None => Ok(Some(keys::for_step(step))),
    }
}

/// Returns the known cells that can be walked to without entering a set piece, nearest first.
fn reachable_cells(player_view: &PlayerView) -> Vec<IVec2> {
    let knowledge = player_view.knowledge;
    let impassable = impassable_flags(player_view);
    let starts_in_set_piece = knowledge.is_in_set_piece(player_view.player.at);
    let can_enter = |tile| {
        knowledge.remembered(tile).is_some()
            && !player_view.flags_at(tile).intersects(impassable)
            && (starts_in_set_piece || !knowledge.is_in_set_piece(tile))
    };
    // The list of results is also the queue of a breadth-first search.
    let mut reached = vec![player_view.player.at];
    let mut is_reached = knowledge.memory.filled(false);
    let mut next = 0;
    while let Some(&tile) = reached.get(next) {
        next += 1;
        for neighbour in EIGHT_DIRECTIONS.map(|step| tile + step) {
            if can_enter(neighbour) && !is_reached[neighbour] {
                is_reached[neighbour] = true;
                reached.push(neighbour);
            }
        }
    }
    reached
}
