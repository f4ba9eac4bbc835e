//! What the autopilot eats, uses, equips, lights, picks up and drops.

use super::combat::{active_enemies, use_on_self};
use crate::games::eschaton::{
    actors::{
        action::{ActorAction, ItemAction},
        actor::Actor,
    },
    content::{CellEffect, Content},
    items::value::{equipment_value, find_upgrade},
    player::player_view::PlayerView,
    zone::{light::LIT, object::GameObject},
};

/// A full inventory drops an item only for one that is worth more by over this much.
const SWAP_MARGIN: i32 = 5;

pub(super) fn manage_inventory(player_view: &PlayerView) -> Option<ActorAction> {
    use_medicine(player_view).or_else(|| {
        choose_meal(player_view)
            .or_else(|| {
                find_upgrade(player_view.player.inventory, player_view.content)
                    .map(ItemAction::Equip)
            })
            .or_else(|| light_lamp(player_view))
            .or_else(|| pick_up_or_make_room(player_view))
            .map(ActorAction::Item)
    })
}

/// Returns the food in the player's stomach and inventory together.
pub(super) fn total_food(player_view: &PlayerView) -> i32 {
    let carried: i32 = player_view
        .player
        .inventory
        .iter()
        .map(|stack| i32::from(stack.object.food(player_view.content)) * i32::from(stack.count))
        .sum();
    i32::from(player_view.player.body.food) + carried
}

/// Returns the drawbacks of eating an item, as the amount of food that would make up for them.
fn eating_penalty(player: &Actor, object: GameObject) -> i32 {
    let content = player.content;
    let is_irradiated = player.body.dose > content.rules.sickening_dose / 2;
    let mut penalty = if content[object.kind].is_lamp() {
        100
    } else {
        0
    };
    for effect in object.eating_effects(content) {
        penalty += match effect {
            CellEffect::Dose(dose) if is_irradiated => 8 * i32::from(dose),
            CellEffect::Dose(dose) => 2 * i32::from(dose),
            CellEffect::Poison(amount) | CellEffect::Hurt(amount) | CellEffect::Stun(amount) => {
                20 * i32::from(amount)
            }
            _ => 0,
        };
    }
    penalty
}

/// Chooses the best item to eat, from the floor or the inventory, if any is worth eating now.
fn choose_meal(player_view: &PlayerView) -> Option<ItemAction> {
    let player = &player_view.player;
    let on_floor = player_view
        .stacks_underfoot()
        .into_iter()
        .filter(|(_, stack)| !stack.object.is_prize())
        .map(|(index, stack)| (stack.object, ItemAction::EatFromFloor(index)));
    let carried = player
        .inventory
        .iter()
        .enumerate()
        .filter(|(_, stack)| !stack.is_equipped)
        .map(|(slot, stack)| (stack.object, ItemAction::Eat(slot)));
    on_floor
        .chain(carried)
        .filter(|&(object, action)| should_eat(player_view, object, action))
        .max_by_key(|&(object, _)| {
            i32::from(player.nourishment(object)) - eating_penalty(player, object)
        })
        .map(|(_, action)| action)
}

fn should_eat(player_view: &PlayerView, object: GameObject, action: ItemAction) -> bool {
    let player = &player_view.player;
    let content = player_view.content;
    let food = i32::from(player.nourishment(object));
    if food == 0 {
        return false;
    }
    // A starving player eats anything that does not kill outright.
    let is_deadly = |effect| match effect {
        CellEffect::Poison(amount) | CellEffect::Hurt(amount) => {
            i16::from(amount) >= player.body.hp
        }
        _ => false,
    };
    if player.body.food == 0 && !object.eating_effects(content).any(is_deadly) {
        return true;
    }
    let is_plain_food = object.food(content) > 0 && object.item(content).power.is_none();
    let is_junk = || {
        matches!(action, ItemAction::EatFromFloor(_))
            && carrying_value(player_view, object, None) == 0
    };
    let room = i32::from(content.rules.max_food) - i32::from(player.body.food);
    (is_plain_food || is_junk()) && food <= room && food > eating_penalty(player, object)
}

