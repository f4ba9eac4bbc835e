//! A read-only view of one actor, and the resource that says which actor the player controls.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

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
    grid::space::{position::Tile, sight::chebyshev_distance},
};

/// The food that an actor which eats anything gets for each point of an inedible item's damage.
const FOOD_PER_DAMAGE: u16 = 30;
/// The percentage of maximum health below which an actor is badly hurt.
const BADLY_HURT_PERCENT: i32 = 35;
/// Most creatures cannot see further than this many cells.
const FAR_DISTANCE: i32 = 8;

/// The player's own actor and the actor under control. The two differ during a possession.
#[derive(Resource, Clone, Copy, MapEntities, Serialize)]
#[component(map_entities)]
pub(crate) struct PlayerControl {
    /// The actor whose death ends the run. It is never despawned.
    #[entities]
    pub hero: Entity,
    /// The actor that the player's keys move.
    #[entities]
    pub actor: Entity,
}

/// An actor's relation to the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ActorRole {
    /// The hero, under the player's control.
    Hero,
    /// A creature that the player has possessed.
    Host,
    /// The hero, while the player possesses a creature.
    EmptyBody,
    /// A creature under AI control.
    Other,
}

impl ActorRole {
    /// Returns whether the player controls this actor now.
    pub(crate) fn is_player(self) -> bool {
        matches!(self, Self::Hero | Self::Host)
    }
}

/// What an event records about an actor, so that the log can name the actor even after its death.
#[derive(Clone, Copy)]
pub(crate) struct ActorInfo {
    pub kind: KindId,
    pub at: IVec2,
    pub role: ActorRole,
}

/// A read-only view of an actor's components, its definition and its current stats.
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
    pub(super) fn from_components(
        entity: Entity,
        tile: &Tile,
        object: &GameObject,
        body: &'w ActorBody,
        inventory: &'w Inventory,
        ai: &'w AiState,
        control: &PlayerControl,
        content: &'w Content,
    ) -> Option<Self> {
        let role = match (entity == control.actor, entity == control.hero) {
            (true, true) => ActorRole::Hero,
            (true, false) => ActorRole::Host,
            (false, true) => ActorRole::EmptyBody,
            (false, false) => ActorRole::Other,
        };
        let kind = &content[object.kind];
        Some(Self {
            entity,
            at: tile.0,
            kind_id: object.kind,
            role,
            kind,
            creature: kind.creature.as_ref()?,
            body,
            inventory,
            ai,
            stats: ActorStats::of(content, object.kind, body, inventory),
            content,
        })
    }

    /// Returns the actor, or `None` if it has died.
    pub(crate) fn find(world: &'w World, entity: Entity) -> Option<Self> {
        let components = world.get_entity(entity).ok()?;
        Self::from_components(
            entity,
            components.get::<Tile>()?,
            components.get::<GameObject>()?,
            components.get::<ActorBody>()?,
            components.get::<Inventory>()?,
            components.get::<AiState>()?,
            world.resource::<PlayerControl>(),
            world.resource::<SharedContent>(),
        )
    }

    /// Returns the actor that the player's keys move.
    pub(crate) fn controlled(world: &'w World) -> Self {
        Self::find(world, world.resource::<PlayerControl>().actor)
            .expect("control returns to the hero when a host dies")
    }

    pub(crate) fn info(&self) -> ActorInfo {
        ActorInfo {
            kind: self.kind_id,
            at: self.at,
            role: self.role,
        }
    }

    /// Returns whether the actor has at least one of these traits.
    pub(crate) fn has(&self, traits: Traits) -> bool {
        self.stats.traits.intersects(traits)
    }

    pub(crate) fn health_percent(&self) -> i32 {
        (i32::from(self.body.hp) * 100 / self.stats.health).clamp(0, 100)
    }

    pub(crate) fn is_badly_hurt(&self) -> bool {
        self.health_percent() < BADLY_HURT_PERCENT
    }

    /// Returns whether this creature is idle, and too far from a cell to matter there yet.
    pub(crate) fn is_wandering_far_from(&self, tile: IVec2) -> bool {
        self.ai.mode.is_idle() && chebyshev_distance(self.at, tile) > FAR_DISTANCE
    }

    /// Returns the points that the player scores for killing this actor.
    pub(crate) fn kill_points(&self) -> u16 {
        self.body.split_points.unwrap_or(self.stats.health as u16)
    }

    /// Returns the food that this actor would get from an item, or 0 if it cannot eat the item.
    pub(crate) fn nourishment(&self, object: GameObject) -> u16 {
        let food = object.food(self.content);
        if food == 0 && self.has(Traits::EATS_ANYTHING) {
            return FOOD_PER_DAMAGE * (u16::from(object.item(self.content).damage) + 1);
        }
        food
    }
}
