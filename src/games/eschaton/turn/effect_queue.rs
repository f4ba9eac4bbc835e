//! The queue of effects that wait to be applied, and the system parameter that rules write to.
//!
//! One effect can queue more, so a chain of explosions needs no recursion.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::events::{ActorEvent, DamageSource, TurnEvent};
use crate::{
    games::eschaton::{
        actors::actor::{Actor, ActorInfo, ActorRole},
        content::{CellEffect, KindId},
        zone::object::{GameObject, HarmOrigin},
    },
    grid::sim::{checksum::Checksum, random::GameRng},
};

/// Who is to blame for an effect, and how the log describes any damage from it.
#[derive(Clone, Copy)]
pub(super) struct EffectCause {
    /// The actor that a victim turns on. Nobody is blamed for a fire that has spread.
    pub actor: Option<Entity>,
    pub source: DamageSource,
    pub origin: HarmOrigin,
}

impl EffectCause {
    pub(super) fn by(actor: &Actor, source: DamageSource) -> Self {
        let origin = HarmOrigin {
            is_players: actor.role != ActorRole::Other,
            object: (actor.role == ActorRole::Other).then(|| GameObject::of_kind(actor.kind_id)),
        };
        Self {
            actor: Some(actor.entity),
            source,
            origin,
        }
    }

    /// Returns a cause for which victims blame no actor.
    pub(super) fn indirect(source: DamageSource, origin: HarmOrigin) -> Self {
        Self {
            actor: None,
            source,
            origin,
        }
    }

    /// Returns the cause of a kind's `on_destroyed` effects. Whoever destroyed the object is also
    /// responsible for them.
    pub(super) fn after_destroying(self, kind: KindId) -> Self {
        Self {
            actor: self.actor,
            source: DamageSource::Destroyed(kind),
            origin: HarmOrigin {
                object: Some(GameObject::of_kind(kind)),
                ..self.origin
            },
        }
    }
}

/// An effect that is about to be applied to a cell.
#[derive(Clone, Copy)]
pub(super) struct QueuedEffect {
    pub tile: IVec2,
    pub effect: CellEffect,
    pub cause: EffectCause,
}

/// The effects that wait to be applied, oldest first. The queue is empty between ticks.
#[derive(Resource, Default)]
pub(crate) struct EffectQueue(pub(super) VecDeque<QueuedEffect>);

/// The random numbers of one tick. It is reseeded for each of the player's actions, so that a save
/// need not hold it.
#[derive(Resource)]
pub(crate) struct TurnRng(GameRng);

impl TurnRng {
    pub(super) fn new(seed: u64, depth: u8, moves: u32) -> Self {
        let seed = Checksum::default().add(seed).add(depth).add(moves).finish();
        Self(GameRng::new(seed))
    }

    /// Returns a new generator, which the caller can use without borrowing this resource.
    pub(super) fn fork(&mut self) -> GameRng {
        self.0.fork()
    }
}

/// What a rule needs to queue effects, write events and draw random numbers.
#[derive(SystemParam)]
pub(super) struct RuleOutput<'w> {
    effects: ResMut<'w, EffectQueue>,
    rng: ResMut<'w, TurnRng>,
    pub(super) events: MessageWriter<'w, TurnEvent>,
}

impl RuleOutput<'_> {
    /// Takes the effect that the current schedule is running for.
    pub(super) fn pop_effect(&mut self) -> QueuedEffect {
        self.effects
            .0
            .pop_front()
            .expect("a schedule for effects runs only when an effect is queued")
    }

    pub(super) fn queue_effect(&mut self, tile: IVec2, cause: EffectCause, effect: CellEffect) {
        self.effects.0.push_back(QueuedEffect {
            tile,
            effect,
            cause,
        });
    }

    pub(super) fn queue_effects(
        &mut self,
        tile: IVec2,
        cause: EffectCause,
        effects: &[CellEffect],
    ) {
        for &effect in effects {
            self.queue_effect(tile, cause, effect);
        }
    }

    /// Writes an event about an actor.
    pub(super) fn announce(&mut self, actor: ActorInfo, event: ActorEvent) {
        self.events.write(TurnEvent::Actor(actor, event));
    }

    pub(super) fn fork_rng(&mut self) -> GameRng {
        self.rng.fork()
    }
}
