//! Melee attacks and their side effects, and the alarm that calls other creatures to a fight.

use bevy::prelude::*;

use super::{
    aggro::{alert_to_noise, provoke},
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource},
    fire::set_actor_alight,
    run_state::CurrentAction,
    schedules::RuleSchedule,
};
use crate::{
    games::eschaton::{
        actors::{
            action::ActorAction,
            actors_param::Actors,
            combat::{ambush_multiplier, roll_attack},
            perception::{Disposition, disposition},
        },
        content::{CellEffect, EquipSlot, Traits},
    },
    grid::{sim::random::GameRng, space::paths::EIGHT_DIRECTIONS},
};

const VENOM: CellEffect = CellEffect::Poison(4);
const ALARM_RADIUS: i32 = 12;
// These are percentages of the attacks that hit.
const IGNITE_CHANCE: i32 = 40;
const SHOVE_CHANCE: i32 = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RuleSchedule::Attack, perform_attack)
        .add_systems(RuleSchedule::RaiseAlarm, raise_alarm);
}

fn perform_attack(current: Res<CurrentAction>, mut actors: Actors, mut output: RuleOutput) {
    let ActorAction::Attack(target_tile) = current.action else {
        return;
    };
    let attacker = actors.get(current.actor);
    let mut targets = Vec::from_iter(actors.at(target_tile).map(|target| target.entity));
    // A sweep also hits every other neighbour that is not peaceful.
    if attacker.has(Traits::SWEEPS) {
        for tile in EIGHT_DIRECTIONS.map(|step| attacker.at + step) {
            if tile != target_tile
                && let Some(other) = actors.at(tile)
                && disposition(&other, &attacker) != Disposition::Peaceful
            {
                targets.push(other.entity);
            }
        }
    }
    // Only the player's attacks are noisy, or fights between creatures would wake the whole zone.
    let is_noisy = attacker.role.is_player() && !attacker.has(Traits::SILENT);
    let noise_radius = attacker.content.rules.melee_noise_radius;

    for target in targets {
        attack_one(&mut actors, &mut output, current.actor, target);
    }
    if is_noisy && let Some(radius) = noise_radius {
        // Noise does no damage, so the source in its cause is never read.
        let cause = EffectCause::by(&actors.get(current.actor), DamageSource::Collision);
        output.queue_effect(target_tile, cause, CellEffect::Noise(radius));
    }
}

/// Rolls an attack on one target, and applies the attacker's on-hit traits.
fn attack_one(
    actors: &mut Actors,
    output: &mut RuleOutput,
    attacker_entity: Entity,
    target_entity: Entity,
) {
    let mut rng = output.fork_rng();
    let attacker = actors.get(attacker_entity);
    let target = actors.get(target_entity);
    let attacker_info = attacker.info();
    let target_info = target.info();
    let stats = attacker.stats;
    let ambush = ambush_multiplier(&attacker, &target);
    let Some(damage) = roll_attack(&stats, stats.damage, &target.stats, ambush, &mut rng) else {
        output.announce(attacker_info, ActorEvent::Missed(target_info));
        provoke(actors, target_entity, attacker_entity);
        return;
    };

    let weapon = attacker
        .inventory
        .equipped(EquipSlot::Weapon, attacker.content);
    let source = DamageSource::Melee {
        attacker: attacker_info,
        is_armed: weapon.is_some(),
        is_ambush: ambush.is_some(),
    };
    let cause = EffectCause::by(&attacker, source);
    output.queue_effect(target_info.at, cause, CellEffect::Hurt(damage));
    if stats.traits.contains(Traits::VENOMOUS) {
        output.queue_effect(target_info.at, cause, VENOM);
    }
    if stats.traits.contains(Traits::SHOVES) && rng.percent_chance(SHOVE_CHANCE) {
        output.queue_effect(target_info.at, cause, CellEffect::Shove);
    }

    let can_ignite = stats.traits.contains(Traits::IGNITES)
        || weapon.is_some_and(|weapon| weapon.is_aflame(attacker.content));
    if can_ignite && rng.percent_chance(IGNITE_CHANCE) {
        set_actor_alight(actors, output, target_info.at, cause.origin);
    }
    if stats.traits.contains(Traits::STEALS) {
        steal_item(actors, output, attacker_entity, target_entity, &mut rng);
    }
    if stats.traits.contains(Traits::SEEKS_LIGHT)
        && actors.get(target_entity).inventory.has_lit_lamp()
    {
        for stack in actors.inventory_mut(target_entity).iter_mut() {
            stack.object.is_lit = false;
        }
        output.announce(attacker_info, ActorEvent::PutOutLight(target_info));
    }
}

/// Moves one random item that is not equipped from the victim to the thief.
fn steal_item(
    actors: &mut Actors,
    output: &mut RuleOutput,
    thief: Entity,
    victim: Entity,
    rng: &mut GameRng,
) {
    let content = actors.content();
    let thief_items = actors.get(thief).inventory;
    let victim_items = actors.get(victim).inventory;
    let can_steal = |&slot: &usize| {
        !victim_items[slot].is_equipped && thief_items.has_room(victim_items[slot].object)
    };
    let slots: Vec<usize> = (0..victim_items.len()).filter(can_steal).collect();
    let Some(slot) = rng.choose(&slots) else {
        return;
    };
    let object = actors.inventory_mut(victim).take_one(slot, &content);
    actors.inventory_mut(thief).add(object, &content);
    let event = ActorEvent::Stole(actors.get(victim).info(), object);
    output.announce(actors.get(thief).info(), event);
}

fn raise_alarm(current: Res<CurrentAction>, mut actors: Actors, mut output: RuleOutput) {
    let info = actors.get(current.actor).info();
    output.announce(info, ActorEvent::RaisedAlarm);
    alert_to_noise(&mut actors, info.at, ALARM_RADIUS);
}
