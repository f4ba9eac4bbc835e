//! A read-only view of what the player knows.

use bevy::prelude::*;

use super::{knowledge::PlayerKnowledge, prompt_state::PromptState};
use crate::{
    games::eschaton::{
        actors::{
            actor::Actor,
            perception::{Disposition, disposition},
        },
        content::{CellFlags, Content, Zone},
        items::inventory::ItemStack,
        turn::run_state::RunState,
        zone::{map::objects_at, object::GameObject, plan::Landmarks},
    },
    grid::sim::options::Options,
};

/// Everything that the player could learn from the screen. Commands, travel and the autopilot read
/// this instead of the true map, so that they cannot cheat.
pub(crate) struct PlayerView<'w> {
    /// The actor under the player's control.
    pub player: Actor<'w>,
    /// The creatures in view, nearest first.
    pub visible_creatures: Vec<Actor<'w>>,
    /// The items in the player's cell, from the top down.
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
        let player = Actor::controlled(world);
        let knowledge = world.resource::<PlayerKnowledge>();
        Self {
            player,
            visible_creatures: knowledge
                .visible_creatures
                .iter()
                .filter_map(|&entity| Actor::find(world, entity))
                .collect(),
            underfoot: objects_at(world, player.at, CellFlags::ITEM).collect(),
            knowledge,
            run: world.resource(),
            content: player.content,
            prompt: *world.resource(),
            seed: world.resource::<Options>().seed,
            other_exit: world.resource::<Landmarks>().other_exit,
        }
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.knowledge.memory.size()
    }

    /// Returns the known flags of a cell. An unexplored cell has none, and one beyond
    /// the map is a wall.
    pub(crate) fn flags_at(&self, tile: IVec2) -> CellFlags {
        self.knowledge
            .known_flags
            .get(tile)
            .copied()
            .unwrap_or(CellFlags::SOLID | CellFlags::OPAQUE)
    }

    pub(crate) fn creature_at(&self, tile: IVec2) -> Option<&Actor<'w>> {
        self.visible_creatures
            .iter()
            .find(|creature| creature.at == tile)
    }

    /// Returns whether a creature is hostile to the player, and is neither asleep nor on guard.
    pub(crate) fn is_threat(&self, creature: &Actor) -> bool {
        !creature.ai.is_undisturbed() && disposition(creature, &self.player) == Disposition::Hostile
    }

    pub(crate) fn is_on_exit(&self) -> bool {
        self.flags_at(self.player.at).contains(CellFlags::EXIT)
    }

    /// Returns the zone that a known cell leads to, if the cell is one of the two exits of a fork.
    pub(super) fn exit_destination(&self, tile: IVec2) -> Option<&'w Zone> {
        if !self.flags_at(tile).contains(CellFlags::EXIT) {
            return None;
        }
        let [usual, other] = self.content.fork_below(self.run.depth)?;
        Some(if self.is_other_exit(tile) {
            other
        } else {
            usual
        })
    }

    pub(super) fn is_other_exit(&self, tile: IVec2) -> bool {
        self.other_exit == Some(tile)
    }

    /// Groups the items underfoot into stacks, each with the index of its first item in
    /// `underfoot`.
    pub(crate) fn stacks_underfoot(&self) -> Vec<(usize, ItemStack)> {
        let mut stacks: Vec<(usize, ItemStack)> = Vec::new();
        for (index, &item) in self.underfoot.iter().enumerate() {
            // A prize is listed apart from ordinary items, because taking it may remove
            // other prizes.
            let existing = stacks.iter_mut().find(|(_, stack)| {
                stack.can_add(item) && stack.object.is_prize() == item.is_prize()
            });
            match existing {
                Some((_, stack)) => stack.add(item, self.content),
                None => stacks.push((index, ItemStack::one(item))),
            }
        }
        stacks
    }
}
