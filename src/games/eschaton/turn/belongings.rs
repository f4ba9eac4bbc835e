//! Getting, dropping, eating, equipping and lighting things.

use bevy::prelude::*;

use super::{
    news::{Deed, Harm},
    outcome::{Cause, Outcome},
    run::Acting,
};
use crate::games::eschaton::{
    actors::{
        action::{Action, Chore},
        cast::Cast,
    },
    content::{Effect, Is},
    zone::{
        layouts::tiles_in,
        plan::Landmarks,
        thing::{Standing, Thing},
    },
};

pub(crate) fn handle(
    acting: Res<Acting>,
    mut cast: Cast,
    mut outcome: Outcome,
    landmarks: Res<Landmarks>,
) {
    let Acting {
        actor,
        action: Action::Handle(chore),
    } = *acting
    else {
        return;
    };
    let (content, who) = (cast.content(), cast.of(actor).who());
    match chore {
        Chore::Get(place) => get(&mut cast, &mut outcome, actor, place, &landmarks),
        Chore::Graze(place) => {
            let (item, thing) = cast.map.things_at(who.at, Is::ITEM)[place];
            if swallow(&mut cast, &mut outcome, actor, thing) {
                cast.map.remove(item, who.at);
            }
        }
        Chore::Eat(slot) => {
            let thing = cast.pack(actor)[slot].thing;
            if swallow(&mut cast, &mut outcome, actor, thing) {
                cast.pack(actor).take_one(slot, &content);
            }
        }
        Chore::Drop(slot) => {
            let things = cast.pack(actor).take_all(slot, &content);
            outcome.announce(who, Deed::Dropped(things[0]));
            for thing in things.into_iter().rev() {
                cast.map.put_down(
                    Thing {
                        standing: Standing::Discarded,
                        ..thing
                    },
                    who.at,
                );
            }
        }
        Chore::Equip(slot) => {
            let mut pack = cast.pack(actor);
            let place = pack[slot].thing.item(&content).slot;
            for (index, held) in pack
                .iter_mut()
                .enumerate()
                .filter(|(_, held)| held.thing.item(&content).slot == place)
            {
                held.is_equipped = index == slot;
            }
            outcome.announce(who, Deed::Equipped(pack[slot].thing));
        }
        Chore::Remove(slot) => {
            let held = &mut cast.pack(actor).into_inner()[slot];
            held.is_equipped = false;
            outcome.announce(who, Deed::PutAway(held.thing));
        }
        Chore::Switch(slot) => {
            let lamp = &mut cast.pack(actor).into_inner()[slot].thing;
            lamp.is_lit = !lamp.is_lit;
            outcome.announce(who, Deed::Switched(*lamp));
        }
    }
}

/// Takes an item, and any more like it that lie with it.
fn get(cast: &mut Cast, outcome: &mut Outcome, actor: Entity, place: usize, landmarks: &Landmarks) {
    let (content, who) = (cast.content(), cast.of(actor).who());
    let pile = cast.map.things_at(who.at, Is::ITEM);
    let (wanted, mut count) = (pile[place].1, 0_u8);
    for (item, thing) in pile {
        if thing.is_like(wanted)
            && thing.is_prize() == wanted.is_prize()
            && cast.pack(actor).has_room(thing)
        {
            cast.pack(actor).stow(thing, &content);
            cast.map.remove(item, who.at);
            count = count.saturating_add(1);
        }
    }
    outcome.announce(who, Deed::Took(wanted, count));
    if let Some(room) = landmarks
        .room
        .filter(|_| wanted.standing == Standing::OneOfSeveral)
    {
        for tile in tiles_in(room.area) {
            let left = cast.map.things_at(tile, Is::ITEM).into_iter();
            left.filter(|(_, thing)| thing.is_prize())
                .for_each(|(item, _)| cast.map.remove(item, tile));
        }
        outcome.announce(who, Deed::Chose);
    }
}

/// Says whether it went down.
fn swallow(cast: &mut Cast, outcome: &mut Outcome, entity: Entity, thing: Thing) -> bool {
    let (content, eater, cause) = (
        cast.content(),
        cast.of(entity),
        Cause::natural(Harm::Meal(thing)),
    );
    let (who, food) = (eater.who(), eater.nourishment(thing));
    if food == 0 {
        outcome.announce(who, Deed::TriedToEat(thing));
        outcome.bring(who.at, cause, [Effect::Hurt(thing.item(&content).damage)]);
        return false;
    }
    cast.body(entity).feed(food, &content);
    outcome.announce(who, Deed::Ate(thing));
    outcome.bring(who.at, cause, thing.aftertaste(&content));
    true
}
