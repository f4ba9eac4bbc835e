//! The items that an actor carries. Items of one kind stack in one slot and pool their fuel.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    content::{Content, EquipSlot, INVENTORY_SLOTS, KindId},
    zone::object::{GameObject, ItemPlacement},
};

/// The stacks that an actor carries, one for each slot in use.
#[derive(Component, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(crate) struct Inventory(pub Vec<ItemStack>);

/// One or more items of the same kind.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ItemStack {
    /// The top item, which is the one that gets used. The others are full and unlit.
    #[serde(rename = "thing")]
    pub object: GameObject,
    pub count: u8,
    pub is_equipped: bool,
}

impl ItemStack {
    pub(crate) fn one(object: GameObject) -> Self {
        Self {
            object,
            count: 1,
            is_equipped: false,
        }
    }

    pub(crate) fn is_in_use(&self) -> bool {
        self.is_equipped || self.object.is_lit
    }

    pub(crate) fn can_add(&self, object: GameObject) -> bool {
        self.object.stacks_with(object) && self.count < u8::MAX
    }

    /// Returns the total fuel of the stack.
    pub(crate) fn charge(&self, content: &Content) -> u32 {
        let full_charge = u32::from(content[self.object.kind].fuel);
        u32::from(self.object.charge) + u32::from(self.count - 1) * full_charge
    }

    /// Adds an item. Its fuel refills the top item first, so the count grows only if some is over.
    pub(crate) fn add(&mut self, object: GameObject, content: &Content) {
        let full_charge = content[object.kind].fuel;
        let missing = full_charge.saturating_sub(self.object.charge);
        if full_charge == 0 || object.charge > missing {
            self.count += 1;
            self.object.charge = object.charge.saturating_sub(missing);
        } else {
            self.object.charge += object.charge;
        }
        self.object.is_lit |= object.is_lit;
    }
}

impl Inventory {
    /// Returns a creature's starting items, with the first gear for each equipment slot equipped
    /// and the first lamp lit.
    pub(crate) fn starting(content: &Content, kind: KindId) -> Self {
        let mut inventory = Self::default();
        let carried = content[kind]
            .creature
            .iter()
            .flat_map(|creature| &creature.carries);
        for (item, count) in carried {
            for _ in 0..*count {
                inventory.add(GameObject::new(content, item.id), content);
            }
        }
        for slot in 0..inventory.len() {
            let object = inventory[slot].object;
            let item = object.item(content);
            let is_equipment =
                item.slot != EquipSlot::Weapon || (item.damage > 1 && item.throw_bonus == 0);
            inventory[slot].is_equipped =
                is_equipment && inventory.equipped(item.slot, content).is_none();
            inventory[slot].object.is_lit =
                !inventory.has_lit_lamp() && content[object.kind].is_lamp();
        }
        inventory
    }

    pub(crate) fn has_room(&self, object: GameObject) -> bool {
        self.len() < INVENTORY_SLOTS || self.iter().any(|stack| stack.can_add(object))
    }

    /// Adds an item, or does nothing if there is no room for it.
    pub(crate) fn add(&mut self, mut object: GameObject, content: &Content) {
        if let Some(stack) = self.iter_mut().find(|stack| stack.can_add(object)) {
            stack.add(object, content);
        } else if self.len() < INVENTORY_SLOTS {
            object.placement = ItemPlacement::Loose;
            self.push(ItemStack::one(object));
        }
    }

    /// Removes the top item of a stack. If that empties the slot, the later slots move up.
    pub(crate) fn take_one(&mut self, slot: usize, content: &Content) -> GameObject {
        let stack = &mut self[slot];
        stack.count -= 1;
        if stack.count == 0 {
            return self.remove(slot).object;
        }
        let next = GameObject {
            remains_of: stack.object.remains_of,
            ..GameObject::new(content, stack.object.kind)
        };
        std::mem::replace(&mut stack.object, next)
    }

    pub(crate) fn take_all(&mut self, slot: usize, content: &Content) -> Vec<GameObject> {
        (0..self[slot].count)
            .map(|_| self.take_one(slot, content))
            .collect()
    }

    pub(crate) fn equipped(&self, slot: EquipSlot, content: &Content) -> Option<GameObject> {
        self.iter()
            .find(|stack| stack.is_equipped && stack.object.item(content).slot == slot)
            .map(|stack| stack.object)
    }

    pub(crate) fn has_lit_lamp(&self) -> bool {
        self.iter().any(|stack| stack.object.is_lit)
    }
}
