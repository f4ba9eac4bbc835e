//! Blows, missiles, wounds and deaths.

use bevy::prelude::*;

use super::{
    actors::{self, Actor, Body, Pack, Stats, part},
    belongings::put_down,
    content::{Effect, Is, Rulebook, Slot, Traits},
    effects::Cause,
    fire,
    journal::{self, Sign, Tone},
    minds::{self, Mind, Mood},
    possession,
    run::{self, Control},
    things::{self, Thing, a, cell, piles},
    turn::{Due, TURN},
};
use crate::grid::{paths::EIGHT_WAYS, queue::Queue, random::Dice, sight::clearest_line, tick::Status};

pub(super) const THROWING_RANGE: i32 = 7;
const VENOM: Effect = Effect::Poison(4);

pub(super) fn hit_chance(attacker: &Stats, target: &Stats) -> i32 {
    (attacker.aim - target.dodge).clamp(10, 95)
}

/// From half of `force` to all of it, less up to the target's armour, but never nothing.
pub(super) fn damage(force: i32, target: &Stats, dice: &mut Dice) -> i32 {
    (dice.between((force + 1) / 2, force) - dice.between(0, target.armour)).max(force.min(1))
}

/// Whether a blow would be sure to land, and count double.
pub(super) fn is_off_guard(world: &World, target: &Actor) -> bool {
    let is_player = target.entity == world.resource::<Control>().actor;
    !is_player && (target.body.stunned > 0 || matches!(target.mind.mood, Mood::Asleep | Mood::Wandering))
}

/// The damage that an attack does, or none if it misses.
fn roll(world: &World, attacker: &Actor, force: i32, target: &Actor, dice: &mut Dice) -> Option<u8> {
    let is_sure = is_off_guard(world, target);
    let lands = is_sure || dice.chance(hit_chance(&attacker.stats, &target.stats));
    lands.then(|| (damage(force, &target.stats, dice) * if is_sure { 2 } else { 1 }).min(255) as u8)
}

pub(super) fn strike(world: &mut World, entity: Entity, victim: Entity) {
    let mut dice = run::dice(world);
    let (attacker, target) = (Actor::of(world, entity), Actor::of(world, victim));
    let (at, whom, traits) = (target.at, journal::object(world, &target), attacker.stats.traits);
    let tone = Tone::of_harm_to(world, victim);
    let Some(damage) = roll(world, &attacker, attacker.stats.damage, &target, &mut dice) else {
        journal::tell_at(world, Tone::Faint, entity, at, &format!("miss {whom}"));
        return minds::provoke(world, victim, entity);
    };
    let weapon = attacker.pack.equipped(Slot::Weapon, attacker.content);
    let verb = if weapon.is_some() { "hit" } else { &attacker.nature.verb };
    let deed = format!("{verb} {whom}{}", if is_off_guard(world, &target) { " unawares" } else { "" });
    let is_aflame = weapon.is_some_and(|weapon| weapon.is_aflame(attacker.content));
    let burns = (is_aflame || traits.contains(Traits::IGNITES)) && dice.chance(40);
    let cause = Cause::by(entity, format!("Killed by {}", a(&attacker.kind.name)));
    journal::tell_at(world, tone, entity, at, &deed);
    cause.strike(
        world,
        at,
        [Effect::Hurt(damage)].into_iter().chain(traits.contains(Traits::VENOMOUS).then_some(VENOM)),
    );
    if burns {
        fire::set_alight(world, at);
    }
    if traits.contains(Traits::STEALS) {
        steal(world, entity, victim, &mut dice);
    }
    if traits.contains(Traits::SEEKS_LIGHT) && Actor::of(world, victim).has_lamp_lit() {
        part::<Pack>(world, victim).iter_mut().for_each(|held| held.thing.is_lit = false);
        journal::tell_at(world, tone, entity, at, "smother the light");
    }
}

fn steal(world: &mut World, thief: Entity, victim: Entity, dice: &mut Dice) {
    let (content, pack, target) = (Rulebook::of(world), Actor::of(world, thief).pack, Actor::of(world, victim));
    let is_loose = |&slot: &usize| !target.pack[slot].is_equipped && pack.has_room(target.pack[slot].thing, &content);
    let (loose, at): (Vec<usize>, _) = ((0..target.pack.len()).filter(is_loose).collect(), target.at);
    if let Some(slot) = dice.pick(&loose) {
        let thing = part::<Pack>(world, victim).take_one(slot);
        part::<Pack>(world, thief).stow(thing, &content);
        journal::tell_at(world, Tone::Bad, thief, at, &format!("make off with the {}", thing.name(&content)));
    }
}

/// Where something sent towards `target` stops: there, at the first actor, or short of a wall.
pub(super) fn landing(world: &World, from: IVec2, target: IVec2) -> IVec2 {
    flight(world, from, target).0
}

/// Its [`landing`], and the solid cell that stopped it, if one did.
pub(super) fn flight(world: &World, from: IVec2, target: IVec2) -> (IVec2, Option<IVec2>) {
    let is = |tile, any: Is| cell(piles(world), tile).intersects(any);
    let mut reached = from;
    for tile in clearest_line(from, target, |tile| is(tile, Is::SOLID | Is::ACTOR)) {
        if is(tile, Is::SOLID) {
            return (reached, Some(tile));
        }
        reached = tile;
        if is(tile, Is::ACTOR) {
            break;
        }
    }
    (reached, None)
}

