//! Actors. The player and the creatures have the same components, and differ only in who decides for them.

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    content::{Content, Creature, Gifts, Id, Is, Kind, Light, Mutation, Rulebook, Slot, Traits},
    minds::{Mind, Mood},
    run::Control,
    things::{self, Thing, piles},
};
use crate::grid::piles::Tile;

/// As many as there are number keys to choose with.
pub(crate) const PACK_SLOTS: usize = 9;
const FARTHEST_SIGHT: i32 = 20;

#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Body {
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
}

#[derive(Component, Clone, Default, Deref, DerefMut, Serialize, Deserialize)]
pub(crate) struct Pack(pub Vec<Held>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Held {
    pub thing: Thing,
    pub count: u8,
    pub is_equipped: bool,
}

impl Pack {
    fn stack_for(&self, thing: Thing, content: &Content) -> Option<usize> {
        self.iter().position(|held| held.thing == thing && content[thing.kind].fuel == 0 && held.count < u8::MAX)
    }

    pub(super) fn has_room(&self, thing: Thing, content: &Content) -> bool {
        self.len() < PACK_SLOTS || self.stack_for(thing, content).is_some()
    }

    /// Adds `thing` if there is room.
    pub(super) fn stow(&mut self, thing: Thing, content: &Content) {
        match self.stack_for(thing, content) {
            Some(slot) => self[slot].count += 1,
            None if self.len() < PACK_SLOTS => self.push(Held { thing, count: 1, is_equipped: false }),
            None => {}
        }
    }

    pub(super) fn take_one(&mut self, slot: usize) -> Thing {
        self[slot].count -= 1;
        if self[slot].count == 0 { self.remove(slot).thing } else { self[slot].thing }
    }

    pub(super) fn equipped(&self, slot: Slot, content: &Content) -> Option<Thing> {
        self.iter().find(|held| held.is_equipped && held.thing.item(content).slot == slot).map(|held| held.thing)
    }
}

/// The sum of an actor's gifts.
pub(crate) type Stats = Gifts<i32>;

impl Stats {
    pub(super) fn of(content: &Content, kind: Id, body: &Body, pack: &Pack) -> Self {
        let mut stats = Self { health: body.vigour.into(), ..default() };
        stats.gain(&content.rules.base);
        content[kind].creature.iter().for_each(|creature| stats.gain(&creature.gifts));
        body.mutations(content).for_each(|mutation| stats.gain(&mutation.gifts));
        for item in pack.iter().filter(|held| held.is_equipped).map(|held| held.thing.item(content)) {
            stats.gain(&item.gifts);
            stats.damage += if item.slot == Slot::Weapon { item.damage.into() } else { 0 };
        }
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

    fn gain(&mut self, gifts: &Gifts) {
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

impl Body {
    pub(crate) fn mutations<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Mutation> {
        self.mutations.iter().map(|&index| &content.mutations[usize::from(index)])
    }

    pub(super) fn heal(&mut self, amount: i32, stats: &Stats) {
        self.hp = (i32::from(self.hp) + amount).min(stats.health) as i16;
    }

    /// The lights that it gives off or carries, apart from its kind's own.
    pub(super) fn lights(&self, pack: &Pack, content: &Content) -> impl Iterator<Item = Light> {
        let flames = content[content.rules.fire.id].light.filter(|_| self.burning > 0);
        let carried = pack.iter().filter_map(|held| held.thing.light(content));
        self.mutations(content).filter_map(|mutation| mutation.light).chain(carried).chain(flames)
    }
}

/// Everything about one actor, for reading.
#[derive(Clone, Copy)]
pub(crate) struct Actor<'w> {
    pub entity: Entity,
    pub at: IVec2,
    pub id: Id,
    pub kind: &'w Kind,
    pub nature: &'w Creature,
    pub body: &'w Body,
    pub pack: &'w Pack,
    pub mind: &'w Mind,
    pub stats: Stats,
    pub content: &'w Content,
}

impl<'w> Actor<'w> {
    /// None if it has died.
    pub(super) fn find(world: &'w World, entity: Entity) -> Option<Self> {
        let (parts, content): (_, &Content) = (world.get_entity(entity).ok()?, world.resource::<Rulebook>());
        let (at, id) = (parts.get::<Tile>()?.0, parts.get::<Thing>()?.kind);
        let (kind, body, pack, mind) = (&content[id], parts.get()?, parts.get()?, parts.get()?);
        let (nature, stats) = (kind.creature.as_ref()?, Stats::of(content, id, body, pack));
        Some(Self { entity, at, id, kind, nature, body, pack, mind, stats, content })
    }

    pub(super) fn of(world: &'w World, entity: Entity) -> Self {
        Self::find(world, entity).expect("actors die only between actions")
    }

    pub(crate) fn at(world: &'w World, tile: IVec2) -> Option<Self> {
        Self::find(world, piles(world).top(tile).filter(|top| top.flags.contains(Is::ACTOR))?.entity)
    }

    pub(crate) fn controlled(world: &'w World) -> Self {
        Self::of(world, world.resource::<Control>().actor)
    }

    pub(super) fn has(&self, any: Traits) -> bool {
        self.stats.traits.intersects(any)
    }

    /// Its health as a percentage.
    pub(crate) fn fitness(&self) -> i32 {
        (i32::from(self.body.hp) * 100 / self.stats.health).clamp(0, 100)
    }

    pub(super) fn has_lamp_lit(&self) -> bool {
        self.pack.iter().any(|held| held.thing.is_lit)
    }
}

/// One of a living actor's components, for changing.
pub(super) fn part<C: Component<Mutability = Mutable>>(world: &mut World, actor: Entity) -> Mut<'_, C> {
    world.get_mut(actor).expect("actors die only between actions")
}

/// A healthy creature with its usual things: the first of each sort in use, and the first lamp lit.
pub(super) fn spawn(world: &mut World, kind: Id, tile: IVec2) -> Entity {
    let (content, mut pack) = (Rulebook::of(world), Pack::default());
    for (link, count) in content[kind].creature.iter().flat_map(|creature| &creature.carries) {
        (0..*count).for_each(|_| pack.stow(Thing::new(&content, link.id), &content));
    }
    for slot in 0..pack.len() {
        let (thing, is_dark) = (pack[slot].thing, !pack.iter().any(|held| held.thing.is_lit));
        let item = thing.item(&content);
        let is_gear = item.slot != Slot::Weapon || (item.damage > 1 && item.thrown == 0);
        pack[slot].is_equipped = is_gear && pack.equipped(item.slot, &content).is_none();
        pack[slot].thing.is_lit = is_dark && content[thing.kind].is_lamp();
    }
    let stats = Stats::of(&content, kind, &Body::default(), &pack);
    let body = Body { hp: stats.health as i16, food: content.rules.stomach - content.rules.stomach / 4, ..default() };
    let mood = if stats.traits.contains(Traits::SLEEPS) { Mood::Asleep } else { Mood::Wandering };
    let entity = world.spawn((Thing::new(&content, kind), Tile(tile), body, pack, Mind { mood, ..default() })).id();
    things::place(world, entity, tile);
    entity
}
