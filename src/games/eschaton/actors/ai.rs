//! The creature AI, which chooses an action from a creature's traits, its state and
//! what it notices.

use bevy::prelude::*;

use super::{
    action::{Ability, ActorAction, ItemAction},
    actor::Actor,
    ai_state::{AiMode, AiState},
    combat::{THROWING_RANGE, is_in_melee_range},
    navigation::Navigator,
    perception::{look_around, wanted_item},
};
use crate::{
    games::eschaton::{
        content::{CellFlags, Traits},
        items::{inventory::ItemStack, value::find_upgrade},
        zone::{
            light::{BRIGHT, LIT, LightMap},
            map::{flags_at, objects_at, piles_of},
            trajectory::Trajectory,
        },
    },
    grid::{sim::random::GameRng, space::sight::chebyshev_distance},
};

// These are percentage chances, each rolled once per action.
const WAKE_CHANCE_IF_LIT: i32 = 25;
const WAKE_CHANCE_IF_DARK: i32 = 3;
const GIVE_UP_SEARCH_CHANCE: i32 = 4;
const ERRATIC_MOVE_CHANCE: i32 = 40;
const THROW_CHANCE: i32 = 60;

/// Food within this distance lures a scavenger away from an enemy.
const LURE_DISTANCE: i32 = 3;
/// A wandering creature picks its goals within this distance on each axis.
const WANDER_DISTANCE: i32 = 6;

/// Returns a creature's next action and its new AI state.
///
/// The behaviours are tried in order of urgency, and the first that applies wins.
pub(crate) fn choose_action(
    world: &World,
    actor: Actor,
    rng: &mut GameRng,
) -> (ActorAction, AiState) {
    let noticed = look_around(world, &actor);
    let navigator = Navigator {
        world,
        actor: &actor,
    };
    let light = world.resource::<LightMap>();
    let state = *actor.ai;
    let is_adjacent = |tile: &IVec2| chebyshev_distance(actor.at, *tile) == 1;
    // A creature that finds no way to do what it wants waits instead.
    let decision = |action: Option<ActorAction>, mode, goal| {
        (
            action.unwrap_or(ActorAction::Wait),
            state.with_mode(mode, goal),
        )
    };

    if state.mode == AiMode::Asleep {
        let wakes = noticed.enemy.is_some_and(|enemy| {
            let is_lit = light.level(enemy) >= LIT;
            rng.percent_chance(if is_lit {
                WAKE_CHANCE_IF_LIT
            } else {
                WAKE_CHANCE_IF_DARK
            })
        });
        if wakes {
            return decision(None, AiMode::Searching, noticed.enemy);
        }
        return (ActorAction::Wait, state);
    }

    // A fleeing creature attacks only when it is cornered.
    if actor.has(Traits::SHUNS_LIGHT) && light.level(actor.at) >= BRIGHT {
        let escape = navigator.step_minimising(|tile| light.level(tile));
        let last_stand = noticed.enemy.filter(is_adjacent).map(ActorAction::Attack);
        return decision(escape.or(last_stand), AiMode::Fleeing, None);
    }
    if let Some(threat) = noticed.threat {
        let escape = navigator.step_minimising(|tile| -tile.distance_squared(threat));
        let last_stand = is_adjacent(&threat).then_some(ActorAction::Attack(threat));
        return decision(escape.or(last_stand), AiMode::Fleeing, None);
    }

    // Food comes before a hunt, so that the player can throw some to distract a scavenger.
    let is_tempting = |&food: &IVec2| {
        noticed.enemy.is_none_or(|enemy| {
            !is_adjacent(&enemy) && chebyshev_distance(actor.at, food) <= LURE_DISTANCE
        })
    };
    if let Some(food) = noticed.food.filter(is_tempting) {
        let action = eat_from_floor(world, &actor).or_else(|| navigator.step_towards(food));
        return decision(action, AiMode::Foraging, None);
    }
    if let Some(enemy) = noticed.enemy {
        return decision(hunt(&navigator, enemy, rng), AiMode::Hunting, Some(enemy));
    }

    // With no enemy in view, the creature goes to where it last saw or heard one.
    if matches!(state.mode, AiMode::Hunting | AiMode::Searching)
        && let Some(goal) = state.goal
        && !rng.percent_chance(GIVE_UP_SEARCH_CHANCE)
        && let Some(step) = navigator.step_towards(goal)
    {
        return decision(Some(step), AiMode::Searching, Some(goal));
    }
    if state.is_guarding {
        return (ActorAction::Wait, state);
    }
    if let Some(action) = collect_items(&navigator, noticed.loot) {
        return decision(Some(action), AiMode::Foraging, None);
    }

    let goal = match state.goal {
        Some(goal) if state.mode == AiMode::Wandering => goal,
        _ => {
            let mut offset = || rng.next_between(-WANDER_DISTANCE, WANDER_DISTANCE);
            actor.at + IVec2::new(offset(), offset())
        }
    };
    match navigator.step_minimising(|tile| tile.distance_squared(goal)) {
        Some(step) => decision(Some(step), AiMode::Wandering, Some(goal)),
        // The goal is reached or blocked, so the next action picks a new one.
        None => decision(navigator.random_step(rng), AiMode::Wandering, None),
    }
}

fn eat_from_floor(world: &World, actor: &Actor) -> Option<ActorAction> {
    let index = objects_at(world, actor.at, CellFlags::ITEM)
        .position(|item| item.flags(actor.content).contains(CellFlags::FOOD))?;
    Some(ActorAction::Item(ItemAction::EatFromFloor(index)))
}

/// Attacks the enemy in a cell, throws something at it, or moves towards it.
fn hunt(navigator: &Navigator, enemy: IVec2, rng: &mut GameRng) -> Option<ActorAction> {
    let actor = navigator.actor;
    if actor.has(Traits::ALARMS) && actor.ai.mode != AiMode::Hunting {
        return Some(ActorAction::RaiseAlarm);
    }
    if actor.has(Traits::ERRATIC) && rng.percent_chance(ERRATIC_MOVE_CHANCE) {
        return navigator.random_step(rng);
    }
    let cell_flags = |tile| flags_at(piles_of(navigator.world), tile);
    if is_in_melee_range(actor, enemy, cell_flags) {
        return Some(ActorAction::Attack(enemy));
    }
    let is_throwable = |stack: &ItemStack| stack.object.item(actor.content).throw_bonus > 0;
    if actor.has(Traits::THROWS)
        && let Some(slot) = actor.inventory.iter().position(is_throwable)
        && chebyshev_distance(actor.at, enemy) <= THROWING_RANGE
        && Trajectory::new(actor.at, enemy, cell_flags).landing == enemy
        && rng.percent_chance(THROW_CHANCE)
    {
        return Some(ActorAction::UseAbility(Ability::Throw(slot), enemy));
    }
    navigator.step_towards(enemy)
}

/// Makes a hoarder equip an upgrade, pick up an item, or move towards the item at `loot`.
fn collect_items(navigator: &Navigator, loot: Option<IVec2>) -> Option<ActorAction> {
    let actor = navigator.actor;
    if !actor.has(Traits::HOARDS) {
        return None;
    }
    if let Some(slot) = find_upgrade(actor.inventory, actor.content) {
        return Some(ActorAction::Item(ItemAction::Equip(slot)));
    }
    if let Some(index) = wanted_item(navigator.world, actor, actor.at) {
        return Some(ActorAction::Item(ItemAction::Get(index)));
    }
    navigator.step_towards(loot?)
}