pub(super) fn throw(world: &mut World, entity: Entity, slot: usize, target: IVec2) {
    let (content, mut dice) = (Rulebook::of(world), run::dice(world));
    let thing = part::<Pack>(world, entity).take_one(slot);
    let (thrower, item, name) = (Actor::of(world, entity), thing.item(&content), thing.name(&content));
    let (from, (to, obstacle)) = (thrower.at, flight(world, thrower.at, target));
    let cause = Cause::by(entity, format!("Felled by {}'s {name}", a(&thrower.kind.name)));
    let force = i32::from(item.damage) + i32::from(item.thrown);
    let victim = Actor::at(world, to).filter(|_| to != from).map(|victim| {
        (victim.entity, journal::object(world, &victim), roll(world, &thrower, force, &victim, &mut dice))
    });
    journal::signal(world, Sign::Throw(thing.kind), from, to);
    match victim {
        Some((victim, whom, Some(damage))) => {
            let tone = Tone::of_harm_to(world, victim);
            journal::tell_at(world, tone, entity, to, &format!("hit {whom} with {}", a(&name)));
            cause.strike(world, to, [Effect::Hurt(damage)]);
        }
        Some((victim, whom, None)) => {
            journal::tell_at(world, Tone::Faint, entity, to, &format!("throw {} past {whom}", a(&name)));
            minds::provoke(world, victim, entity);
        }
        None => journal::tell(world, Tone::Plain, entity, &format!("throw the {name}")),
    }
    let tinder = obstacle.into_iter().chain([to]).find(|&tile| cell(piles(world), tile).contains(Is::FLAMMABLE));
    if let Some(tinder) = tinder.filter(|_| thing.is_aflame(&content)) {
        cause.strike(world, tinder, [Effect::Kindle]);
    }
    if content[thing.kind].is.contains(Is::FRAGILE) {
        cause.strike(world, to, content[thing.kind].ending.iter().copied());
    } else {
        put_down(world, thing, to);
    }
}

pub(super) fn hurt(world: &mut World, victim: Entity, amount: u8, cause: &Cause) {
    let (at, is_player) = (Actor::of(world, victim).at, victim == world.resource::<Control>().actor);
    let mut body = part::<Body>(world, victim);
    body.hp = body.hp.saturating_sub(amount.into()).max(0);
    if body.hp == 0 {
        return die(world, victim, cause);
    }
    journal::signal(world, if is_player { Sign::Hurt } else { Sign::Hit }, at, at);
    if victim == world.resource::<Control>().hero && !is_player {
        journal::warn(world, Tone::Bad, "Somewhere, your own body is hurt.");
        possession::end(world);
    }
    let mut mind = part::<Mind>(world, victim);
    if mind.mood == Mood::Asleep {
        mind.mood = Mood::Searching;
    }
    if let Some(attacker) = cause.actor {
        minds::provoke(world, victim, attacker);
        split(world, victim);
    }
}

/// Shares a wounded splitter's health with a new one beside it.
fn split(world: &mut World, entity: Entity) {
    let parent = Actor::of(world, entity);
    let is_free = |&tile: &IVec2| !cell(piles(world), tile).intersects(Is::SOLID | Is::ACTOR);
    let room = EIGHT_WAYS.iter().map(|&step| parent.at + step).find(is_free);
    let Some(tile) = room.filter(|_| parent.has(Traits::SPLITS) && parent.body.hp >= 6) else { return };
    let (kind, mind, half) = (parent.id, *parent.mind, parent.body.hp / 2);
    let child = actors::spawn(world, kind, tile);
    *part(world, child) = mind;
    part::<Pack>(world, child).clear();
    part::<Body>(world, child).hp = half;
    part::<Body>(world, entity).hp -= half;
    world.resource_mut::<Queue<Due>>().add(Due::Actor(child), TURN);
    journal::tell(world, Tone::Notable, entity, "split in two");
}

fn die(world: &mut World, entity: Entity, cause: &Cause) {
    let (content, control) = (Rulebook::of(world), *world.resource::<Control>());
    let dead = Actor::of(world, entity);
    let (at, id, pack, worth) = (dead.at, dead.id, dead.pack.clone(), dead.stats.health);
    journal::signal(world, Sign::Death, at, at);
    if entity == control.hero {
        possession::end(world);
        return run::end(world, Status::Lost, &cause.epitaph);
    }
    journal::tell(world, Tone::Good, entity, "die");
    if entity == control.actor {
        possession::end(world);
    } else if cause.actor == Some(control.actor) {
        run::award(world, worth as u64);
    }
    things::remove(world, entity, at);
    let remains = content[id].leaves.as_ref().unwrap_or(&content.rules.corpse).id;
    let of = content[remains].is.contains(Is::REMAINS).then_some(id);
    put_down(world, Thing { of, ..Thing::new(&content, remains) }, at);
    for held in pack.iter() {
        (0..held.count).for_each(|_| put_down(world, held.thing, at));
    }
    let burst = Cause { actor: cause.actor, epitaph: format!("Too close to {}", a(&content[id].name)) };
    burst.strike(world, at, content[id].ending.iter().copied());
}
