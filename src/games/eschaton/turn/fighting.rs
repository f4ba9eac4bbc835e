//! Blows, in each of their styles, and the cry that calls others to a fight.

use bevy::prelude::*;

use super::{
    fire::set_alight,
    grudges::{hear, provoke},
    news::{Deed, Harm},
    outcome::{Cause, Outcome},
    run::Acting,
};
use crate::games::eschaton::{
    actors::{
        action::Action,
        blows::{ambush, roll},
        cast::Cast,
        senses::{Disposition, disposition},
    },
    content::{Effect, Slot, Traits},
};
use crate::grid::{paths::EIGHT_WAYS, random::Dice};

const VENOM: Effect = Effect::Poison(4);
const CRY_CARRIES: i32 = 12;
// Percentages of the blows that land.
const IGNITING: i32 = 40;
const SHOVING: i32 = 50;

pub(crate) fn strike(acting: Res<Acting>, mut cast: Cast, mut outcome: Outcome) {
    let Acting {
        actor: entity,
        action: Action::Strike(tile),
    } = *acting
    else {
        return;
    };
    let attacker = cast.of(entity);
    let around = EIGHT_WAYS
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
    outcome.bring(
        tile,
        Cause::by(entity, Harm::Collision),
        din.map(Effect::Noise),
    );
}

fn blow(cast: &mut Cast, outcome: &mut Outcome, entity: Entity, victim: Entity) {
    let (attacker, target, mut dice) = (cast.of(entity), cast.of(victim), outcome.dice());
    let (by, whom, traits, ambush) = (
        attacker.who(),
        target.who(),
        attacker.stats.traits,
        ambush(&attacker, &target),
    );
    let Some(damage) = roll(
        &attacker.stats,
        attacker.stats.damage,
        &target.stats,
        ambush,
        &mut dice,
    ) else {
        outcome.announce(by, Deed::Missed(whom));
        return provoke(cast, victim, entity);
    };
    let weapon = attacker.pack.equipped(Slot::Weapon, attacker.content);
    let is_aflame = weapon.is_some_and(|weapon| weapon.is_aflame(attacker.content));
    let cause = Cause::by(
        entity,
        Harm::Blow {
            by,
            is_armed: weapon.is_some(),
            is_ambush: ambush.is_some(),
        },
    );
    let venom = traits.contains(Traits::VENOMOUS).then_some(VENOM);
    let shove = (traits.contains(Traits::SHOVES) && dice.chance(SHOVING)).then_some(Effect::Shove);
    outcome.bring(
        whom.at,
        cause,
        [Some(Effect::Hurt(damage)), venom, shove]
            .into_iter()
            .flatten(),
    );
    if (is_aflame || traits.contains(Traits::IGNITES)) && dice.chance(IGNITING) {
        set_alight(cast, outcome, whom.at);
    }
    if traits.contains(Traits::STEALS) {
        steal(cast, outcome, (entity, victim), &mut dice);
    }
    if traits.contains(Traits::SEEKS_LIGHT) && cast.of(victim).pack.has_lamp_lit() {
        cast.pack(victim)
            .iter_mut()
            .for_each(|held| held.thing.is_lit = false);
        outcome.announce(by, Deed::Smothered(whom));
    }
}

fn steal(
    cast: &mut Cast,
    outcome: &mut Outcome,
    (thief, victim): (Entity, Entity),
    dice: &mut Dice,
) {
    let (content, bag, pack) = (cast.content(), cast.of(thief).pack, cast.of(victim).pack);
    let is_loose = |&slot: &usize| !pack[slot].is_equipped && bag.has_room(pack[slot].thing);
    if let Some(slot) = dice.pick(&Vec::from_iter((0..pack.len()).filter(is_loose))) {
        let thing = cast.pack(victim).take_one(slot, &content);
        cast.pack(thief).stow(thing, &content);
        outcome.announce(
            cast.of(thief).who(),
            Deed::Robbed(cast.of(victim).who(), thing),
        );
    }
}

pub(crate) fn cry(acting: Res<Acting>, mut cast: Cast, mut outcome: Outcome) {
    let who = cast.of(acting.actor).who();
    outcome.announce(who, Deed::Cried);
    hear(&mut cast, who.at, CRY_CARRIES);
}
