//! An actor's health, hunger and status effects, and the stats that follow from its modifiers.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    content::{Content, EquipSlot, KindId, LightSource, Mutation, StatModifiers, Traits},
    items::inventory::Inventory,
    zone::{
        light::{BRIGHT, LIT},
        object::HarmOrigin,
    },
};

const MAX_SIGHT: i32 = 20;
/// The dodge that `Traits::LURKS` adds in the dark.
const LURKING_DODGE: i32 = 25;

/// The physical state of an actor.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ActorBody {
    pub hp: i16,
    /// The maximum health that the actor has gained for good, on top of its modifiers.
    #[serde(rename = "vigour")]
    pub bonus_health: i16,
    pub food: u16,
    /// The radiation that the actor has absorbed.
    pub dose: u16,
    /// Indices into `Content::mutations`.
    pub mutations: Vec<u8>,
    // Each status effect holds the number of turns that it has left.
    pub burning: u8,
    pub poisoned: u8,
    pub stunned: u8,
    pub hasted: u8,
    #[serde(skip_serializing_if = "HarmOrigin::is_unknown")]
    pub burn_origin: HarmOrigin,
    #[serde(skip_serializing_if = "HarmOrigin::is_unknown")]
    pub poison_origin: HarmOrigin,
    /// Where the latest radiation came from.
    #[serde(skip_serializing_if = "HarmOrigin::is_unknown")]
    pub dose_origin: HarmOrigin,
    /// For a creature that has split, its share of the points for killing the original.
    #[serde(rename = "share")]
    pub split_points: Option<u16>,
    /// The light level of the actor's cell at the end of the last tick.
    #[serde(skip)]
    pub light: i32,
}

impl ActorBody {
    /// Returns a body with full health and three quarters of the maximum food.
    pub(crate) fn healthy(content: &Content, kind: KindId, inventory: &Inventory) -> Self {
        let max_food = content.rules.max_food;
        Self {
            hp: Self::default().max_health(content, kind, inventory) as i16,
            food: max_food - max_food / 4,
            ..default()
        }
    }

    pub(crate) fn mutations<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Mutation> {
        self.mutations.iter().map(|&index| content.mutation(index))
    }

    /// Returns the indices of the mutations that the actor does not have.
    pub(crate) fn missing_mutations(&self, content: &Content) -> Vec<u8> {
        (0..content.mutations.len() as u8)
            .filter(|index| !self.mutations.contains(index))
            .collect()
    }

    /// Calls `visit` with each of the actor's stat modifiers, and with the damage of the weapon
    /// that the modifiers belong to, or 0.
    fn for_each_modifier(
        &self,
        content: &Content,
        kind: KindId,
        inventory: &Inventory,
        mut visit: impl FnMut(&StatModifiers, u8),
    ) {
        visit(&content.rules.base_stats, 0);
        if let Some(creature) = &content[kind].creature {
            visit(&creature.modifiers, 0);
        }
        for mutation in self.mutations(content) {
            visit(&mutation.modifiers, 0);
        }
        for stack in inventory.iter().filter(|stack| stack.is_equipped) {
            let item = stack.object.item(content);
            let is_wielded = item.slot == EquipSlot::Weapon;
            visit(&item.modifiers, if is_wielded { item.damage } else { 0 });
        }
    }

    /// Returns the same maximum health as [`ActorStats::of`], without adding up the other stats.
    pub(crate) fn max_health(&self, content: &Content, kind: KindId, inventory: &Inventory) -> i32 {
        let mut health = i32::from(self.bonus_health);
        self.for_each_modifier(content, kind, inventory, |modifiers, _| {
            health += i32::from(modifiers.health);
        });
        clamp_max_health(health)
    }

    /// Adds health, and then limits it to `max_health`.
    pub(crate) fn heal(&mut self, amount: i32, max_health: i32) {
        self.hp = (i32::from(self.hp) + amount).min(max_health) as i16;
    }

