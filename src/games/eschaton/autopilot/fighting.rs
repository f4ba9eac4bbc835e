//! What the autopilot does with enemies in sight.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actions::{Action, Means},
        actors::Actor,
        combat::{THROWING_RANGE, hit_chance, landing},
        content::{Effect, Traits},
        knowledge::company,
        minds::Mood,
        run::{Control, Run},
        senses::{Disposition, disposition},
        travel,
    },
    grid::sight::moves_between,
};

pub(super) fn foes<'w>(world: &'w World, me: &Actor) -> impl Iterator<Item = Actor<'w>> {
    company(world).filter(|other| disposition(other, me) == Disposition::Hostile && other.mind.mood != Mood::Asleep)
}

/// Damage in ten thousand turns, roughly.
fn harm(from: &Actor, to: &Actor) -> i64 {
    let quarters = (3 * from.stats.damage - 2 * to.stats.armour).max(4);
    i64::from(quarters * hit_chance(&from.stats, &to.stats)) * i64::from(from.stats.speed) / 4
}

/// The health that killing `foe` toe to toe would cost.
fn price(me: &Actor, foe: &Actor) -> i64 {
    i64::from(foe.body.hp) * harm(foe, me) / harm(me, foe) + 1
}

/// Something in the pack or the body with such an effect, that reaches that far.
pub(super) fn means_to(me: &Actor, distance: i32, wanted: impl Fn(Effect) -> bool) -> Option<Means> {
    let mut all = (0..me.body.mutations.len()).map(Means::Will).chain((0..me.pack.len()).map(Means::Use));
    all.find(|means| {
        means.power(me).is_some_and(|power| {
            let reaches = (power.range == 0) == (distance == 0) && distance <= power.range.into();
            reaches && me.body.food >= 2 * u16::from(power.cost) && power.effects.iter().copied().any(&wanted)
        })
    })
}

pub(super) fn fight(world: &World, me: &Actor) -> Option<Action> {
    let distance = |other: &Actor| moves_between(me.at, other.at);
    let near: Vec<Actor> = foes(world, me).filter(|foe| distance(foe) <= THROWING_RANGE).collect();
    let worst = near.iter().max_by_key(|foe| price(me, foe))?;
    let is_grave = near.iter().map(|foe| price(me, foe)).sum::<i64>() * 3 > i64::from(me.body.hp) * 2;
    let adjacent = near.iter().filter(|foe| distance(foe) == 1).min_by_key(|foe| foe.body.hp);
    let on_self = |wanted: fn(Effect) -> bool| means_to(me, 0, wanted).map(|means| Action::Apply(means, me.at));

    let rescue = || on_self(|effect| matches!(effect, Effect::Heal(_))).or(on_self(|effect| effect == Effect::Blink));
    let boost = || match adjacent? {
        foe if foe.body.stunned == 0 => on_self(|effect| matches!(effect, Effect::Flash(..)))
            .or(on_self(|effect| matches!(effect, Effect::Haste(_))).filter(|_| me.body.hasted == 0)),
        _ => None,
    };
    let last_resort = (me.fitness() < 35).then(rescue).flatten();
    let trick = || is_grave.then(|| trick(world, me, worst, near.len()).or_else(boost)).flatten();
    let blow = || adjacent.map(|foe| Action::Step(foe.at - me.at));
    last_resort.or_else(trick).or_else(blow).or_else(|| at_range(world, me, &near[0]))
}

/// A neighbour that would rather flee is cornered, and will bite, or is supper.
pub(super) fn finish_off(world: &World, me: &Actor) -> Option<Action> {
    let is_at_bay =
        |other: &Actor| moves_between(me.at, other.at) == 1 && disposition(other, me) == Disposition::Afraid;
    company(world).find(is_at_bay).map(|other| Action::Step(other.at - me.at))
}

/// Spends a bomb or a possession on a foe that is worth it.
fn trick(world: &World, me: &Actor, foe: &Actor, foes: usize) -> Option<Action> {
    let distance = Some(moves_between(me.at, foe.at)).filter(|_| landing(world, me.at, foe.at) == foe.at)?;
    let is_safe_bomb =
        |effect: &Effect| matches!(*effect, Effect::Blast(radius, _) if i32::from(radius) + 1 < distance);
    let bomb = me.pack.iter().position(|held| me.content[held.thing.kind].ending.iter().any(is_safe_bomb));
    let takeover = means_to(me, distance, |effect| matches!(effect, Effect::Possess(_)));
    let takeover = takeover.filter(|_| foes > 1 && !foe.has(Traits::MACHINE));
    bomb.map(Means::Throw).or(takeover).map(|means| Action::Apply(means, foe.at))
}

fn at_range(world: &World, me: &Actor, foe: &Actor) -> Option<Action> {
    let distance = moves_between(me.at, foe.at);
    let is_missile = |slot: &usize| {
        let thing = me.pack[*slot].thing;
        thing.item(me.content).thrown > 0 && me.content[thing.kind].ending.is_empty()
    };
    let is_coming = foe.mind.mood == Mood::Hunting && !foe.has(Traits::STILL | Traits::SHUNS_LIGHT);
    let has_a_shot = is_coming && distance <= 4 && landing(world, me.at, foe.at) == foe.at;
    let missile = (0..me.pack.len()).find(is_missile).filter(|_| has_a_shot);
    // Letting it come wins the first blow; doing so only now and then keeps a stand-off from lasting.
    let lets_it_come = is_coming && distance == 2 && !world.resource::<Run>().turns.is_multiple_of(3);
    missile.map(|slot| Action::Apply(Means::Throw(slot), foe.at)).or(lets_it_come.then_some(Action::Wait))
}

/// In a borrowed body, it picks a fight with the nearest creature.
pub(super) fn as_host(world: &World, me: &Actor) -> Action {
    let victim = company(world).find(|other| other.entity != world.resource::<Control>().hero);
    let step = victim.and_then(|victim| travel::route(world, |tile| tile == victim.at));
    let is_sound = |&step: &IVec2| match Actor::at(world, me.at + step) {
        Some(other) => other.entity != world.resource::<Control>().hero,
        None => !me.has(Traits::STILL),
    };
    step.filter(is_sound).map_or(Action::LetGo, Action::Step)
}
