//! What is sent at a cell: a thrown thing, or the power of an item or a mutation.

use bevy::prelude::*;

use super::{
    aggro::provoke,
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource, PowerSource, ThrowResult},
    run_state::CurrentAction,
};
use crate::games::eschaton::{
    actors::{
        action::{Ability, ActorAction},
        actors_param::Actors,
        combat::{ambush_multiplier, roll_attack},
    },
    content::{CellEffect, Is},
    zone::trajectory::Trajectory,
};

pub(crate) fn throw(acting: Res<CurrentAction>, mut cast: Actors, mut outcome: RuleOutput) {
    let CurrentAction {
        actor: entity,
        action: ActorAction::Apply(Ability::Throw(slot), target),
    } = *acting
    else {
        return;
    };
    let (content, mut dice) = (cast.content(), outcome.dice());
    let thing = cast.inventory(entity).take_one(slot, &content);
    let (thrower, item) = (cast.of(entity), thing.item(&content));
    let flight = Trajectory::between(thrower.at, target, |tile| cast.map.flags_at(tile));
    let (who, to, force) = (thrower.info(), flight.landing, item.thrown_damage());
    let cause = EffectCause::by(entity, DamageSource::Missile(who, thing));
    let victim = cast.at(to).filter(|_| to != who.at).map(|victim| {
        // A silent weapon in the other hand does nothing for a brick.
        let ambush = ambush_multiplier(&thrower, &victim).map(|_| 2);
        (
            victim.entity,
            victim.info(),
            roll_attack(&thrower.stats, force, &victim.stats, ambush, &mut dice),
        )
    });
    let shot = match victim {
        Some((.., Some(damage))) => {
            outcome.queue_effects(to, cause, [CellEffect::Hurt(damage)]);
            ThrowResult::Hit
        }
        Some((victim, whom, None)) => {
            provoke(&mut cast, victim, entity);
            ThrowResult::Past(whom)
        }
        None => ThrowResult::AtNobody,
    };
    outcome.announce(who, ActorEvent::Threw { thing, to, shot });
    if let Some(tinder) = flight
        .cell_to_ignite(|tile| cast.map.flags_at(tile))
        .filter(|_| thing.is_aflame(&content))
    {
        outcome.queue_effects(tinder, cause, [CellEffect::Kindle]);
    }
    if content[thing.kind].is.contains(Is::FRAGILE) {
        outcome.queue_effects(
            to,
            EffectCause::by(entity, DamageSource::Ending(thing.kind)),
            content[thing.kind].ending.iter().copied(),
        );
    } else {
        cast.map.drop_object(thing, to);
    }
}

pub(crate) fn use_power(acting: Res<CurrentAction>, mut cast: Actors, mut outcome: RuleOutput) {
    let CurrentAction {
        actor: entity,
        action: ActorAction::Apply(means, target),
    } = *acting
    else {
        return;
    };
    let (content, actor) = (cast.content(), cast.of(entity));
    let Some(power) = means.power(&actor) else {
        return;
    };
    let source = match means {
        Ability::Will(index) => PowerSource::Mutation(actor.body.mutations[index]),
        Ability::Use(slot) | Ability::Throw(slot) => PowerSource::Item(actor.inventory[slot].thing),
    };
    let (cell, cost) = (|tile| cast.map.flags_at(tile), power.cost);
    let tile = Trajectory::between(actor.at, target, cell).point_of_effect(cell);
    outcome.announce(actor.info(), ActorEvent::Used(source));
    outcome.queue_effects(
        tile,
        EffectCause::by(entity, DamageSource::Power(source)),
        power.effects.iter().copied(),
    );
    let mut body = cast.body(entity);
    body.food = body.food.saturating_sub(cost.into());
    if let Ability::Use(slot) = means {
        let mut pack = cast.inventory(entity);
        match pack[slot].thing.charge {
            0 | 1 => _ = pack.take_one(slot, &content),
            _ => pack[slot].thing.charge -= 1,
        }
    }
}