/// Uses a power that heals or cures the player when needed, or that is best used at once.
fn use_medicine(player_view: &PlayerView) -> Option<ActorAction> {
    let player = &player_view.player;
    let body = player.body;
    let rules = &player_view.content.rules;
    // Resting costs food, and the last zone leaves nothing to save a bandage for.
    let cannot_rest = total_food(player_view) < rules.max_food.into()
        || player_view.run.is_in_last_zone(player_view.content);
    let missing_health = player.stats.health - i32::from(body.hp);
    let damage_to_come = i16::from(body.poisoned) + 2 * i16::from(body.burning);
    use_on_self(player, |effect| match effect {
        CellEffect::Toughen(_) | CellEffect::Chart => true,
        CellEffect::Mutate => rules.mutation_choices.is_some(),
        CellEffect::Dose(dose) => dose < 0 && body.dose > rules.sickening_dose / 2,
        CellEffect::Heal(amount) => {
            (cannot_rest && missing_health >= amount.into()) || body.hp <= damage_to_come
        }
        _ => false,
    })
}

fn light_lamp(player_view: &PlayerView) -> Option<ItemAction> {
    let player = &player_view.player;
    let slot = player
        .inventory
        .iter()
        .position(|stack| player_view.content[stack.object.kind].is_lamp())?;
    let is_in_dark = player.body.light < LIT && !player.inventory.has_lit_lamp();
    let is_safe = active_enemies(player_view).next().is_none();
    (is_in_dark && is_safe).then_some(ItemAction::ToggleLamp(slot))
}

/// Returns how much an item deserves an inventory slot, given the other items. `slot` is the slot
/// that the item is in, if it is carried already.
pub(super) fn carrying_value(
    player_view: &PlayerView,
    object: GameObject,
    slot: Option<usize>,
) -> i32 {
    let player = &player_view.player;
    let content = player_view.content;
    let kind = &content[object.kind];
    let item = object.item(content);
    if kind.radiation > 0 {
        return 0;
    }
    let other_items = || {
        player
            .inventory
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != slot)
            .map(|(_, stack)| stack.object)
    };

    // The item is worth as much as the best of its uses.
    let best_rival = other_items()
        .filter(|other| other.item(content).slot == item.slot)
        .map(|rival| equipment_value(rival, content))
        .fold(0, i32::max);
    let lead = equipment_value(object, content) - best_rival;
    let is_equipped = slot.is_some_and(|slot| player.inventory[slot].is_equipped);
    let as_gear = if lead > 0 || is_equipped {
        100 + lead.max(0)
    } else {
        0
    };

    let effects = item
        .power
        .iter()
        .flat_map(|power| &power.effects)
        .chain(&kind.on_destroyed);
    let as_tool = effects
        .map(|&effect| effect_value(effect, content))
        .fold(0, i32::max);

    let other_lamps = other_items()
        .filter(|other| content[other.kind].is_lamp())
        .count() as i32;
    let as_lamp = if kind.is_lamp() {
        70 - 30 * other_lamps
    } else {
        0
    };

    let as_food = ((i32::from(object.food(content)) - eating_penalty(player, object)) / 3).min(90);

    let is_worth_throwing = item.throw_bonus > 0 && 2 * item.thrown_damage() > player.stats.damage;
    let as_missile = if is_worth_throwing { 20 } else { 0 };

    as_gear
        .max(as_tool)
        .max(as_lamp)
        .max(as_food)
        .max(as_missile)
}

/// Returns the value of carrying an item that has this effect when it is used or thrown.
fn effect_value(effect: CellEffect, content: &Content) -> i32 {
    match effect {
        CellEffect::Toughen(_) | CellEffect::Heal(_) | CellEffect::Chart => 80,
        CellEffect::Mutate if content.rules.mutation_choices.is_some() => 80,
        CellEffect::Dose(dose) if dose < 0 => 45,
        CellEffect::Blast(..) | CellEffect::Flash(..) | CellEffect::Blink => 50,
        CellEffect::Haste(_) | CellEffect::Possess(_) => 35,
        _ => 0,
    }
}

/// Picks up the best item underfoot, or drops a worse one if the inventory is full.
fn pick_up_or_make_room(player_view: &PlayerView) -> Option<ItemAction> {
    let inventory = player_view.player.inventory;
    let (best_value, index, object) = player_view
        .stacks_underfoot()
        .into_iter()
        .map(|(index, stack)| {
            (
                carrying_value(player_view, stack.object, None),
                index,
                stack.object,
            )
        })
        .filter(|&(value, ..)| value > 0)
        .max_by_key(|&(value, ..)| value)?;
    if inventory.has_room(object) {
        return Some(ItemAction::Get(index));
    }
    let (worst_value, slot) = (0..inventory.len())
        .map(|slot| {
            (
                carrying_value(player_view, inventory[slot].object, Some(slot)),
                slot,
            )
        })
        .min()?;
    (worst_value + SWAP_MARGIN < best_value).then_some(ItemAction::Drop(slot))
}
