//! What the autopilot eats, wears, lights, picks up and leaves behind.

use super::fighting::{foes, means_to};
use crate::games::eschaton::{
    actors::{
        action::{Action, Chore},
        actor::Actor,
    },
    content::Effect,
    items::worth::{improvement, merit},
    player::viewpoint::Viewpoint,
    zone::{light::LIT, thing::Thing},
};

pub(super) fn look_after(viewpoint: &Viewpoint) -> Option<Action> {
    let me = &viewpoint.me;
    let better = me
        .pack
        .iter()
        .position(|held| improvement(me.pack, held.thing, me.content) > 0)
        .map(Chore::Equip);
    let chore = eat(viewpoint)
        .or(better)
        .or_else(|| light_up(viewpoint))
        .or_else(|| gather(viewpoint));
    medicate(viewpoint).or(chore.map(Action::Handle))
}

/// The food in its stomach and its pack.
pub(super) fn provisions(viewpoint: &Viewpoint) -> i32 {
    let carried = viewpoint
        .me
        .pack
        .iter()
        .map(|held| i32::from(held.thing.food(viewpoint.content)) * i32::from(held.count));
    i32::from(viewpoint.me.body.food) + carried.sum::<i32>()
}

/// How much it would rather not eat this, in turns of food.
fn distaste(me: &Actor, thing: Thing) -> i32 {
    let ill = thing.aftertaste(me.content).map(|effect| match effect {
        Effect::Dose(dose) => {
            i32::from(dose)
                * if me.body.dose > me.content.rules.sickening_dose / 2 {
                    8
                } else {
                    2
                }
        }
        Effect::Poison(harm) | Effect::Hurt(harm) | Effect::Stun(harm) => 20 * i32::from(harm),
        _ => 0,
    });
    ill.sum::<i32>()
        + if me.content[thing.kind].is_lamp() {
            100
        } else {
            0
        }
}

fn eat(viewpoint: &Viewpoint) -> Option<Chore> {
    let me = &viewpoint.me;
    let (rules, food) = (&me.content.rules, |thing: Thing| {
        i32::from(me.nourishment(thing))
    });
    let room = i32::from(rules.stomach) - i32::from(me.body.food);
    let lying = viewpoint
        .sorts_underfoot()
        .into_iter()
        .filter(|(_, held)| !held.thing.is_prize());
    let lying = lying.map(|(place, held)| (held.thing, Chore::Graze(place)));
    let carried = me
        .pack
        .iter()
        .enumerate()
        .filter(|(_, held)| !held.is_equipped);
    let carried = carried.map(|(slot, held)| (held.thing, Chore::Eat(slot)));
    let is_welcome = |&(thing, chore): &(Thing, Chore)| {
        let is_junk = || matches!(chore, Chore::Graze(_)) && worth(viewpoint, thing, None) == 0;
        let is_food =
            (thing.food(me.content) > 0 && thing.item(me.content).power.is_none()) || is_junk();
        let is_deadly = |effect| matches!(effect, Effect::Poison(harm) | Effect::Hurt(harm) if i16::from(harm) >= me.body.hp);
        let is_desperate = me.body.food == 0 && !thing.aftertaste(me.content).any(is_deadly);
        food(thing) > 0
            && (is_desperate
                || (is_food && food(thing) <= room && food(thing) > distaste(me, thing)))
    };
    lying
        .chain(carried)
        .filter(is_welcome)
        .max_by_key(|&(thing, _)| food(thing) - distaste(me, thing))
        .map(|it| it.1)
}

