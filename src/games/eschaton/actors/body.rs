//! An actor's body, and the sum of its gifts.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{
    content::{Content, EquipSlot, KindId, LightSource, Mutation, StatModifiers, Traits},
    items::inventory::Inventory,
    zone::light::{BRIGHT, LIT},
};

const FARTHEST_SIGHT: i32 = 20;
const LURKING_DODGE: i32 = 25;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ActorBody {
    pub hp: i16,
    /// Added to its greatest health.
    pub vigour: i16,
    pub food: u16,
    pub dose: u16,
    /// Places in the content's list.
    pub mutations: Vec<u8>,
    // Turns left.
    pub burning: u8,
    pub poisoned: u8,
    pub stunned: u8,
    pub hasted: u8,
    /// Its share of the points for a creature that has split.
    pub share: Option<u16>,
    /// The level of light that it stood in when the last tick ended.
    #[serde(skip)]
    pub light: i32,
}

impl ActorBody {
    pub(crate) fn healthy(content: &Content, kind: KindId, pack: &Inventory) -> Self {
        let health = ActorStats::of(content, kind, &Self::default(), pack).health;
        Self {
            hp: health as i16,
            food: content.rules.stomach - content.rules.stomach / 4,
            ..default()
        }
    }

    pub(crate) fn mutations<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Mutation> {
        self.mutations
            .iter()
            .map(|&index| &content.mutations[usize::from(index)])
    }

    pub(crate) fn missing_mutations(&self, content: &Content) -> Vec<u8> {
        (0..content.mutations.len() as u8)
            .filter(|index| !self.mutations.contains(index))
            .collect()
    }

    pub(crate) fn heal(&mut self, amount: i32, stats: &ActorStats) {
        self.hp = (i32::from(self.hp) + amount).min(stats.health) as i16;
    }

    pub(crate) fn add_max_health(&mut self, health: i16) {
        (self.vigour, self.hp) = (
            self.vigour.saturating_add(health),
            self.hp.saturating_add(health).max(1),
        );
    }

    pub(crate) fn feed(&mut self, food: u16, content: &Content) {
        self.food = self.food.saturating_add(food).min(content.rules.stomach);
    }

    /// The lights that it gives off or carries, apart from its kind's own.
    pub(crate) fn lights(
        &self,
        pack: &Inventory,
        content: &Content,
    ) -> impl Iterator<Item = LightSource> {
        let flames = content[content.rules.fire.id]
            .light
            .filter(|_| self.burning > 0);
        let carried = pack.iter().filter_map(|held| held.thing.light(content));
        self.mutations(content)
            .filter_map(|mutation| mutation.light)
            .chain(carried)
            .chain(flames)
    }
}

/// The sum of an actor's gifts.
pub(crate) type ActorStats = StatModifiers<i32>;

impl ActorStats {
    pub(crate) fn of(content: &Content, kind: KindId, body: &ActorBody, pack: &Inventory) -> Self {
        let mut stats = Self {
            health: body.vigour.into(),
            ..default()
        };
        stats.gain(&content.rules.base);
        content[kind]
            .creature
            .iter()
            .for_each(|creature| stats.gain(&creature.gifts));
        body.mutations(content)
            .for_each(|mutation| stats.gain(&mutation.gifts));
        for item in pack
            .iter()
            .filter(|held| held.is_equipped)
            .map(|held| held.thing.item(content))
        {
            stats.gain(&item.gifts);
            stats.damage += if item.slot == EquipSlot::Weapon {
                item.damage.into()
            } else {
                0
            };
        }
        stats.answer_circumstances(body, content);
        Self {
            health: stats.health.clamp(1, i16::MAX.into()),
            damage: stats.damage.clamp(0, 100),
            armour: stats.armour.max(0),
            speed: (stats.speed * if body.hasted > 0 { 2 } else { 1 }).clamp(25, 400),
            sight: stats.sight.clamp(1, FARTHEST_SIGHT),
            senses: stats.senses.clamp(1, FARTHEST_SIGHT),
            appetite: stats.appetite.max(0),
            healing: stats.healing.max(0),
            shielding: stats.shielding.clamp(0, 100),
            ..stats
        }
    }

    /// Applies the traits that depend on light or on hunger.
    fn answer_circumstances(&mut self, body: &ActorBody, content: &Content) {
        if self.traits.contains(Traits::LURKS) && body.light < LIT {
            (self.damage, self.dodge) = (self.damage * 3 / 2, self.dodge + LURKING_DODGE);
        }
        if self.traits.contains(Traits::RAGES) && body.food < content.rules.hungry {
            self.damage *= 2;
        }
        if self.traits.contains(Traits::LEAFY) && body.light >= BRIGHT {
            self.appetite /= 3;
        }
    }

    fn gain(&mut self, gifts: &StatModifiers) {
        self.health += i32::from(gifts.health);
        self.damage += i32::from(gifts.damage);
        self.armour += i32::from(gifts.armour);
        self.aim += i32::from(gifts.aim);
        self.dodge += i32::from(gifts.dodge);
        self.speed += i32::from(gifts.speed);
        self.sight += i32::from(gifts.sight);
        self.senses += i32::from(gifts.senses);
        self.appetite += i32::from(gifts.appetite);
        self.healing += i32::from(gifts.healing);
        self.shielding += i32::from(gifts.shielding);
        self.traits |= gifts.traits;
    }
}
