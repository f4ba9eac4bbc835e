//! All that the player could see on the screen. Whatever decides for her reads this, and never the true map.

use bevy::prelude::*;

use super::{knowledge::Knowledge, topics::Asking};
use crate::games::eschaton::{
    actors::actor::Actor,
    content::{Content, Is, Zone},
    items::pack::Held,
    turn::run::Run,
    zone::{map::things_at, plan::Landmarks, thing::Thing},
};
use crate::grid::level::Options;

pub(crate) struct Viewpoint<'w> {
    pub me: Actor<'w>,
    /// The creatures in sight, nearest first.
    pub company: Vec<Actor<'w>>,
    /// The items in her cell, from the top down.
    pub underfoot: Vec<Thing>,
    pub knowledge: &'w Knowledge,
    pub run: &'w Run,
    pub content: &'w Content,
    pub asking: Asking,
    pub seed: u64,
    other_exit: Option<IVec2>,
}

impl<'w> Viewpoint<'w> {
    pub(crate) fn of(world: &'w World) -> Self {
        let (me, knowledge) = (Actor::controlled(world), world.resource::<Knowledge>());
        Self {
            me,
            company: knowledge
                .company
                .iter()
                .filter_map(|&entity| Actor::find(world, entity))
                .collect(),
            underfoot: things_at(world, me.at, Is::ITEM).collect(),
            knowledge,
            run: world.resource(),
            content: me.content,
            asking: *world.resource(),
            seed: world.resource::<Options>().seed,
            other_exit: world.resource::<Landmarks>().other_exit,
        }
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.knowledge.memory.size()
    }

    /// What she knows of a cell: nothing if it was never seen. Beyond the map is wall.
    pub(crate) fn cell(&self, tile: IVec2) -> Is {
        self.knowledge
            .known
            .get(tile)
            .copied()
            .unwrap_or(Is::SOLID | Is::OPAQUE)
    }

    pub(crate) fn creature_at(&self, tile: IVec2) -> Option<&Actor<'w>> {
        self.company.iter().find(|other| other.at == tile)
    }

    pub(crate) fn is_on_exit(&self) -> bool {
        self.cell(self.me.at).contains(Is::EXIT)
    }

    /// The zone that a known cell leads down to, if it is one of a fork's two stairs.
    pub(crate) fn signposted(&self, tile: IVec2) -> Option<&'w Zone> {
        let ways = self
            .content
            .fork_below(self.run.depth)
            .filter(|_| self.cell(tile).contains(Is::EXIT))?;
        Some(ways[usize::from(self.is_other_exit(tile))])
    }

    pub(super) fn is_other_exit(&self, tile: IVec2) -> bool {
        self.other_exit == Some(tile)
    }

    /// The items underfoot, each sort once, with the place of the first of it in the pile.
    pub(crate) fn sorts_underfoot(&self) -> Vec<(usize, Held)> {
        let mut sorts: Vec<(usize, Held)> = Vec::new();
        for (place, &thing) in self.underfoot.iter().enumerate() {
            match sorts
                .iter_mut()
                .find(|(_, held)| held.takes(thing) && held.thing.is_prize() == thing.is_prize())
            {
                Some((_, held)) => held.add(thing, self.content),
                None => sorts.push((place, Held::one(thing))),
            }
        }
        sorts
    }
}
