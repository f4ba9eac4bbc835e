//! Rough judgements of an item, which hoarders, exploring and the autopilot share.

use super::inventory::Inventory;
use crate::games::eschaton::{
    content::{Content, EquipSlot, Is, StatModifiers, Traits},
    zone::object::GameObject,
};

/// The ways of using a weapon.
pub(crate) const WEAPON_TRAITS: Traits = Traits::REACHES
    .union(Traits::SWEEPS)
    .union(Traits::SHOVES)
    .union(Traits::SILENT);

/// Its worth as equipment, in tenths of a point of damage.
pub(crate) fn equipment_value(thing: GameObject, content: &Content) -> i32 {
    let item = thing.item(content);
    let StatModifiers {
        armour,
        aim,
        dodge,
        speed,
        senses,
        shielding,
        traits,
        ..
    } = item.gifts;
    let [armour, aim, dodge, speed, senses, shielding] =
        [armour, aim, dodge, speed, senses, shielding].map(i32::from);
    let damage = if item.slot == EquipSlot::Weapon && item.thrown == 0 {
        item.damage.into()
    } else {
        0
    };
    let (style, radiation) = (
        i32::from(traits.intersects(WEAPON_TRAITS)),
        i32::from(content[thing.kind].radiation),
    );
    10 * (damage + style) + 12 * armour + aim / 2 + dodge + speed + 2 * senses + shielding / 10
        - 100 * radiation
}

/// How much better it would be to equip than what is in its slot.
pub(crate) fn upgrade_value(pack: &Inventory, thing: GameObject, content: &Content) -> i32 {
    let worn = pack.equipped(thing.item(content).slot, content);
    equipment_value(thing, content) - worn.map_or(0, |worn| equipment_value(worn, content))
}

/// Whether throwing is what it is for.
pub(crate) fn is_missile(thing: GameObject, content: &Content) -> bool {
    thing.item(content).thrown > 0 || content[thing.kind].is.contains(Is::FRAGILE)
}

/// Whether it does something that the pack's owner may want, and does no harm by being carried.
pub(crate) fn is_useful(pack: &Inventory, thing: GameObject, content: &Content) -> bool {
    let (kind, item) = (&content[thing.kind], thing.item(content));
    let is_tainted = thing.of.is_some() && thing.kind == content.rules.corpse.id;
    let is_supply =
        item.food > 0 || item.power.is_some() || kind.is_lamp() || is_missile(thing, content);
    let is_new = pack.iter().all(|held| !held.thing.stacks_with(thing));
    let is_gear =
        is_new && (upgrade_value(pack, thing, content) > 0 || !item.gifts.traits.is_empty());
    kind.radiation == 0 && !is_tainted && (is_supply || is_gear)
}
