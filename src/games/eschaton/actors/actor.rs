//! One actor, for reading, and which of them the keys move.

use bevy::{ecs::entity::MapEntities, prelude::*};

use super::{
    ai_state::AiState,
    body::{ActorBody, ActorStats},
};
use crate::{
    games::eschaton::{
        content::{Content, CreatureDef, KindId, ObjectKind, SharedContent, Traits},
        items::inventory::Inventory,
        zone::object::GameObject,
    },
    grid::space::piles::Tile,
};

/// What one point of an inedible thing's damage is worth to something that eats anything.
const ROUGHAGE: u16 = 30;
/// The percentage of its health below which an actor is badly hurt.
const BADLY_HURT: i32 = 35;

#[derive(Resource, Clone, Copy, MapEntities)]
#[component(map_entities)]
pub(crate) struct PlayerControl {
    /// The one whose death ends the run. It is never despawned.
    #[entities]
    pub hero: Entity,
    /// The one that the keys move.
    #[entities]
    pub actor: Entity,
}

/// What an actor is to the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ActorRole {
    Hero,
    /// A creature that she has possessed.
    Host,
    /// Her own body meanwhile.
    EmptyBody,
    Other,
}

impl ActorRole {
    pub(crate) fn is_player(self) -> bool {
        matches!(self, Self::Hero | Self::Host)
    }
}

/// Enough of an actor to tell of it afterwards, even if it has died.
#[derive(Clone, Copy)]
pub(crate) struct ActorInfo {
    pub kind: KindId,
    pub at: IVec2,
    pub role: ActorRole,
}

#[derive(Clone, Copy)]
pub(crate) struct Actor<'w> {
    pub entity: Entity,
    pub at: IVec2,
    pub kind_id: KindId,
    pub role: ActorRole,
    pub kind: &'w ObjectKind,
    pub creature: &'w CreatureDef,
    pub body: &'w ActorBody,
    pub inventory: &'w Inventory,
    pub ai: &'w AiState,
    pub stats: ActorStats,
    pub content: &'w Content,
}

impl<'w> Actor<'w> {
    pub(super) fn from_parts(
        entity: Entity,
        (&Tile(at), &GameObject { kind: id, .. }, body, pack, mind): (
            &Tile,
            &GameObject,
            &'w ActorBody,
            &'w Inventory,
            &'w AiState,
        ),
        control: &PlayerControl,
        content: &'w Content,
    ) -> Option<Self> {
        let role = match (entity == control.actor, entity == control.hero) {
            (true, true) => ActorRole::Hero,
            (true, false) => ActorRole::Host,
            (false, true) => ActorRole::EmptyBody,
            (false, false) => ActorRole::Other,
        };
        let (kind, stats) = (&content[id], ActorStats::of(content, id, body, pack));
        Some(Self {
            entity,
            at,
            kind_id: id,
            role,
            kind,
            creature: kind.creature.as_ref()?,
            body,
            inventory: pack,
            ai: mind,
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
            world.resource::<SharedContent>(),
        )
    }

    pub(crate) fn controlled(world: &'w World) -> Self {
        Self::find(world, world.resource::<PlayerControl>().actor)
            .expect("a host that dies gives the keys back")
    }

    pub(crate) fn info(&self) -> ActorInfo {
        ActorInfo {
            kind: self.kind_id,
            at: self.at,
            role: self.role,
        }
    }

    pub(crate) fn has(&self, any: Traits) -> bool {
        self.stats.traits.intersects(any)
    }

    /// Its health as a percentage.
    pub(crate) fn health_percent(&self) -> i32 {
        (i32::from(self.body.hp) * 100 / self.stats.health).clamp(0, 100)
    }

    pub(crate) fn is_badly_hurt(&self) -> bool {
        self.health_percent() < BADLY_HURT
    }

    /// The points for killing it.
    pub(crate) fn kill_points(&self) -> u16 {
        self.body.share.unwrap_or(self.stats.health as u16)
    }

    /// The food that it would get from `thing`; 0 if that would not go down.
    pub(crate) fn nourishment(&self, thing: GameObject) -> u16 {
        match thing.food(self.content) {
            0 if self.has(Traits::EATS_ANYTHING) => {
                ROUGHAGE * (u16::from(thing.item(self.content).damage) + 1)
            }
            food => food,
        }
    }
}
