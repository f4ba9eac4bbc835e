//! How the autopilot chooses a mutation, and a zone at a fork.

use super::inventory::total_food;
use crate::games::eschaton::{
    actors::action::ActorAction,
    content::{CellEffect, Content, KindId, Mutation, Traits, Zone},
    player::{choices::has_pending_mutation, player_view::PlayerView},
    turn::mutation::offered_mutations,
};

/// The autopilot seeks out radiation until it has this many mutations.
const MUTATIONS_WANTED: usize = 3;

pub(super) fn wants_mutation(player_view: &PlayerView) -> bool {
    player_view.content.rules.mutation_choices.is_some()
        && player_view.player.body.mutations.len() < MUTATIONS_WANTED
}

pub(super) fn choose_mutation(player_view: &PlayerView) -> Option<ActorAction> {
    if !has_pending_mutation(player_view) {
        return None;
    }
    offered_mutations(&player_view.player, player_view.seed)
        .into_iter()
        .max_by_key(|&index| mutation_value(player_view, player_view.content.mutation(index)))
        .map(ActorAction::Mutate)
}

/// Returns a mutation's value in tenths of a point of damage, to a player who fights in melee and
/// carries a light.
fn mutation_value(player_view: &PlayerView, mutation: &Mutation) -> i32 {
    let player = &player_view.player;
    let modifiers = mutation.modifiers;
    let is_short_of_food = player.body.food < player_view.content.rules.max_food / 2;
    let weighted_stats = [
        (modifiers.health, 20),
        (modifiers.damage, 100),
        (modifiers.armour, 120),
        (modifiers.aim, 7),
        (modifiers.dodge, 10),
        (modifiers.speed, 10),
        (modifiers.healing, 8),
        (modifiers.appetite, if is_short_of_food { -5 } else { -3 }),
    ];
    let mut hundredths = 0;
    for (amount, weight) in weighted_stats {
        hundredths += i32::from(amount) * weight;
    }
    for new_trait in modifiers.traits - player.stats.traits {
        hundredths += match new_trait {
            Traits::IGNITES if !player.has(Traits::FIREPROOF) => -300,
            // The autopilot does not play in the ways that these traits reward.
            Traits::LURKS | Traits::HAUNTS | Traits::STOKED => 0,
            _ => 220,
        };
    }
    for effect in mutation.power.iter().flat_map(|power| &power.effects) {
        hundredths += match effect {
            CellEffect::Heal(_) | CellEffect::Flash(..) | CellEffect::Haste(_) => 130,
            CellEffect::Possess(_) => 90,
            _ => 50,
        };
    }
    hundredths / 10
}

/// Descends. At a fork it prefers food if it is short of food, then radiation if it
/// wants a mutation, and then safety. It judges the zones by their definitions, as an
/// experienced player would.
pub(super) fn choose_descent(player_view: &PlayerView) -> ActorAction {
    let content = player_view.content;
    let needs_food = total_food(player_view) < content.rules.max_food.into();
    let appeal = |zone: &Zone| {
        let food = if needs_food {
            food_in(zone, content)
        } else {
            0
        };
        let radiation = if wants_mutation(player_view) {
            radioactive_cells_in(zone, content)
        } else {
            0
        };
        (food, radiation, -danger_in(zone, content))
    };
    let is_other_way = content
        .fork_below(player_view.run.depth)
        .is_some_and(|[usual, other]| appeal(other) > appeal(usual));
    ActorAction::Descend { is_other_way }
}

fn radioactive_cells_in(zone: &Zone, content: &Content) -> i32 {
    zone.patches
        .iter()
        .filter(|(terrain, ..)| content[terrain.id].radiation > 0)
        .map(|&(_, patches, cells)| i32::from(patches) * i32::from(cells))
        .sum()
}

fn food_in(zone: &Zone, content: &Content) -> i32 {
    let food_of = |kind: KindId| {
        content[kind]
            .item
            .as_ref()
            .map_or(0, |item| i32::from(item.food))
    };
    zone.items
        .iter()
        .map(|(item, count)| food_of(item.id) * i32::from(*count))
        .sum()
}

fn danger_in(zone: &Zone, content: &Content) -> i32 {
    let danger_of = |kind: KindId| {
        content[kind].creature.as_ref().map_or(0, |creature| {
            i32::from(creature.modifiers.health) * i32::from(creature.modifiers.damage)
        })
    };
    zone.creatures
        .iter()
        .map(|(creature, count)| danger_of(creature.id) * i32::from(*count))
        .sum()
}
