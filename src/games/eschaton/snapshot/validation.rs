//! Checks everything in a snapshot that the rules take for granted, so that a damaged save is
//! refused instead of causing a panic.

use bevy::prelude::*;

use super::format::{SavedActor, SavedRun};
use crate::{
    games::eschaton::{
        actors::action::ActorAction,
        content::{CellFlags, Content, INVENTORY_SLOTS, KindId, ObjectKind},
        player::prompt_state::PromptKind,
        zone::object::{GameObject, HarmOrigin},
    },
    grid::space::map::Grid,
};

/// `Ok`, or a phrase that says what is wrong.
type CheckResult = Result<(), &'static str>;

/// An aim or an AI goal may lie off the map, but not so far that distances to it overflow.
const MAX_COORDINATE: i32 = 300;

pub(super) fn validate_snapshot(saved: &SavedRun, content: &Content) -> CheckResult {
    let validator = SnapshotValidator { saved, content };
    let zone_exists = (1..=content.zones.len()).contains(&saved.run.depth.into());
    require(zone_exists, "there is no such zone")?;
    validator.check_map()?;
    validator.check_progress()?;
    validator.check_actors()?;
    validator.check_origins()?;
    validator.check_queue()
}

fn require(condition: bool, fault: &'static str) -> CheckResult {
    if condition { Ok(()) } else { Err(fault) }
}

fn is_near_map(tile: IVec2) -> bool {
    let range = -MAX_COORDINATE..MAX_COORDINATE;
    range.contains(&tile.x) && range.contains(&tile.y)
}

/// A snapshot and the content that it must agree with.
struct SnapshotValidator<'a> {
    saved: &'a SavedRun,
    content: &'a Content,
}

