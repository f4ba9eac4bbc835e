//! What an actor carries. Like items share a slot, and pool their fuel.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    content::{Content, Id, PACK_SLOTS, Slot},
    zone::thing::{Standing, Thing},
};

#[derive(Component, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(crate) struct Pack(pub Vec<Held>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Held {
    /// The one that is in use. Any others are full and unlit.
    pub thing: Thing,
    pub count: u8,
    pub is_equipped: bool,
}

impl Held {
    pub(crate) fn one(thing: Thing) -> Self {
        Self {
            thing,
            count: 1,
            is_equipped: false,
        }
    }

    pub(crate) fn is_in_use(&self) -> bool {
        self.is_equipped || self.thing.is_lit
    }

    pub(crate) fn takes(&self, thing: Thing) -> bool {
        self.thing.is_like(thing) && self.count < u8::MAX
    }

    /// The fuel in all of them.
    pub(crate) fn charge(&self, content: &Content) -> u32 {
        u32::from(self.thing.charge)
            + u32::from(self.count - 1) * u32::from(content[self.thing.kind].fuel)
    }

    pub(crate) fn add(&mut self, thing: Thing, content: &Content) {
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

impl Pack {
    /// A creature's usual things, with the first of each sort in use and the first lamp lit.
    pub(crate) fn usual(content: &Content, kind: Id) -> Self {
        let mut pack = Self::default();
        for (link, count) in content[kind]
            .creature
            .iter()
            .flat_map(|creature| &creature.carries)
        {
            (0..*count).for_each(|_| pack.stow(Thing::new(content, link.id), content));
        }
        for slot in 0..pack.len() {
            let (thing, is_dark) = (pack[slot].thing, !pack.has_lamp_lit());
            let item = thing.item(content);
            let is_gear = item.slot != Slot::Weapon || (item.damage > 1 && item.thrown == 0);
            pack[slot].is_equipped = is_gear && pack.equipped(item.slot, content).is_none();
            pack[slot].thing.is_lit = is_dark && content[thing.kind].is_lamp();
        }
        pack
    }

    pub(crate) fn has_room(&self, thing: Thing) -> bool {
        self.len() < PACK_SLOTS || self.iter().any(|held| held.takes(thing))
    }

    /// Adds `thing` if there is room.
    pub(crate) fn stow(&mut self, thing: Thing, content: &Content) {
        match self.iter().position(|held| held.takes(thing)) {
            Some(slot) => self[slot].add(thing, content),
            None if self.len() < PACK_SLOTS => self.push(Held::one(Thing {
                standing: Standing::Loose,
                ..thing
            })),
            None => {}
        }
    }

    pub(crate) fn take_one(&mut self, slot: usize, content: &Content) -> Thing {
        let held = &mut self[slot];
        let next = Thing {
            of: held.thing.of,
            ..Thing::new(content, held.thing.kind)
        };
        held.count -= 1;
        if held.count == 0 {
            self.remove(slot).thing
        } else {
            std::mem::replace(&mut held.thing, next)
        }
    }

    pub(crate) fn take_all(&mut self, slot: usize, content: &Content) -> Vec<Thing> {
        (0..self[slot].count)
            .map(|_| self.take_one(slot, content))
            .collect()
    }

    pub(crate) fn equipped(&self, slot: Slot, content: &Content) -> Option<Thing> {
        self.iter()
            .find(|held| held.is_equipped && held.thing.item(content).slot == slot)
            .map(|held| held.thing)
    }

    pub(crate) fn has_lamp_lit(&self) -> bool {
        self.iter().any(|held| held.thing.is_lit)
    }
}
