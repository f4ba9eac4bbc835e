//! What a creature notices around it, and whether it is hostile to another actor.

use bevy::prelude::*;

use super::actor::Actor;
use crate::{
    games::eschaton::{
        content::{CellFlags, KindId, KindRef, Traits},
        items::inventory::Inventory,
        zone::{
            light::{LIT, LightMap},
            map::{entities_at, flags_at, objects_at, piles_of},
            object::GameObject,
            plan::Landmarks,
        },
    },
    grid::space::sight::{has_line_of_sight, is_in_radius, tiles_in_radius},
};

/// The percentage of maximum health below which a timid creature flees from its enemies.
const TIMID_HEALTH_PERCENT: i32 = 50;

/// The attitude of one actor to another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Disposition {
    Peaceful,
    Hostile,
    Afraid,
}

/// Returns the attitude of `actor` to `other`.
pub(crate) fn disposition(actor: &Actor, other: &Actor) -> Disposition {
    disposition_to(actor, other.entity, other.kind_id, || {
        other.inventory.has_lit_lamp()
    })
}

/// Does the work of [`disposition`] without the other actor's stats, which would be too slow to add
/// up for every neighbour in a crowd.
fn disposition_to(
    actor: &Actor,
    other: Entity,
    other_kind: KindId,
    other_has_lit_lamp: impl FnOnce() -> bool,
) -> Disposition {
    let is_listed = |kinds: &[KindRef]| kinds.iter().any(|kind| kind.id == other_kind);
    let is_attracted = actor.has(Traits::SEEKS_LIGHT) && other_has_lit_lamp();
    let is_hostile =
        actor.ai.grudge == Some(other) || is_listed(&actor.creature.hunts) || is_attracted;
    let is_beaten = actor.has(Traits::TIMID) && actor.health_percent() < TIMID_HEALTH_PERCENT;
    let has_stolen = actor.has(Traits::STEALS) && !actor.inventory.is_empty();
    if is_listed(&actor.creature.fears) || (is_hostile && (is_beaten || has_stolen)) {
        Disposition::Afraid
    } else if is_hostile {
        Disposition::Hostile
    } else {
        Disposition::Peaceful
    }
}

/// Returns the index, from the top of a cell's items, of one that a hoarder wants and has room for.
pub(super) fn wanted_item(world: &World, hoarder: &Actor, tile: IVec2) -> Option<usize> {
    objects_at(world, tile, CellFlags::ITEM).position(|item| {
        item.remains_of.is_none() && !item.is_prize() && hoarder.inventory.has_room(item)
    })
}

/// The nearest cell that holds each thing that a creature cares about.
#[derive(Default)]
pub(super) struct Surroundings {
    /// An actor that the creature is hostile to.
    pub enemy: Option<IVec2>,
    /// An actor that the creature is afraid of.
    pub threat: Option<IVec2>,
    pub food: Option<IVec2>,
    pub loot: Option<IVec2>,
}

/// Returns the flags of the objects that a creature has any reason to look for.
fn interests(actor: &Actor) -> CellFlags {
    let cares_about_actors = !actor.creature.hunts.is_empty()
        || !actor.creature.fears.is_empty()
        || actor.ai.grudge.is_some()
        || actor.has(Traits::SEEKS_LIGHT);
    let mut flags = CellFlags::empty();
    flags.set(CellFlags::ACTOR, cares_about_actors);
    flags.set(CellFlags::FOOD, actor.has(Traits::SCAVENGES));
    flags.set(CellFlags::ITEM, actor.has(Traits::HOARDS));
    flags
}

/// Finds what a creature notices. It reads only nearby cells, so its cost does not grow with the
/// number of actors.
pub(super) fn look_around(world: &World, actor: &Actor) -> Surroundings {
    let mut noticed = Surroundings::default();
    let wanted = interests(actor);
    if wanted.is_empty() {
        return noticed;
    }
    let piles = piles_of(world);
    let light = world.resource::<LightMap>();
    let is_opaque = |tile| flags_at(piles, tile).contains(CellFlags::OPAQUE);
    // A lit cell is noticed as far as the creature's sight reaches, and a dark one only close by.
    let can_notice = |tile: IVec2| {
        let is_sensed = is_in_radius(actor.at, actor.stats.senses, tile);
        if is_sensed && actor.has(Traits::TRACKS) {
            return true;
        }
        let is_lit_in_range =
            || is_in_radius(actor.at, actor.stats.sight, tile) && light.level(tile) >= LIT;
        (is_sensed || is_lit_in_range()) && has_line_of_sight(actor.at, tile, is_opaque)
    };
    let keep_nearest = |nearest: &mut Option<IVec2>, tile: IVec2| {
        let is_nearer = nearest
            .is_none_or(|old| actor.at.distance_squared(tile) < actor.at.distance_squared(old));
        if is_nearer && can_notice(tile) {
            *nearest = Some(tile);
        }
    };
    let disposition_at = |tile: IVec2| {
        let other = entities_at(piles, tile, CellFlags::ACTOR).next()?;
        let kind = world.get::<GameObject>(other)?.kind;
        let has_lit_lamp = || {
            world
                .get::<Inventory>(other)
                .is_some_and(Inventory::has_lit_lamp)
        };
        Some(disposition_to(actor, other, kind, has_lit_lamp))
    };
    // A guard notices actors only inside its set piece, but items also on the path around it.
    let guarded_area = if actor.ai.is_guarding {
        world
            .resource::<Landmarks>()
            .set_piece
            .map(|piece| piece.area)
    } else {
        None
    };

    let flags = piles.flags();
    // `for_each` is faster than a `for` loop over the nested iterators of a disc.
    tiles_in_radius(actor.at, actor.stats.perception_radius(), flags.size()).for_each(|tile| {
        let found = flags[tile] & wanted;
        if found.is_empty() || guarded_area.is_some_and(|area| !area.inflate(1).contains(tile)) {
            return;
        }
        if found.contains(CellFlags::ACTOR)
            && tile != actor.at
            && guarded_area.is_none_or(|area| area.contains(tile))
        {
            match disposition_at(tile) {
                Some(Disposition::Hostile) => keep_nearest(&mut noticed.enemy, tile),
                Some(Disposition::Afraid) => keep_nearest(&mut noticed.threat, tile),
                _ => {}
            }
        }
        // Items under another actor or in a fire are out of reach.
        if tile == actor.at || !flags[tile].intersects(CellFlags::ACTOR | CellFlags::FIRE) {
            if found.contains(CellFlags::FOOD) {
                keep_nearest(&mut noticed.food, tile);
            }
            if found.contains(CellFlags::ITEM) && wanted_item(world, actor, tile).is_some() {
                keep_nearest(&mut noticed.loot, tile);
            }
        }
    });
    noticed
}
