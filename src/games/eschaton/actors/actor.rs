//! One actor, for reading, and which of them the keys move.

use bevy::{ecs::entity::MapEntities, prelude::*};

use super::{
    body::{Body, Stats},
    mind::Mind,
};
use crate::games::eschaton::{
    content::{Content, Creature, Id, Kind, Rulebook, Traits},
    items::pack::Pack,
    zone::thing::Thing,
};
use crate::grid::piles::Tile;

/// What one point of an inedible thing's damage is worth to something that eats anything.
const ROUGHAGE: u16 = 30;
/// The percentage of its health below which an actor is badly hurt.
const BADLY_HURT: i32 = 35;

#[derive(Resource, Clone, Copy, MapEntities)]
#[component(map_entities)]
pub(crate) struct Control {
    /// The one whose death ends the run. It is never despawned.
    #[entities]
    pub hero: Entity,
    /// The one that the keys move.
    #[entities]
    pub actor: Entity,
}

/// What an actor is to the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Hero,
    /// A creature that she has possessed.
    Host,
    /// Her own body meanwhile.
    EmptyBody,
    Other,
}

impl Role {
    pub(crate) fn is_player(self) -> bool {
        matches!(self, Self::Hero | Self::Host)
    }
}

/// Enough of an actor to tell of it afterwards, even if it has died.
#[derive(Clone, Copy)]
pub(crate) struct Who {
    pub kind: Id,
    pub at: IVec2,
    pub role: Role,
}

#[derive(Clone, Copy)]
pub(crate) struct Actor<'w> {
    pub entity: Entity,
    pub at: IVec2,
    pub id: Id,
    pub role: Role,
    pub kind: &'w Kind,
    pub nature: &'w Creature,
    pub body: &'w Body,
    pub pack: &'w Pack,
    pub mind: &'w Mind,
    pub stats: Stats,
    pub content: &'w Content,
}

impl<'w> Actor<'w> {
    pub(super) fn from_parts(
        entity: Entity,
        (&Tile(at), &Thing { kind: id, .. }, body, pack, mind): (
            &Tile,
            &Thing,
            &'w Body,
            &'w Pack,
            &'w Mind,
        ),
        control: &Control,
        content: &'w Content,
    ) -> Option<Self> {
        let role = match (entity == control.actor, entity == control.hero) {
            (true, true) => Role::Hero,
            (true, false) => Role::Host,
            (false, true) => Role::EmptyBody,
            (false, false) => Role::Other,
        };
        let (kind, stats) = (&content[id], Stats::of(content, id, body, pack));
        Some(Self {
            entity,
            at,
            id,
            role,
            kind,
            nature: kind.creature.as_ref()?,
            body,
            pack,
            mind,
            stats,
            content,
        })
    }

    /// None if it has died.
    pub(crate) fn find(world: &'w World, entity: Entity) -> Option<Self> {
        let all = world.get_entity(entity).ok()?;
        let parts = (all.get()?, all.get()?, all.get()?, all.get()?, all.get()?);
        Self::from_parts(
            entity,
            parts,
            world.resource(),
            world.resource::<Rulebook>(),
        )
    }

    pub(crate) fn controlled(world: &'w World) -> Self {
        Self::find(world, world.resource::<Control>().actor)
            .expect("a host that dies gives the keys back")
    }

    pub(crate) fn who(&self) -> Who {
        Who {
            kind: self.id,
            at: self.at,
            role: self.role,
        }
    }

    pub(crate) fn has(&self, any: Traits) -> bool {
        self.stats.traits.intersects(any)
    }

    /// Its health as a percentage.
    pub(crate) fn fitness(&self) -> i32 {
        (i32::from(self.body.hp) * 100 / self.stats.health).clamp(0, 100)
    }

    pub(crate) fn is_badly_hurt(&self) -> bool {
        self.fitness() < BADLY_HURT
    }

    /// The points for killing it.
    pub(crate) fn bounty(&self) -> u16 {
        self.body.share.unwrap_or(self.stats.health as u16)
    }

    /// The food that it would get from `thing`; 0 if that would not go down.
    pub(crate) fn nourishment(&self, thing: Thing) -> u16 {
        match thing.food(self.content) {
            0 if self.has(Traits::EATS_ANYTHING) => {
                ROUGHAGE * (u16::from(thing.item(self.content).damage) + 1)
            }
            food => food,
        }
    }
}
