//! What an actor carries. Like items share a slot, and pool their fuel.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    content::{Content, EquipSlot, INVENTORY_SLOTS, KindId},
    zone::object::{GameObject, ItemPlacement},
};

#[derive(Component, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(crate) struct Inventory(pub Vec<ItemStack>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ItemStack {
    /// The one that is in use. Any others are full and unlit.
    pub thing: GameObject,
    pub count: u8,
    pub is_equipped: bool,
}

impl ItemStack {
    pub(crate) fn one(thing: GameObject) -> Self {
        Self {
            thing,
            count: 1,
            is_equipped: false,
        }
    }

    pub(crate) fn is_in_use(&self) -> bool {
        self.is_equipped || self.thing.is_lit
    }

    pub(crate) fn can_add(&self, thing: GameObject) -> bool {
        self.thing.stacks_with(thing) && self.count < u8::MAX
    }

    /// The fuel in all of them.
    pub(crate) fn charge(&self, content: &Content) -> u32 {
        u32::from(self.thing.charge)
            + u32::from(self.count - 1) * u32::from(content[self.thing.kind].fuel)
    }

    pub(crate) fn add(&mut self, thing: GameObject, content: &Content) {
        let fuel = content[thing.kind].fuel;
        let lacking = fuel.saturating_sub(self.thing.charge);
        if fuel == 0 || thing.charge > lacking {
            (self.count, self.thing.charge) =
                (self.count + 1, thing.charge.saturating_sub(lacking));
        } else {
            self.thing.charge += thing.charge;
        }
        self.thing.is_lit |= thing.is_lit;
    }
}

impl Inventory {
    /// A creature's usual things, with the first of each sort in use and the first lamp lit.
    pub(crate) fn starting(content: &Content, kind: KindId) -> Self {
        let mut pack = Self::default();
        for (link, count) in content[kind]
            .creature
            .iter()
            .flat_map(|creature| &creature.carries)
        {
            (0..*count).for_each(|_| pack.add(GameObject::new(content, link.id), content));
        }
        for slot in 0..pack.len() {
            let (thing, is_dark) = (pack[slot].thing, !pack.has_lit_lamp());
            let item = thing.item(content);
            let is_gear = item.slot != EquipSlot::Weapon || (item.damage > 1 && item.thrown == 0);
            pack[slot].is_equipped = is_gear && pack.equipped(item.slot, content).is_none();
            pack[slot].thing.is_lit = is_dark && content[thing.kind].is_lamp();
        }
        pack
    }

    pub(crate) fn has_room(&self, thing: GameObject) -> bool {
        self.len() < INVENTORY_SLOTS || self.iter().any(|held| held.can_add(thing))
    }

    /// Adds `thing` if there is room.
    pub(crate) fn add(&mut self, thing: GameObject, content: &Content) {
        match self.iter().position(|held| held.can_add(thing)) {
            Some(slot) => self[slot].add(thing, content),
            None if self.len() < INVENTORY_SLOTS => self.push(ItemStack::one(GameObject {
                standing: ItemPlacement::Loose,
                ..thing
            })),
            None => {}
        }
    }

    pub(crate) fn take_one(&mut self, slot: usize, content: &Content) -> GameObject {
        let held = &mut self[slot];
        let next = GameObject {
            of: held.thing.of,
            ..GameObject::new(content, held.thing.kind)
        };
        held.count -= 1;
        if held.count == 0 {
            self.remove(slot).thing
        } else {
            std::mem::replace(&mut held.thing, next)
        }
    }

    pub(crate) fn take_all(&mut self, slot: usize, content: &Content) -> Vec<GameObject> {
        (0..self[slot].count)
            .map(|_| self.take_one(slot, content))
            .collect()
    }

    pub(crate) fn equipped(&self, slot: EquipSlot, content: &Content) -> Option<GameObject> {
        self.iter()
            .find(|held| held.is_equipped && held.thing.item(content).slot == slot)
            .map(|held| held.thing)
    }

    pub(crate) fn has_lit_lamp(&self) -> bool {
        self.iter().any(|held| held.thing.is_lit)
    }
}
