//! What the autopilot eats, wears, lights, picks up and leaves behind.

use super::combat::{foes, means_to};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actor::Actor,
    },
    content::CellEffect,
    items::value::{equipment_value, upgrade_value},
    player::player_view::PlayerView,
    zone::{light::LIT, object::GameObject},
};

pub(super) fn look_after(viewpoint: &PlayerView) -> Option<ActorAction> {
    let me = &viewpoint.player;
    let better = me
        .inventory
        .iter()
        .position(|held| upgrade_value(me.inventory, held.thing, me.content) > 0)
        .map(ItemAction::Equip);
    let chore = eat(viewpoint)
        .or(better)
        .or_else(|| light_up(viewpoint))
        .or_else(|| gather(viewpoint));
    medicate(viewpoint).or(chore.map(ActorAction::Handle))
}

/// The food in its stomach and its pack.
pub(super) fn provisions(viewpoint: &PlayerView) -> i32 {
    let carried = viewpoint
        .player
        .inventory
        .iter()
        .map(|held| i32::from(held.thing.food(viewpoint.content)) * i32::from(held.count));
    i32::from(viewpoint.player.body.food) + carried.sum::<i32>()
}

/// How much it would rather not eat this, in turns of food.
fn distaste(me: &Actor, thing: GameObject) -> i32 {
    let ill = thing.eating_effects(me.content).map(|effect| match effect {
        CellEffect::Dose(dose) => {
            i32::from(dose)
                * if me.body.dose > me.content.rules.sickening_dose / 2 {
                    8
                } else {
                    2
                }
        }
        CellEffect::Poison(harm) | CellEffect::Hurt(harm) | CellEffect::Stun(harm) => {
            20 * i32::from(harm)
        }
        _ => 0,
    });
    ill.sum::<i32>()
        + if me.content[thing.kind].is_lamp() {
            100
        } else {
            0
        }
}

fn eat(viewpoint: &PlayerView) -> Option<ItemAction> {
    let me = &viewpoint.player;
    let (rules, food) = (&me.content.rules, |thing: GameObject| {
        i32::from(me.nourishment(thing))
    });
    let room = i32::from(rules.stomach) - i32::from(me.body.food);
    let lying = viewpoint
        .stacks_underfoot()
        .into_iter()
        .filter(|(_, held)| !held.thing.is_prize());
    let lying = lying.map(|(place, held)| (held.thing, ItemAction::Graze(place)));
    let carried = me
        .inventory
        .iter()
        .enumerate()
        .filter(|(_, held)| !held.is_equipped);
    let carried = carried.map(|(slot, held)| (held.thing, ItemAction::Eat(slot)));
    let is_welcome = |&(thing, chore): &(GameObject, ItemAction)| {
        let is_junk =
            || matches!(chore, ItemAction::Graze(_)) && worth(viewpoint, thing, None) == 0;
        let is_food =
            (thing.food(me.content) > 0 && thing.item(me.content).power.is_none()) || is_junk();
        let is_deadly = |effect| matches!(effect, CellEffect::Poison(harm) | CellEffect::Hurt(harm) if i16::from(harm) >= me.body.hp);
        let is_desperate = me.body.food == 0 && !thing.eating_effects(me.content).any(is_deadly);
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

fn medicate(viewpoint: &PlayerView) -> Option<ActorAction> {
    let (me, rules) = (&viewpoint.player, &viewpoint.content.rules);
    let is_dosed = me.body.dose > rules.sickening_dose / 2;
    // Resting costs food, and the last zone leaves nothing to save a bandage for.
    let cannot_rest = provisions(viewpoint) < rules.stomach.into()
        || viewpoint.run.is_in_last_zone(viewpoint.content);
    let wound = me.stats.health - i32::from(me.body.hp);
    let is_wanted = |effect| match effect {
        CellEffect::Toughen(_) | CellEffect::Chart => true,
        CellEffect::Mutate => me.content.rules.mutation_choices.is_some(),
        CellEffect::Dose(dose) => dose < 0 && is_dosed,
        CellEffect::Heal(amount) if cannot_rest && wound >= amount.into() => true,
        CellEffect::Heal(_) => {
            me.body.hp <= i16::from(me.body.poisoned) + 2 * i16::from(me.body.burning)
        }
        _ => false,
    };
    means_to(me, 0, is_wanted).map(|means| ActorAction::Apply(means, me.at))
}

fn light_up(viewpoint: &PlayerView) -> Option<ItemAction> {
    let me = &viewpoint.player;
    let lamp = me
        .inventory
        .iter()
        .position(|held| me.content[held.thing.kind].is_lamp());
    lamp.filter(|_| {
        me.body.light < LIT && !me.inventory.has_lit_lamp() && foes(viewpoint).next().is_none()
    })
    .map(ItemAction::Switch)
}

/// What a slot of the pack is worth with this in it, given the rest of the pack.
pub(super) fn worth(viewpoint: &PlayerView, thing: GameObject, slot: Option<usize>) -> i32 {
    let (me, content) = (&viewpoint.player, viewpoint.content);
    let (kind, item) = (&content[thing.kind], thing.item(content));
    let others = || {
        me.inventory
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != slot)
            .map(|(_, held)| held.thing)
    };
    let rivals = others().filter(|other| other.item(content).slot == item.slot);
    let lead = equipment_value(thing, content)
        - rivals
            .map(|rival| equipment_value(rival, content))
            .max()
            .unwrap_or(0)
            .max(0);
    let is_in_use = slot.is_some_and(|slot| me.inventory[slot].is_equipped);
    let effects = item
        .power
        .iter()
        .flat_map(|power| &power.effects)
        .chain(&kind.ending);
    let as_tool = effects.map(|effect| match *effect {
        CellEffect::Toughen(_) | CellEffect::Heal(_) | CellEffect::Chart => 80,
        CellEffect::Mutate if content.rules.mutation_choices.is_some() => 80,
        CellEffect::Dose(dose) if dose < 0 => 45,
        CellEffect::Blast(..) | CellEffect::Flash(..) | CellEffect::Blink => 50,
        CellEffect::Haste(_) | CellEffect::Possess(_) => 35,
        _ => 0,
    });
    let lamps = others()
        .filter(|other| content[other.kind].is_lamp())
        .count() as i32;
    let is_outgrown = 2 * item.thrown_damage() <= me.stats.damage;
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

fn gather(viewpoint: &PlayerView) -> Option<ItemAction> {
    let pack = viewpoint.player.inventory;
    let finds = viewpoint
        .stacks_underfoot()
        .into_iter()
        .map(|(place, held)| (worth(viewpoint, held.thing, None), place, held.thing));
    let (value, place, thing) = finds
        .filter(|&(value, ..)| value > 0)
        .max_by_key(|&(value, ..)| value)?;
    if pack.has_room(thing) {
        return Some(ItemAction::Get(place));
    }
    let (least, slot) = (0..pack.len())
        .map(|slot| (worth(viewpoint, pack[slot].thing, Some(slot)), slot))
        .min()?;
    (least + 5 < value).then_some(ItemAction::Drop(slot))
}
