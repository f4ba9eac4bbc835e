//! Throwing items, and using the powers of items and mutations.

use bevy::prelude::*;

use super::{
    aggro::provoke,
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource, ThrowResult},
    run_state::CurrentAction,
    schedules::RuleSchedule,
};
use crate::games::eschaton::{
    actors::{
        action::{Ability, ActorAction},
        actors_param::Actors,
        combat::{AMBUSH_MULTIPLIER, ambush_multiplier, roll_attack},
    },
    content::{CellEffect, CellFlags},
    zone::trajectory::Trajectory,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Throw, throw_item)
        .add_systems(RuleSchedule::UsePower, use_power);
}

fn throw_item(current: Res<CurrentAction>, mut actors: Actors, mut output: RuleOutput) {
    let ActorAction::UseAbility(Ability::Throw(slot), target) = current.action else {
        return;
    };
    let entity = current.actor;
    let content = actors.content();
    let mut rng = output.fork_rng();
    let object = actors.inventory_mut(entity).take_one(slot, &content);
    let thrower = actors.get(entity);
    let info = thrower.info();
    let trajectory = Trajectory::new(info.at, target, |tile| actors.map.flags_at(tile));
    let landing = trajectory.landing;
    let cause = EffectCause::by(&thrower, DamageSource::Missile(info, object));

    let mut result = ThrowResult::NoTarget;
    // An item that falls at the thrower's own feet hits nobody.
    if landing != info.at
        && let Some(victim) = actors.at(landing)
    {
        // A silent weapon in the other hand does nothing for a brick, so the multiplier is fixed.
        let ambush = ambush_multiplier(&thrower, &victim).map(|_| AMBUSH_MULTIPLIER);
        let max_damage = object.item(&content).thrown_damage();
        if let Some(damage) =
            roll_attack(&thrower.stats, max_damage, &victim.stats, ambush, &mut rng)
        {
            result = ThrowResult::Hit;
            output.queue_effect(landing, cause, CellEffect::Hurt(damage));
        } else {
            result = ThrowResult::Missed(victim.info());
            let victim = victim.entity;
            provoke(&mut actors, victim, entity);
        }
    }
    output.announce(
        info,
        ActorEvent::Threw {
            object,
            to: landing,
            result,
        },
    );

    if object.is_aflame(&content)
        && let Some(tile) = trajectory.cell_to_ignite(|tile| actors.map.flags_at(tile))
    {
        output.queue_effect(tile, cause, CellEffect::Kindle);
    }
    let kind = &content[object.kind];
    if kind.flags.contains(CellFlags::FRAGILE) {
        let cause = cause.after_destroying(object.kind);
        output.queue_effects(landing, cause, &kind.on_destroyed);
    } else {
        actors.map.drop_object(object, landing);
    }
}

fn use_power(current: Res<CurrentAction>, mut actors: Actors, mut output: RuleOutput) {
    let ActorAction::UseAbility(ability, target) = current.action else {
        return;
    };
    let entity = current.actor;
    let content = actors.content();
    let actor = actors.get(entity);
    let Some(power) = ability.power(&actor) else {
        return;
    };
    let source = ability.source(&actor);
    let cell_flags = |tile| actors.map.flags_at(tile);
    let tile = Trajectory::new(actor.at, target, cell_flags).point_of_effect(cell_flags);
    output.announce(actor.info(), ActorEvent::UsedPower(source));
    let cause = EffectCause::by(&actor, DamageSource::Power(source));
    output.queue_effects(tile, cause, &power.effects);

    // A power costs food, and the power of an item also costs one of its uses.
    let food_left = actor.body.food.saturating_sub(power.cost.into());
    actors.body_mut(entity).food = food_left;
    if let Ability::ItemPower(slot) = ability {
        let mut inventory = actors.inventory_mut(entity);
        if inventory[slot].object.charge > 1 {
            inventory[slot].object.charge -= 1;
        } else {
            inventory.take_one(slot, &content);
        }
    }
}
