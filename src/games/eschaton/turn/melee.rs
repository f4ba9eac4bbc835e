//! Blows, in each of their styles, and the cry that calls others to a fight.

use bevy::prelude::*;

use super::{
    aggro::{alert_to_noise, provoke},
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource},
    fire::set_alight,
    run_state::CurrentAction,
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
const CRY_CARRIES: i32 = 12;
// Percentages of the blows that land.
const IGNITING: i32 = 40;
const SHOVING: i32 = 50;

pub(crate) fn strike(acting: Res<CurrentAction>, mut cast: Actors, mut outcome: RuleOutput) {
    let CurrentAction {
        actor: entity,
        action: ActorAction::Strike(tile),
    } = *acting
    else {
        return;
    };
    let attacker = cast.of(entity);
    let around = EIGHT_DIRECTIONS
        .iter()
        .map(|&step| attacker.at + step)
        .filter(|&other| other != tile);
    let swept = around
        .filter(|_| attacker.has(Traits::SWEEPS))
        .filter_map(|other| cast.at(other));
    let swept = swept.filter(|other| disposition(other, &attacker) != Disposition::Peaceful);
    let victims: Vec<Entity> = cast
        .at(tile)
        .into_iter()
        .chain(swept)
        .map(|victim| victim.entity)
        .collect();
    let din = attacker
        .content
        .rules
        .din
        .filter(|_| attacker.role.is_player() && !attacker.has(Traits::SILENT));
    for victim in victims {
        blow(&mut cast, &mut outcome, entity, victim);
    }
    outcome.queue_effects(
        tile,
        EffectCause::by(entity, DamageSource::Collision),
        din.map(CellEffect::Noise),
    );
}

fn blow(cast: &mut Actors, outcome: &mut RuleOutput, entity: Entity, victim: Entity) {
    let (attacker, target, mut dice) = (cast.of(entity), cast.of(victim), outcome.dice());
    let (by, whom, traits, ambush) = (
        attacker.info(),
        target.info(),
        attacker.stats.traits,
        ambush_multiplier(&attacker, &target),
    );
    let Some(damage) = roll_attack(
        &attacker.stats,
        attacker.stats.damage,
        &target.stats,
        ambush,
        &mut dice,
    ) else {
        outcome.announce(by, ActorEvent::Missed(whom));
        return provoke(cast, victim, entity);
    };
    let weapon = attacker
        .inventory
        .equipped(EquipSlot::Weapon, attacker.content);
    let is_aflame = weapon.is_some_and(|weapon| weapon.is_aflame(attacker.content));
    let cause = EffectCause::by(
        entity,
        DamageSource::Blow {
            by,
            is_armed: weapon.is_some(),
            is_ambush: ambush.is_some(),
        },
    );
    let venom = traits.contains(Traits::VENOMOUS).then_some(VENOM);
    let shove = (traits.contains(Traits::SHOVES) && dice.percent_chance(SHOVING))
        .then_some(CellEffect::Shove);
    outcome.queue_effects(
        whom.at,
        cause,
        [Some(CellEffect::Hurt(damage)), venom, shove]
            .into_iter()
            .flatten(),
    );
    if (is_aflame || traits.contains(Traits::IGNITES)) && dice.percent_chance(IGNITING) {
        set_alight(cast, outcome, whom.at);
    }
    if traits.contains(Traits::STEALS) {
        steal(cast, outcome, (entity, victim), &mut dice);
    }
    if traits.contains(Traits::SEEKS_LIGHT) && cast.of(victim).inventory.has_lit_lamp() {
        cast.inventory(victim)
            .iter_mut()
            .for_each(|held| held.thing.is_lit = false);
        outcome.announce(by, ActorEvent::Smothered(whom));
    }
}

fn steal(
    cast: &mut Actors,
    outcome: &mut RuleOutput,
    (thief, victim): (Entity, Entity),
    dice: &mut GameRng,
) {
    let (content, bag, pack) = (
        cast.content(),
        cast.of(thief).inventory,
        cast.of(victim).inventory,
    );
    let is_loose = |&slot: &usize| !pack[slot].is_equipped && bag.has_room(pack[slot].thing);
    if let Some(slot) = dice.choose(&Vec::from_iter((0..pack.len()).filter(is_loose))) {
        let thing = cast.inventory(victim).take_one(slot, &content);
        cast.inventory(thief).add(thing, &content);
        outcome.announce(
            cast.of(thief).info(),
            ActorEvent::Robbed(cast.of(victim).info(), thing),
        );
    }
}

pub(crate) fn cry(acting: Res<CurrentAction>, mut cast: Actors, mut outcome: RuleOutput) {
    let who = cast.of(acting.actor).info();
    outcome.announce(who, ActorEvent::Cried);
    alert_to_noise(&mut cast, who.at, CRY_CARRIES);
}