    /// Changes both maximum and current health. A negative amount never kills.
    pub(crate) fn add_max_health(&mut self, amount: i16) {
        self.bonus_health = self.bonus_health.saturating_add(amount);
        self.hp = self.hp.saturating_add(amount).max(1);
    }

    pub(crate) fn feed(&mut self, food: u16, content: &Content) {
        self.food = self.food.saturating_add(food).min(content.rules.max_food);
    }

    /// Returns the lights from the actor's mutations, from its items and from being on fire.
    pub(crate) fn lights(
        &self,
        inventory: &Inventory,
        content: &Content,
    ) -> impl Iterator<Item = LightSource> {
        let from_mutations = self
            .mutations(content)
            .filter_map(|mutation| mutation.light);
        let from_items = inventory
            .iter()
            .filter_map(|stack| stack.object.light(content));
        let from_flames = content[content.rules.fire.id]
            .light
            .filter(|_| self.burning > 0);
        from_mutations.chain(from_items).chain(from_flames)
    }
}

fn clamp_max_health(health: i32) -> i32 {
    health.clamp(1, i16::MAX.into())
}

/// The sum of an actor's stat modifiers. Its `health` is the actor's maximum health.
pub(crate) type ActorStats = StatModifiers<i32>;

impl ActorStats {
    /// Adds up an actor's stats. They are never stored, so they cannot go out of date.
    pub(crate) fn of(
        content: &Content,
        kind: KindId,
        body: &ActorBody,
        inventory: &Inventory,
    ) -> Self {
        let mut stats = Self {
            health: body.bonus_health.into(),
            ..default()
        };
        body.for_each_modifier(content, kind, inventory, |modifiers, weapon_damage| {
            stats.add(modifiers);
            stats.damage += i32::from(weapon_damage);
        });
        stats.apply_conditional_traits(body, content);
        if body.hasted > 0 {
            stats.speed *= 2;
        }
        Self {
            health: clamp_max_health(stats.health),
            damage: stats.damage.clamp(0, 100),
            armour: stats.armour.max(0),
            speed: stats.speed.clamp(25, 400),
            sight: stats.sight.clamp(1, MAX_SIGHT),
            senses: stats.senses.clamp(1, MAX_SIGHT),
            appetite: stats.appetite.max(0),
            healing: stats.healing.max(0),
            shielding: stats.shielding.clamp(0, 100),
            ..stats
        }
    }

    /// Returns the farthest distance at which the actor can notice anything.
    pub(crate) fn perception_radius(&self) -> i32 {
        self.sight.max(self.senses)
    }

    /// Applies the traits that depend on light or on hunger.
    fn apply_conditional_traits(&mut self, body: &ActorBody, content: &Content) {
        if self.traits.contains(Traits::LURKS) && body.light < LIT {
            self.damage = self.damage * 3 / 2;
            self.dodge += LURKING_DODGE;
        }
        if self.traits.contains(Traits::RAGES) && body.food < content.rules.hungry_below {
            self.damage *= 2;
        }
        if self.traits.contains(Traits::LEAFY) && body.light >= BRIGHT {
            self.appetite /= 3;
        }
    }

    fn add(&mut self, modifiers: &StatModifiers) {
        self.health += i32::from(modifiers.health);
        self.damage += i32::from(modifiers.damage);
        self.armour += i32::from(modifiers.armour);
        self.aim += i32::from(modifiers.aim);
        self.dodge += i32::from(modifiers.dodge);
        self.speed += i32::from(modifiers.speed);
        self.sight += i32::from(modifiers.sight);
        self.senses += i32::from(modifiers.senses);
        self.appetite += i32::from(modifiers.appetite);
        self.healing += i32::from(modifiers.healing);
        self.shielding += i32::from(modifiers.shielding);
        self.traits |= modifiers.traits;
    }
}
