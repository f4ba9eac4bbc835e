//! Rough estimates of an item's value, which creature AI, auto-explore and the autopilot share.

use super::inventory::Inventory;
use crate::games::eschaton::{
    content::{CellFlags, Content, EquipSlot, Traits},
    zone::object::GameObject,
};

/// The traits that change how a weapon attacks.
pub(crate) const WEAPON_TRAITS: Traits = Traits::REACHES
    .union(Traits::SWEEPS)
    .union(Traits::SHOVES)
    .union(Traits::SILENT);

/// Returns an item's value as equipment, in tenths of a point of damage.
pub(crate) fn equipment_value(object: GameObject, content: &Content) -> i32 {
    let item = object.item(content);
    let modifiers = item.modifiers;
    // A missile is better thrown than wielded, so its damage does not count.
    let is_melee_weapon = item.slot == EquipSlot::Weapon && item.throw_bonus == 0;
    let damage = if is_melee_weapon { item.damage } else { 0 };
    10 * i32::from(damage)
        + 10 * i32::from(modifiers.traits.intersects(WEAPON_TRAITS))
        + 12 * i32::from(modifiers.armour)
        + i32::from(modifiers.aim) / 2
        + i32::from(modifiers.dodge)
        + i32::from(modifiers.speed)
        + 2 * i32::from(modifiers.senses)
        + i32::from(modifiers.shielding) / 10
        - 100 * i32::from(content[object.kind].radiation)
}

/// Returns how much better an item is than whatever is equipped in its slot.
pub(crate) fn upgrade_value(inventory: &Inventory, object: GameObject, content: &Content) -> i32 {
    let equipped = inventory.equipped(object.item(content).slot, content);
    equipment_value(object, content) - equipped.map_or(0, |item| equipment_value(item, content))
}

/// Returns the first inventory slot whose item is better than what is equipped.
pub(crate) fn find_upgrade(inventory: &Inventory, content: &Content) -> Option<usize> {
    inventory
        .iter()
        .position(|stack| upgrade_value(inventory, stack.object, content) > 0)
}

/// Returns whether an item is meant to be thrown.
pub(crate) fn is_missile(object: GameObject, content: &Content) -> bool {
    object.item(content).throw_bonus > 0 || content[object.kind].flags.contains(CellFlags::FRAGILE)
}

/// Returns whether an item is meant to be equipped.
pub(crate) fn is_gear(object: GameObject, content: &Content) -> bool {
    let item = object.item(content);
    let is_weapon = item.damage > 1
        && item.throw_bonus == 0
        && !content[object.kind].is_lamp()
        && object.remains_of.is_none();
    item.slot != EquipSlot::Weapon || is_weapon
}

/// Returns whether the inventory's owner may want an item, and can carry it without harm.
pub(crate) fn is_useful(inventory: &Inventory, object: GameObject, content: &Content) -> bool {
    let kind = &content[object.kind];
    let item = object.item(content);
    let is_raw_corpse = object.remains_of.is_some() && object.kind == content.rules.corpse.id;
    let is_consumable =
        item.food > 0 || item.power.is_some() || kind.is_lamp() || is_missile(object, content);
    let is_new = inventory
        .iter()
        .all(|stack| !stack.object.stacks_with(object));
    let is_good_gear = is_new
        && (upgrade_value(inventory, object, content) > 0 || !item.modifiers.traits.is_empty());
    kind.radiation == 0 && !is_raw_corpse && (is_consumable || is_good_gear)
}
