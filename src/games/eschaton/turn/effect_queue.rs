//! What follows from a rule: effects on cells, and news. Effects wait their turn in one line, so a chain of
//! explosions needs no recursion.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::events::{ActorEvent, DamageSource, TurnEvent};
use crate::{
    games::eschaton::{actors::actor::ActorInfo, content::CellEffect},
    grid::sim::{checksum::Checksum, random::GameRng},
};

/// Who is to blame for an effect, and how any wound from it comes about.
#[derive(Clone, Copy)]
pub(crate) struct EffectCause {
    pub actor: Option<Entity>,
    pub harm: DamageSource,
}

impl EffectCause {
    pub(super) fn by(actor: Entity, harm: DamageSource) -> Self {
        Self {
            actor: Some(actor),
            harm,
        }
    }

    pub(super) fn natural(harm: DamageSource) -> Self {
        Self { actor: None, harm }
    }
}

/// It is empty between two ticks.
#[derive(Resource, Default)]
pub(crate) struct EffectQueue(pub(super) VecDeque<(IVec2, CellEffect, EffectCause)>);

/// Seeded afresh for each of the player's moves, so that a save need not hold it.
#[derive(Resource)]
pub(crate) struct TurnRng(GameRng);

impl TurnRng {
    pub(crate) fn new(seed: u64, depth: u8, moves: u32) -> Self {
        Self(GameRng::new(
            Checksum::default().add(seed).add(depth).add(moves).finish(),
        ))
    }

    /// Dice that borrow nothing.
    pub(super) fn dice(&mut self) -> GameRng {
        self.0.fork()
    }
}

#[derive(SystemParam)]
pub(crate) struct RuleOutput<'w> {
    pending: ResMut<'w, EffectQueue>,
    luck: ResMut<'w, TurnRng>,
    pub(super) news: MessageWriter<'w, TurnEvent>,
}

impl RuleOutput<'_> {
    /// Takes the effect that a rule is being run for.
    pub(super) fn pop_effect(&mut self) -> (IVec2, CellEffect, EffectCause) {
        self.pending
            .0
            .pop_front()
            .expect("a rule for effects runs only when one is waiting")
    }

    pub(super) fn queue_effects(
        &mut self,
        tile: IVec2,
        cause: EffectCause,
        effects: impl IntoIterator<Item = CellEffect>,
    ) {
        self.pending
            .0
            .extend(effects.into_iter().map(|effect| (tile, effect, cause)));
    }

    pub(super) fn announce(&mut self, who: ActorInfo, deed: ActorEvent) {
        self.news.write(TurnEvent::Of(who, deed));
    }

    pub(super) fn dice(&mut self) -> GameRng {
        self.luck.dice()
    }
}
