//! Pathfinding for creatures.

use bevy::prelude::*;

use super::{action::ActorAction, actor::Actor};
use crate::{
    games::eschaton::{
        content::{CellFlags, Traits},
        zone::{
            areas::map_bounds,
            light::{BRIGHT, LightMap},
            map::{flags_at, piles_of},
        },
    },
    grid::{
        sim::random::GameRng,
        space::{
            paths::{EIGHT_DIRECTIONS, first_step_of_path},
            sight::chebyshev_distance,
        },
    },
};

/// The farthest from itself that a creature searches for a path. It bounds the cost of an action.
const MAX_SEARCH_RADIUS: i32 = 12;
/// The extra cost of a path through another actor, which may have moved by then.
const OCCUPIED_COST: u32 = 25;

/// Chooses steps for one creature.
pub(super) struct Navigator<'a> {
    pub world: &'a World,
    pub actor: &'a Actor<'a>,
}

impl Navigator<'_> {
    /// Returns whether the creature is able and willing to enter a cell, ignoring other actors.
    fn will_enter(&self, tile: IVec2) -> bool {
        let actor = self.actor;
        let flags = flags_at(piles_of(self.world), tile);
        let is_too_hot = flags.contains(CellFlags::FIRE) && !actor.has(Traits::FIREPROOF);
        let is_too_wet = flags.contains(CellFlags::WATER) && actor.has(Traits::IGNITES);
        if flags.contains(CellFlags::SOLID) || actor.has(Traits::STILL) || is_too_hot || is_too_wet
        {
            return false;
        }
        if actor.has(Traits::SHUNS_LIGHT) {
            // A creature that is caught in bright light may leave through any dimmer cell.
            let light = self.world.resource::<LightMap>();
            return light.level(tile) < BRIGHT.max(light.level(actor.at));
        }
        true
    }

    fn can_step(&self, step: IVec2) -> bool {
        let tile = self.actor.at + step;
        !flags_at(piles_of(self.world), tile).contains(CellFlags::ACTOR) && self.will_enter(tile)
    }

    /// Returns the step to the neighbour with the lowest score, if that beats the current cell.
    pub(super) fn step_minimising(&self, score: impl Fn(IVec2) -> i32) -> Option<ActorAction> {
        let from = self.actor.at;
        let steps = EIGHT_DIRECTIONS
            .into_iter()
            .filter(|&step| self.can_step(step));
        let best = steps.min_by_key(|&step| score(from + step))?;
        (score(from + best) < score(from)).then_some(ActorAction::Step(best))
    }

    pub(super) fn random_step(&self, rng: &mut GameRng) -> Option<ActorAction> {
        let first = rng.next_below(8);
        (first..first + 8)
            .map(|index| EIGHT_DIRECTIONS[index % 8])
            .find(|&step| self.can_step(step))
            .map(ActorAction::Step)
    }

    /// Returns the first step of a path to `goal`, or else any step that gets closer to it.
    pub(super) fn step_towards(&self, goal: IVec2) -> Option<ActorAction> {
        let piles = piles_of(self.world);
        let from = self.actor.at;
        let radius = (chebyshev_distance(from, goal) + 3).min(MAX_SEARCH_RADIUS);
        let area = IRect::from_center_half_size(from, IVec2::splat(radius))
            .intersect(map_bounds(piles.flags().size()));
        let extra_cost = |tile| {
            if !self.will_enter(tile) {
                return None;
            }
            let is_occupied = flags_at(piles, tile).contains(CellFlags::ACTOR);
            Some(if is_occupied { OCCUPIED_COST } else { 0 })
        };
        match first_step_of_path(from, area, extra_cost, |tile| tile == goal) {
            Some(step) if self.can_step(step) => Some(ActorAction::Step(step)),
            _ => self.step_minimising(|tile| tile.distance_squared(goal)),
        }
    }
}
