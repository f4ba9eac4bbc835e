//! All that the player could see on the screen. Whatever decides for her reads this, and never the true map.

use bevy::prelude::*;

use super::{knowledge::PlayerKnowledge, prompt_state::PromptState};
use crate::{
    games::eschaton::{
        actors::actor::Actor,
        content::{Content, Is, Zone},
        items::inventory::ItemStack,
        turn::run_state::RunState,
        zone::{map::objects_at, object::GameObject, plan::Landmarks},
    },
    grid::level::loaded::Options,
};

pub(crate) struct PlayerView<'w> {
    pub player: Actor<'w>,
    /// The creatures in sight, nearest first.
    pub visible_creatures: Vec<Actor<'w>>,
    /// The items in her cell, from the top down.
    pub underfoot: Vec<GameObject>,
    pub knowledge: &'w PlayerKnowledge,
    pub run: &'w RunState,
    pub content: &'w Content,
    pub prompt: PromptState,
    pub seed: u64,
    other_exit: Option<IVec2>,
}

impl<'w> PlayerView<'w> {
    pub(crate) fn of(world: &'w World) -> Self {
        let (me, knowledge) = (
            Actor::controlled(world),
            world.resource::<PlayerKnowledge>(),
        );
        Self {
            player: me,
            visible_creatures: knowledge
                .visible_creatures
                .iter()
                .filter_map(|&entity| Actor::find(world, entity))
                .collect(),
            underfoot: objects_at(world, me.at, Is::ITEM).collect(),
            knowledge,
            run: world.resource(),
            content: me.content,
            prompt: *world.resource(),
            seed: world.resource::<Options>().seed,
            other_exit: world.resource::<Landmarks>().other_exit,
        }
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.knowledge.memory.size()
    }

    /// What she knows of a cell: nothing if it was never seen. Beyond the map is wall.
    pub(crate) fn flags_at(&self, tile: IVec2) -> Is {
        self.knowledge
            .known
            .get(tile)
            .copied()
            .unwrap_or(Is::SOLID | Is::OPAQUE)
    }

    pub(crate) fn creature_at(&self, tile: IVec2) -> Option<&Actor<'w>> {
        self.visible_creatures.iter().find(|other| other.at == tile)
    }

    pub(crate) fn is_on_exit(&self) -> bool {
        self.flags_at(self.player.at).contains(Is::EXIT)
    }

    /// The zone that a known cell leads down to, if it is one of a fork's two stairs.
    pub(crate) fn exit_destination(&self, tile: IVec2) -> Option<&'w Zone> {
        let ways = self
            .content
            .fork_below(self.run.depth)
            .filter(|_| self.flags_at(tile).contains(Is::EXIT))?;
        Some(ways[usize::from(self.is_other_exit(tile))])
    }

    pub(super) fn is_other_exit(&self, tile: IVec2) -> bool {
        self.other_exit == Some(tile)
    }

    /// The items underfoot, each sort once, with the place of the first of it in the pile.
    pub(crate) fn stacks_underfoot(&self) -> Vec<(usize, ItemStack)> {
        let mut sorts: Vec<(usize, ItemStack)> = Vec::new();
        for (place, &thing) in self.underfoot.iter().enumerate() {
            match sorts
                .iter_mut()
                .find(|(_, held)| held.can_add(thing) && held.thing.is_prize() == thing.is_prize())
            {
                Some((_, held)) => held.add(thing, self.content),
                None => sorts.push((place, ItemStack::one(thing))),
            }
        }
        sorts
    }
}
