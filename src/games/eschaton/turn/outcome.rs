//! What follows from a rule: effects on cells, and news. Effects wait their turn in one line, so a chain of
//! explosions needs no recursion.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::news::{Deed, Harm, News};
use crate::games::eschaton::{actors::actor::Who, content::Effect};
use crate::grid::{checksum::Checksum, random::Dice};

/// Who is to blame for an effect, and how any wound from it comes about.
#[derive(Clone, Copy)]
pub(crate) struct Cause {
    pub actor: Option<Entity>,
    pub harm: Harm,
}

impl Cause {
    pub(super) fn by(actor: Entity, harm: Harm) -> Self {
        Self {
            actor: Some(actor),
            harm,
        }
    }

    pub(super) fn natural(harm: Harm) -> Self {
        Self { actor: None, harm }
    }
}

/// It is empty between two ticks.
#[derive(Resource, Default)]
pub(crate) struct Pending(pub(super) VecDeque<(IVec2, Effect, Cause)>);

/// Seeded afresh for each of the player's moves, so that a save need not hold it.
#[derive(Resource)]
pub(crate) struct Luck(Dice);

impl Luck {
    pub(crate) fn new(seed: u64, depth: u8, moves: u32) -> Self {
        Self(Dice::new(
            Checksum::default().add(seed).add(depth).add(moves).finish(),
        ))
    }

    /// Dice that borrow nothing.
    pub(super) fn dice(&mut self) -> Dice {
        self.0.split()
    }
}

#[derive(SystemParam)]
pub(crate) struct Outcome<'w> {
    pending: ResMut<'w, Pending>,
    luck: ResMut<'w, Luck>,
    pub(super) news: MessageWriter<'w, News>,
}

impl Outcome<'_> {
    /// Takes the effect that a rule is being run for.
    pub(super) fn due(&mut self) -> (IVec2, Effect, Cause) {
        self.pending
            .0
            .pop_front()
            .expect("a rule for effects runs only when one is waiting")
    }

    pub(super) fn bring(
        &mut self,
        tile: IVec2,
        cause: Cause,
        effects: impl IntoIterator<Item = Effect>,
    ) {
        self.pending
            .0
            .extend(effects.into_iter().map(|effect| (tile, effect, cause)));
    }

    pub(super) fn announce(&mut self, who: Who, deed: Deed) {
        self.news.write(News::Of(who, deed));
    }

    pub(super) fn dice(&mut self) -> Dice {
        self.luck.dice()
    }
}
