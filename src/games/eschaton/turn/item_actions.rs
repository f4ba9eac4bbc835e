//! Getting, dropping, eating, equipping and lighting things.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource},
    run_state::CurrentAction,
};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actors_param::Actors,
    },
    content::{CellEffect, Is},
    zone::{
        layouts::tiles_in,
        object::{GameObject, ItemPlacement},
        plan::Landmarks,
    },
};

pub(crate) fn handle(
    acting: Res<CurrentAction>,
    mut cast: Actors,
    mut outcome: RuleOutput,
    landmarks: Res<Landmarks>,
) {
    let CurrentAction {
        actor,
        action: ActorAction::Handle(chore),
    } = *acting
    else {
        return;
    };
    let (content, who) = (cast.content(), cast.of(actor).info());
    match chore {
        ItemAction::Get(place) => get(&mut cast, &mut outcome, actor, place, &landmarks),
        ItemAction::Graze(place) => {
            let (item, thing) = cast.map.objects_at(who.at, Is::ITEM)[place];
            if swallow(&mut cast, &mut outcome, actor, thing) {
                cast.map.remove(item, who.at);
            }
        }
        ItemAction::Eat(slot) => {
            let thing = cast.inventory(actor)[slot].thing;
            if swallow(&mut cast, &mut outcome, actor, thing) {
                cast.inventory(actor).take_one(slot, &content);
            }
        }
        ItemAction::Drop(slot) => {
            let things = cast.inventory(actor).take_all(slot, &content);
            outcome.announce(who, ActorEvent::Dropped(things[0]));
            for thing in things.into_iter().rev() {
                cast.map.drop_object(
                    GameObject {
                        standing: ItemPlacement::Discarded,
                        ..thing
                    },
                    who.at,
                );
            }
        }
        ItemAction::Equip(slot) => {
            let mut pack = cast.inventory(actor);
            let place = pack[slot].thing.item(&content).slot;
            for (index, held) in pack
                .iter_mut()
                .enumerate()
                .filter(|(_, held)| held.thing.item(&content).slot == place)
            {
                held.is_equipped = index == slot;
            }
            outcome.announce(who, ActorEvent::Equipped(pack[slot].thing));
        }
        ItemAction::Remove(slot) => {
            let held = &mut cast.inventory(actor).into_inner()[slot];
            held.is_equipped = false;
            outcome.announce(who, ActorEvent::PutAway(held.thing));
        }
        ItemAction::Switch(slot) => {
            let lamp = &mut cast.inventory(actor).into_inner()[slot].thing;
            lamp.is_lit = !lamp.is_lit;
            outcome.announce(who, ActorEvent::Switched(*lamp));
        }
    }
}

/// Takes an item, and any more like it that lie with it.
fn get(
    cast: &mut Actors,
    outcome: &mut RuleOutput,
    actor: Entity,
    place: usize,
    landmarks: &Landmarks,
) {
    let (content, who) = (cast.content(), cast.of(actor).info());
    let pile = cast.map.objects_at(who.at, Is::ITEM);
    let (wanted, mut count) = (pile[place].1, 0_u8);
    for (item, thing) in pile {
        if thing.stacks_with(wanted)
            && thing.is_prize() == wanted.is_prize()
            && cast.inventory(actor).has_room(thing)
        {
            cast.inventory(actor).add(thing, &content);
            cast.map.remove(item, who.at);
            count = count.saturating_add(1);
        }
    }
    outcome.announce(who, ActorEvent::Took(wanted, count));
    if let Some(room) = landmarks
        .room
        .filter(|_| wanted.standing == ItemPlacement::OneOfSeveral)
    {
        for tile in tiles_in(room.area) {
            let left = cast.map.objects_at(tile, Is::ITEM).into_iter();
            left.filter(|(_, thing)| thing.is_prize())
                .for_each(|(item, _)| cast.map.remove(item, tile));
        }
        outcome.announce(who, ActorEvent::Chose);
    }
}

/// Says whether it went down.
fn swallow(cast: &mut Actors, outcome: &mut RuleOutput, entity: Entity, thing: GameObject) -> bool {
    let (content, eater, cause) = (
        cast.content(),
        cast.of(entity),
        EffectCause::natural(DamageSource::Meal(thing)),
    );
    let (who, food) = (eater.info(), eater.nourishment(thing));
    if food == 0 {
        outcome.announce(who, ActorEvent::TriedToEat(thing));
        outcome.queue_effects(
            who.at,
            cause,
            [CellEffect::Hurt(thing.item(&content).damage)],
        );
        return false;
    }
    cast.body(entity).feed(food, &content);
    outcome.announce(who, ActorEvent::Ate(thing));
    outcome.queue_effects(who.at, cause, thing.eating_effects(&content));
    true
}