impl SnapshotValidator<'_> {
    fn kind(&self, id: KindId) -> Option<&ObjectKind> {
        self.content.kinds.get(usize::from(id.0))
    }

    fn has_flag(&self, id: KindId, flag: CellFlags) -> bool {
        self.kind(id)
            .is_some_and(|kind| kind.all_flags().contains(flag))
    }

    fn is_item(&self, object: &GameObject) -> bool {
        self.has_flag(object.kind, CellFlags::ITEM)
            && object
                .remains_of
                .is_none_or(|kind| self.has_flag(kind, CellFlags::ACTOR))
    }

    fn is_on_map(&self, tile: IVec2) -> bool {
        tile.cmpge(IVec2::ZERO).all() && tile.cmplt(self.saved.size).all()
    }

    fn is_actor_index(&self, index: usize) -> bool {
        matches!(self.saved.queue.get(index), Some((_, Some(_))))
    }

    fn actors(&self) -> impl Iterator<Item = &SavedActor> {
        self.saved
            .queue
            .iter()
            .filter_map(|(_, actor)| actor.as_ref())
    }

    fn check_map(&self) -> CheckResult {
        let saved = self.saved;
        let is_size_allowed =
            saved.size.min_element() > 0 && saved.size.cmple(self.content.size()).all();
        require(is_size_allowed, "the map's size is wrong")?;
        let cell_count = saved.size.element_product() as usize;
        let has_every_cell =
            saved.terrain.len() == cell_count && saved.remembered.len() == cell_count;
        require(has_every_cell, "the map is not of its own size")?;

        let is_terrain = |&id: &KindId| self.kind(id).is_some_and(ObjectKind::is_terrain);
        let mut terrain = saved
            .terrain
            .iter()
            .chain(saved.remembered.iter().flatten());
        require(terrain.all(is_terrain), "unknown terrain")?;

        let are_items_valid = saved
            .remembered_items
            .iter()
            .all(|&(tile, item)| self.is_on_map(tile) && self.has_flag(item, CellFlags::ITEM));
        let are_visits_valid = saved.visited.iter().all(|&tile| self.is_on_map(tile));
        require(are_items_valid && are_visits_valid, "an impossible memory")?;

        for (tile, object) in &saved.objects {
            let is_fire =
                self.has_flag(object.kind, CellFlags::FIRE) && object.remains_of.is_none();
            require(
                self.is_on_map(*tile) && (self.is_item(object) || is_fire),
                "an impossible item",
            )?;
        }
        Ok(())
    }

    /// Checks the kills, the set piece and the open prompt.
    fn check_progress(&self) -> CheckResult {
        let saved = self.saved;
        for &kind in saved.run.kills.keys() {
            require(self.has_flag(kind, CellFlags::ACTOR), "an unknown creature")?;
        }
        if let Some(piece) = saved.landmarks.set_piece {
            let IRect { min, max } = piece.area;
            let exists = usize::from(piece.index) < self.content.set_pieces.len();
            let fits = self.is_on_map(min) && self.is_on_map(max) && min.cmple(max).all();
            require(exists && fits, "an impossible set piece")?;
        }
        if let Some(
            PromptKind::Cursor(_, tile) | PromptKind::Confirm(ActorAction::UseAbility(_, tile)),
        ) = saved.prompt.kind
        {
            require(is_near_map(tile), "an impossible aim")?;
        }
        Ok(())
    }

    fn check_actors(&self) -> CheckResult {
        let mutation_count = self.content.mutations.len();
        let is_run_over = self.saved.run.end_cause.is_some();
        let mut is_occupied = Grid::from_fn(self.saved.size, |_| false);
        for actor in self.actors() {
            require(
                self.is_on_map(actor.at) && !is_occupied[actor.at],
                "an actor is out of place",
            )?;
            is_occupied[actor.at] = true;
            require(
                self.has_flag(actor.kind, CellFlags::ACTOR),
                "an unknown creature",
            )?;
            require(actor.body.hp > 0 || is_run_over, "an actor is dead")?;

            let mutations = &actor.body.mutations;
            let are_mutations_valid = mutations.len() <= mutation_count
                && mutations
                    .iter()
                    .all(|&index| usize::from(index) < mutation_count);
            require(are_mutations_valid, "an unknown mutation")?;

            let is_inventory_valid = actor.inventory.len() <= INVENTORY_SLOTS
                && actor
                    .inventory
                    .iter()
                    .all(|stack| stack.count > 0 && self.is_item(&stack.object));
            require(is_inventory_valid, "an impossible inventory")?;

            let is_ai_valid = actor.ai.goal.is_none_or(is_near_map)
                && actor.grudge.is_none_or(|index| self.is_actor_index(index));
            require(is_ai_valid, "an impossible state of mind")?;
        }
        Ok(())
    }

    /// Checks that every fire, poisoning and dose comes from something that can be named.
    fn check_origins(&self) -> CheckResult {
        let can_be_named = |origin: HarmOrigin| {
            origin.object.is_none_or(|object| {
                self.kind(object.kind).is_some()
                    && object
                        .remains_of
                        .is_none_or(|kind| self.kind(kind).is_some())
            })
        };
        let of_fires = self.saved.fire_origins.iter().map(|&(_, origin)| origin);
        let of_actors = self.actors().flat_map(|SavedActor { body, .. }| {
            [body.burn_origin, body.poison_origin, body.dose_origin]
        });
        require(
            of_fires.chain(of_actors).all(can_be_named),
            "an unknown source of harm",
        )
    }

    fn check_queue(&self) -> CheckResult {
        let saved = self.saved;
        let clocks = saved.queue.len() - self.actors().count();
        require(clocks == 1, "the queue needs exactly one clock")?;
        let has_player = self.is_actor_index(saved.hero) && self.is_actor_index(saved.controlled);
        require(has_player, "the player is missing")?;
        // A run is saved between ticks, when the player is next to act.
        let is_player_next = saved.controlled == 0 || saved.run.end_cause.is_some();
        let is_sorted = saved.queue.is_sorted_by_key(|&(delay, _)| delay);
        require(is_player_next && is_sorted, "the queue is out of order")
    }
}
