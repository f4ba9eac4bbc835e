//! What the autopilot eats, wears, lights, picks up and leaves behind.

use bevy::prelude::*;

use super::fighting::{foes, means_to};
use crate::games::eschaton::{
    actions::Action,
    actors::Actor,
    belongings::{improvement, merit},
    content::Effect,
    knowledge::Knowledge,
    light::LIT,
    questions::underfoot,
    things::Thing,
};

pub(super) fn look_after(world: &World, me: &Actor) -> Option<Action> {
    let better = me.pack.iter().position(|held| improvement(me, held.thing) > 0).map(Action::Equip);
    eat(world, me).or(better).or_else(|| medicate(me)).or_else(|| light_up(world, me)).or_else(|| gather(world, me))
}

/// How much it would rather not eat this, in turns of food.
fn distaste(me: &Actor, thing: Thing) -> i32 {
    let ill = thing.aftertaste(me.content).map(|effect| match effect {
        Effect::Dose(dose) => i32::from(dose) * if me.body.dose > me.content.rules.sickening_dose / 2 { 8 } else { 2 },
        Effect::Poison(harm) | Effect::Hurt(harm) | Effect::Stun(harm) => 20 * i32::from(harm),
        _ => 0,
    });
    ill.sum::<i32>() + if me.content[thing.kind].is_lamp() { 100 } else { 0 }
}

fn eat(world: &World, me: &Actor) -> Option<Action> {
    let (rules, food) = (&me.content.rules, |thing: Thing| i32::from(thing.food(me.content)));
    let room = i32::from(rules.stomach) - i32::from(me.body.food);
    let lying = underfoot(world, me).map(|(item, thing, _)| (thing, Action::Graze(item)));
    let carried = me.pack.iter().enumerate().map(|(slot, held)| (held.thing, Action::Eat(slot)));
    let is_welcome = |&(thing, _): &(Thing, Action)| match me.body.food {
        _ if food(thing) == 0 => false,
        0 => true,
        _ => food(thing) <= room && food(thing) > distaste(me, thing) && thing.item(me.content).power.is_none(),
    };
    lying.chain(carried).filter(is_welcome).max_by_key(|&(thing, _)| food(thing) - distaste(me, thing)).map(|it| it.1)
}

fn medicate(me: &Actor) -> Option<Action> {
    let is_dosed = me.body.dose > me.content.rules.sickening_dose / 2;
    let is_wanted = |effect| match effect {
        Effect::Toughen(_) | Effect::Chart => true,
        Effect::Dose(dose) => dose < 0 && is_dosed,
        Effect::Heal(_) => me.body.hp <= i16::from(me.body.poisoned) + 2 * i16::from(me.body.burning),
        _ => false,
    };
    means_to(me, 0, is_wanted).map(|means| Action::Apply(means, me.at))
}

fn light_up(world: &World, me: &Actor) -> Option<Action> {
    let is_dark = world.resource::<Knowledge>().sight[me.at].is_none_or(|glow| glow.level() < LIT);
    let lamp = me.pack.iter().position(|held| me.content[held.thing.kind].is_lamp());
    lamp.filter(|_| is_dark && !me.has_lamp_lit() && foes(world, me).next().is_none()).map(Action::Switch)
}

/// What a slot of the pack is worth with this in it, given the rest of the pack.
fn worth(me: &Actor, thing: Thing, slot: Option<usize>) -> i32 {
    let (kind, item) = (&me.content[thing.kind], thing.item(me.content));
    let others = || me.pack.iter().enumerate().filter(|&(index, _)| Some(index) != slot).map(|(_, held)| held.thing);
    let rivals = others().filter(|other| other.item(me.content).slot == item.slot);
    let is_best = merit(me, thing) > rivals.map(|rival| merit(me, rival)).max().unwrap_or(0).max(0);
    let is_in_use = slot.is_some_and(|slot| me.pack[slot].is_equipped);
    let effects = item.power.iter().flat_map(|power| &power.effects).chain(&kind.ending);
    let as_tool = effects.map(|effect| match *effect {
        Effect::Toughen(_) | Effect::Heal(_) | Effect::Chart => 80,
        Effect::Dose(dose) if dose < 0 => 45,
        Effect::Blast(..) | Effect::Flash(..) | Effect::Blink => 50,
        Effect::Haste(_) | Effect::Possess(_) => 35,
        _ => 0,
    });
    let lamps = others().filter(|other| me.content[other.kind].is_lamp()).count() as i32;
    let uses = [
        if is_best || is_in_use { 100 } else { 0 },
        as_tool.max().unwrap_or(0),
        if kind.is_lamp() { 70 - 30 * lamps } else { 0 },
        ((i32::from(thing.food(me.content)) - distaste(me, thing)) / 3).min(90),
        if item.thrown > 0 { 20 } else { 0 },
    ];
    if kind.radiation > 0 { 0 } else { uses.into_iter().max().unwrap_or(0) }
}

fn gather(world: &World, me: &Actor) -> Option<Action> {
    let finds = underfoot(world, me).map(|(item, thing, _)| (worth(me, thing, None), item, thing));
    let (value, item, thing) = finds.filter(|&(value, ..)| value > 0).max_by_key(|&(value, ..)| value)?;
    if me.pack.has_room(thing, me.content) {
        return Some(Action::Get(item));
    }
    let (least, slot) = (0..me.pack.len()).map(|slot| (worth(me, me.pack[slot].thing, Some(slot)), slot)).min()?;
    (least + 5 < value).then_some(Action::Drop(slot))
}