fn medicate(viewpoint: &Viewpoint) -> Option<Action> {
    let (me, rules) = (&viewpoint.me, &viewpoint.content.rules);
    let is_dosed = me.body.dose > rules.sickening_dose / 2;
    // Resting costs food, and the last zone leaves nothing to save a bandage for.
    let cannot_rest = provisions(viewpoint) < rules.stomach.into()
        || viewpoint.run.is_in_last_zone(viewpoint.content);
    let wound = me.stats.health - i32::from(me.body.hp);
    let is_wanted = |effect| match effect {
        Effect::Toughen(_) | Effect::Chart => true,
        Effect::Mutate => me.content.rules.mutation_choices.is_some(),
        Effect::Dose(dose) => dose < 0 && is_dosed,
        Effect::Heal(amount) if cannot_rest && wound >= amount.into() => true,
        Effect::Heal(_) => {
            me.body.hp <= i16::from(me.body.poisoned) + 2 * i16::from(me.body.burning)
        }
        _ => false,
    };
    means_to(me, 0, is_wanted).map(|means| Action::Apply(means, me.at))
}

fn light_up(viewpoint: &Viewpoint) -> Option<Chore> {
    let me = &viewpoint.me;
    let lamp = me
        .pack
        .iter()
        .position(|held| me.content[held.thing.kind].is_lamp());
    lamp.filter(|_| {
        me.body.light < LIT && !me.pack.has_lamp_lit() && foes(viewpoint).next().is_none()
    })
    .map(Chore::Switch)
}

/// What a slot of the pack is worth with this in it, given the rest of the pack.
pub(super) fn worth(viewpoint: &Viewpoint, thing: Thing, slot: Option<usize>) -> i32 {
    let (me, content) = (&viewpoint.me, viewpoint.content);
    let (kind, item) = (&content[thing.kind], thing.item(content));
    let others = || {
        me.pack
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != slot)
            .map(|(_, held)| held.thing)
    };
    let rivals = others().filter(|other| other.item(content).slot == item.slot);
    let lead = merit(thing, content)
        - rivals
            .map(|rival| merit(rival, content))
            .max()
            .unwrap_or(0)
            .max(0);
    let is_in_use = slot.is_some_and(|slot| me.pack[slot].is_equipped);
    let effects = item
        .power
        .iter()
        .flat_map(|power| &power.effects)
        .chain(&kind.ending);
    let as_tool = effects.map(|effect| match *effect {
        Effect::Toughen(_) | Effect::Heal(_) | Effect::Chart => 80,
        Effect::Mutate if content.rules.mutation_choices.is_some() => 80,
        Effect::Dose(dose) if dose < 0 => 45,
        Effect::Blast(..) | Effect::Flash(..) | Effect::Blink => 50,
        Effect::Haste(_) | Effect::Possess(_) => 35,
        _ => 0,
    });
    let lamps = others()
        .filter(|other| content[other.kind].is_lamp())
        .count() as i32;
    let is_outgrown = 2 * item.force_when_thrown() <= me.stats.damage;
    let uses = [
        if lead > 0 || is_in_use {
            100 + lead.max(0)
        } else {
            0
        },
        as_tool.max().unwrap_or(0),
        if kind.is_lamp() { 70 - 30 * lamps } else { 0 },
        ((i32::from(thing.food(content)) - distaste(me, thing)) / 3).min(90),
        if item.thrown > 0 && !is_outgrown {
            20
        } else {
            0
        },
    ];
    if kind.radiation > 0 {
        0
    } else {
        uses.into_iter().max().unwrap_or(0)
    }
}

fn gather(viewpoint: &Viewpoint) -> Option<Chore> {
    let pack = viewpoint.me.pack;
    let finds = viewpoint
        .sorts_underfoot()
        .into_iter()
        .map(|(place, held)| (worth(viewpoint, held.thing, None), place, held.thing));
    let (value, place, thing) = finds
        .filter(|&(value, ..)| value > 0)
        .max_by_key(|&(value, ..)| value)?;
    if pack.has_room(thing) {
        return Some(Chore::Get(place));
    }
    let (least, slot) = (0..pack.len())
        .map(|slot| (worth(viewpoint, pack[slot].thing, Some(slot)), slot))
        .min()?;
    (least + 5 < value).then_some(Chore::Drop(slot))
}
