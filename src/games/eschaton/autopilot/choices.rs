//! The autopilot's choice of a mutation, and of a way down.

use super::inventory::provisions;
use crate::games::eschaton::{
    actors::action::ActorAction,
    content::{CellEffect, Content, Is, Mutation, StatModifiers, Traits, Zone},
    player::{choices::has_pending_mutation, player_view::PlayerView},
    turn::mutation::offered_mutations,
};

/// It seeks radiation until it has so many.
const MUTATIONS_WANTED: usize = 3;

pub(super) fn wants_mutation(viewpoint: &PlayerView) -> bool {
    viewpoint.content.rules.mutation_choices.is_some()
        && viewpoint.player.body.mutations.len() < MUTATIONS_WANTED
}

pub(super) fn mutation(viewpoint: &PlayerView) -> Option<ActorAction> {
    let offered = has_pending_mutation(viewpoint)
        .then(|| offered_mutations(&viewpoint.player, viewpoint.seed))?;
    offered
        .into_iter()
        .max_by_key(|&index| worth(viewpoint, &viewpoint.content.mutations[usize::from(index)]))
        .map(ActorAction::Mutate)
}

/// In tenths of a point of damage, to a player who fights toe to toe by candlelight.
fn worth(viewpoint: &PlayerView, mutation: &Mutation) -> i32 {
    let StatModifiers {
        health,
        damage,
        armour,
        aim,
        dodge,
        speed,
        appetite,
        healing,
        traits,
        ..
    } = mutation.gifts;
    let appetite_weight = if viewpoint.player.body.food < viewpoint.content.rules.stomach / 2 {
        -5
    } else {
        -3
    };
    let weighed = [
        (health, 20),
        (damage, 100),
        (armour, 120),
        (aim, 7),
        (dodge, 10),
        (speed, 10),
        (healing, 8),
    ];
    let figures = weighed
        .into_iter()
        .chain([(appetite, appetite_weight)])
        .map(|(gift, weight)| i32::from(gift) * weight);
    let knacks = (traits - viewpoint.player.stats.traits)
        .iter()
        .map(|knack| match knack {
            Traits::IGNITES if !viewpoint.player.has(Traits::FIREPROOF) => -300,
            Traits::LURKS | Traits::HAUNTS | Traits::STOKED => 0,
            _ => 220,
        });
    let powers =
        mutation
            .power
            .iter()
            .flat_map(|power| &power.effects)
            .map(|effect| match effect {
                CellEffect::Heal(_) | CellEffect::Flash(..) | CellEffect::Haste(_) => 130,
                CellEffect::Possess(_) => 90,
                _ => 50,
            });
    figures.chain(knacks).chain(powers).sum::<i32>() / 10
}

/// Goes by what a player learns of each zone: food if it is short of that, then radiation if it wants some, then safety.
pub(super) fn way_down(viewpoint: &PlayerView) -> ActorAction {
    let (content, is_short) = (
        viewpoint.content,
        provisions(viewpoint) < viewpoint.content.rules.stomach.into(),
    );
    let appeal = |zone: &Zone| {
        let radiation = zone
            .patches
            .iter()
            .filter(|(ground, ..)| content[ground.id].all_flags().contains(Is::RADIOACTIVE));
        let radiation: i32 = radiation
            .map(|&(_, patches, cells)| i32::from(patches) * i32::from(cells))
            .sum();
        (
            i32::from(is_short) * food_in(zone, content),
            i32::from(wants_mutation(viewpoint)) * radiation,
            -danger_in(zone, content),
        )
    };
    let is_other_way = content
        .fork_below(viewpoint.run.depth)
        .is_some_and(|[one, other]| appeal(other) > appeal(one));
    ActorAction::Descend { is_other_way }
}

fn food_in(zone: &Zone, content: &Content) -> i32 {
    let food = |kind| {
        content[kind]
            .item
            .as_ref()
            .map_or(0, |item| i32::from(item.food))
    };
    zone.items
        .iter()
        .map(|(item, count)| food(item.id) * i32::from(*count))
        .sum()
}

fn danger_in(zone: &Zone, content: &Content) -> i32 {
    let might = |kind| {
        content[kind].creature.as_ref().map_or(0, |it| {
            i32::from(it.gifts.health) * i32::from(it.gifts.damage)
        })
    };
    zone.creatures
        .iter()
        .map(|(creature, count)| might(creature.id) * i32::from(*count))
        .sum()
}
