//! What is sent at a cell: a thrown thing, or the power of an item or a mutation.

use bevy::prelude::*;

use super::{
    grudges::provoke,
    news::{Deed, Harm, Shot, Source},
    outcome::{Cause, Outcome},
    run::Acting,
};
use crate::games::eschaton::{
    actors::{
        action::{Action, Means},
        blows::{ambush, roll},
        cast::Cast,
    },
    content::{Effect, Is},
    zone::flight::Flight,
};

pub(crate) fn throw(acting: Res<Acting>, mut cast: Cast, mut outcome: Outcome) {
    let Acting {
        actor: entity,
        action: Action::Apply(Means::Throw(slot), target),
    } = *acting
    else {
        return;
    };
    let (content, mut dice) = (cast.content(), outcome.dice());
    let thing = cast.pack(entity).take_one(slot, &content);
    let (thrower, item) = (cast.of(entity), thing.item(&content));
    let flight = Flight::between(thrower.at, target, |tile| cast.map.cell(tile));
    let (who, to, force) = (thrower.who(), flight.landing, item.force_when_thrown());
    let cause = Cause::by(entity, Harm::Missile(who, thing));
    let victim = cast.at(to).filter(|_| to != who.at).map(|victim| {
        // A silent weapon in the other hand does nothing for a brick.
        let ambush = ambush(&thrower, &victim).map(|_| 2);
        (
            victim.entity,
            victim.who(),
            roll(&thrower.stats, force, &victim.stats, ambush, &mut dice),
        )
    });
    let shot = match victim {
        Some((.., Some(damage))) => {
            outcome.bring(to, cause, [Effect::Hurt(damage)]);
            Shot::Hit
        }
        Some((victim, whom, None)) => {
            provoke(&mut cast, victim, entity);
            Shot::Past(whom)
        }
        None => Shot::AtNobody,
    };
    outcome.announce(who, Deed::Threw { thing, to, shot });
    if let Some(tinder) = flight
        .tinder(|tile| cast.map.cell(tile))
        .filter(|_| thing.is_aflame(&content))
    {
        outcome.bring(tinder, cause, [Effect::Kindle]);
    }
    if content[thing.kind].is.contains(Is::FRAGILE) {
        outcome.bring(
            to,
            Cause::by(entity, Harm::Ending(thing.kind)),
            content[thing.kind].ending.iter().copied(),
        );
    } else {
        cast.map.put_down(thing, to);
    }
}

pub(crate) fn use_power(acting: Res<Acting>, mut cast: Cast, mut outcome: Outcome) {
    let Acting {
        actor: entity,
        action: Action::Apply(means, target),
    } = *acting
    else {
        return;
    };
    let (content, actor) = (cast.content(), cast.of(entity));
    let Some(power) = means.power(&actor) else {
        return;
    };
    let source = match means {
        Means::Will(index) => Source::Mutation(actor.body.mutations[index]),
        Means::Use(slot) | Means::Throw(slot) => Source::Item(actor.pack[slot].thing),
    };
    let (cell, cost) = (|tile| cast.map.cell(tile), power.cost);
    let tile = Flight::between(actor.at, target, cell).point_of_effect(cell);
    outcome.announce(actor.who(), Deed::Used(source));
    outcome.bring(
        tile,
        Cause::by(entity, Harm::Power(source)),
        power.effects.iter().copied(),
    );
    let mut body = cast.body(entity);
    body.food = body.food.saturating_sub(cost.into());
    if let Means::Use(slot) = means {
        let mut pack = cast.pack(entity);
        match pack[slot].thing.charge {
            0 | 1 => _ = pack.take_one(slot, &content),
            _ => pack[slot].thing.charge -= 1,
        }
    }
}
