//! Getting, dropping, eating, equipping and using things up.

use bevy::prelude::*;

use super::{
    actors::{Actor, Body, Pack, part},
    content::{Effect, Is, Rulebook, Slot, Traits},
    effects::Cause,
    journal::{self, Sign, Tone},
    things::{self, Thing, a, cell, piles},
};

/// What one point of an inedible thing's damage is worth to something that eats anything.
const ROUGHAGE: u16 = 30;

/// Takes `item`, and any more of the same that lie with it and stack.
pub(super) fn get(world: &mut World, actor: Entity, item: Entity) {
    let (content, at) = (Rulebook::of(world), Actor::of(world, actor).at);
    let Some(&wanted) = world.get::<Thing>(item) else { return };
    let is_wanted =
        |&(entity, thing): &(Entity, Thing)| entity == item || (thing == wanted && content[thing.kind].fuel == 0);
    let alike: Vec<_> = things::things_at(world, at, Is::ITEM).filter(is_wanted).collect();
    for (item, _) in alike {
        let mut pack = part::<Pack>(world, actor);
        if pack.has_room(wanted, &content) {
            pack.stow(wanted, &content);
            things::remove(world, item, at);
            journal::tell(world, Tone::Plain, actor, &format!("take the {}", wanted.name(&content)));
        }
    }
    journal::signal(world, Sign::Pickup, at, at);
}

/// Drops the whole of a stack.
pub(super) fn drop(world: &mut World, actor: Entity, slot: usize) {
    let (content, at) = (Rulebook::of(world), Actor::of(world, actor).at);
    let held = part::<Pack>(world, actor).remove(slot);
    (0..held.count).for_each(|_| put_down(world, held.thing, at));
    journal::tell(world, Tone::Plain, actor, &format!("drop the {}", held.thing.name(&content)));
}

pub(super) fn put_down(world: &mut World, thing: Thing, tile: IVec2) {
    let is_wet = cell(piles(world), tile).contains(Is::WATER);
    things::spawn(world, Thing { is_lit: thing.is_lit && !is_wet, ..thing }, tile);
}

pub(super) fn eat(world: &mut World, actor: Entity, slot: usize) {
    let thing = Actor::of(world, actor).pack[slot].thing;
    if swallow(world, actor, thing) {
        part::<Pack>(world, actor).take_one(slot);
    }
}

pub(super) fn graze(world: &mut World, actor: Entity, item: Entity) {
    let at = Actor::of(world, actor).at;
    if world.get::<Thing>(item).copied().is_some_and(|thing| swallow(world, actor, thing)) {
        things::remove(world, item, at);
    }
}

/// The food that `eater` would get from `thing`; 0 if it would not go down.
pub(super) fn nourishment(eater: &Actor, thing: Thing) -> u16 {
    match thing.food(eater.content) {
        0 if eater.has(Traits::EATS_ANYTHING) => ROUGHAGE * (u16::from(thing.item(eater.content).damage) + 1),
        food => food,
    }
}

fn swallow(world: &mut World, entity: Entity, thing: Thing) -> bool {
    let (content, eater) = (Rulebook::of(world), Actor::of(world, entity));
    let (at, food, name) = (eater.at, nourishment(&eater, thing), thing.name(&content));
    let cause = Cause::natural(format!("Choked on {}", a(&name)));
    if food == 0 {
        journal::tell(world, Tone::Bad, entity, &format!("try to eat the {name}. The {name} wins"));
        cause.strike(world, at, [Effect::Hurt(thing.item(&content).damage)]);
        return false;
    }
    let mut body = part::<Body>(world, entity);
    body.food = body.food.saturating_add(food).min(content.rules.stomach);
    journal::tell(world, Tone::Plain, entity, &format!("eat the {name}"));
    journal::signal(world, Sign::Meal, at, at);
    cause.strike(world, at, thing.aftertaste(&content));
    true
}

/// Puts it in place of whatever had its slot. Anything that is not worn can be wielded.
pub(super) fn equip(world: &mut World, actor: Entity, slot: usize) {
    let content = Rulebook::of(world);
    let mut pack = part::<Pack>(world, actor);
    let (thing, place) = (pack[slot].thing, pack[slot].thing.item(&content).slot);
    for (index, held) in pack.iter_mut().enumerate().filter(|(_, held)| held.thing.item(&content).slot == place) {
        held.is_equipped = index == slot;
    }
    let verb = if place == Slot::Weapon { "wield" } else { "put on" };
    journal::tell(world, Tone::Plain, actor, &format!("{verb} the {}", thing.name(&content)));
}

pub(super) fn remove(world: &mut World, actor: Entity, slot: usize) {
    let (content, mut pack) = (Rulebook::of(world), part::<Pack>(world, actor));
    pack[slot].is_equipped = false;
    let deed = format!("put away the {}", pack[slot].thing.name(&content));
    journal::tell(world, Tone::Plain, actor, &deed);
}

pub(super) fn switch(world: &mut World, actor: Entity, slot: usize) {
    let (content, mut pack) = (Rulebook::of(world), part::<Pack>(world, actor));
    let lamp = &mut pack[slot].thing;
    lamp.is_lit = !lamp.is_lit;
    let deed = format!("{} the {}", if lamp.is_lit { "light" } else { "snuff" }, content[lamp.kind].name);
    journal::tell(world, Tone::Plain, actor, &deed);
}

/// Spends one use of an item, which goes with its last. Returns its name.
pub(super) fn use_up(world: &mut World, actor: Entity, slot: usize) -> String {
    let (content, mut pack) = (Rulebook::of(world), part::<Pack>(world, actor));
    let name = pack[slot].thing.name(&content);
    if pack[slot].thing.charge > 1 {
        pack[slot].thing.charge -= 1;
    } else {
        pack.take_one(slot);
    }
    name
}

/// How much better than what `actor` has in the same slot this would be to equip.
pub(super) fn improvement(actor: &Actor, thing: Thing) -> i32 {
    let slot = thing.item(actor.content).slot;
    merit(actor, thing) - actor.pack.equipped(slot, actor.content).map_or(0, |worn| merit(actor, worn))
}

/// A rough worth as equipment, in tenths of a point of damage.
pub(super) fn merit(actor: &Actor, thing: Thing) -> i32 {
    let item = thing.item(actor.content);
    let [armour, aim, dodge, speed, senses, shielding] = {
        let gifts = item.gifts;
        [gifts.armour, gifts.aim, gifts.dodge, gifts.speed, gifts.senses, gifts.shielding].map(i32::from)
    };
    let damage = if item.slot == Slot::Weapon && item.thrown == 0 { item.damage.into() } else { 0 };
    let radiation = i32::from(actor.content[thing.kind].radiation);
    10 * damage + 12 * armour + aim / 2 + dodge + speed + 2 * senses + shielding / 10 - 100 * radiation
}
