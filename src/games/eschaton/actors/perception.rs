//! What a creature notices, and how it feels about it.

use bevy::prelude::*;

use super::actor::Actor;
use crate::{
    games::eschaton::{
        content::{Is, KindId, KindRef, Traits},
        items::inventory::Inventory,
        zone::{
            light::{LIT, LightMap},
            map::{entities_at, flags_at, objects_at, piles},
            object::GameObject,
            plan::Landmarks,
        },
    },
    grid::space::sight::{has_line_of_sight, is_in_radius, tiles_in_radius},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Disposition {
    Peaceful,
    Hostile,
    Afraid,
}

pub(crate) fn disposition(of: &Actor, towards: &Actor) -> Disposition {
    feeling(of, towards.entity, towards.kind_id, || {
        towards.inventory.has_lit_lamp()
    })
}

/// Needs so little of the other that a creature in a crowd can size up every neighbour.
fn feeling(
    of: &Actor,
    other: Entity,
    kind: KindId,
    has_lamp_lit: impl FnOnce() -> bool,
) -> Disposition {
    let lists = |kinds: &[KindRef]| kinds.iter().any(|link| link.id == kind);
    let is_drawn = of.has(Traits::SEEKS_LIGHT) && has_lamp_lit();
    let is_hostile = of.ai.grudge == Some(other) || lists(&of.creature.hunts) || is_drawn;
    let is_beaten = of.has(Traits::TIMID) && of.health_percent() < 50;
    let has_swag = of.has(Traits::STEALS) && !of.inventory.is_empty();
    match (is_hostile, lists(&of.creature.fears)) {
        (true, _) if is_beaten || has_swag => Disposition::Afraid,
        (_, true) => Disposition::Afraid,
        (true, false) => Disposition::Hostile,
        (false, false) => Disposition::Peaceful,
    }
}

/// The place from the top of an item in that cell which a hoarder wants and has room for.
pub(super) fn wanted_item(world: &World, hoarder: &Actor, tile: IVec2) -> Option<usize> {
    let is_wanted = |thing: GameObject| {
        thing.of.is_none() && !thing.is_prize() && hoarder.inventory.has_room(thing)
    };
    objects_at(world, tile, Is::ITEM).position(is_wanted)
}

/// The nearest of each thing that a creature cares about.
#[derive(Default)]
pub(super) struct Surroundings {
    pub foe: Option<IVec2>,
    pub threat: Option<IVec2>,
    pub food: Option<IVec2>,
    pub loot: Option<IVec2>,
}

/// Looks only at the cells round the creature, so its cost does not grow with the number of actors.
pub(super) fn look_around(world: &World, actor: &Actor) -> Surroundings {
    let (piles, mut survey) = (piles(world), Surroundings::default());
    let Actor {
        creature: nature,
        ai: mind,
        ..
    } = actor;
    let has_views = !nature.hunts.is_empty() || !nature.fears.is_empty() || mind.grudge.is_some();
    let mut wanted = Is::empty();
    wanted.set(Is::ACTOR, has_views || actor.has(Traits::SEEKS_LIGHT));
    wanted.set(Is::FOOD, actor.has(Traits::SCAVENGES));
    wanted.set(Is::ITEM, actor.has(Traits::HOARDS));
    if wanted.is_empty() {
        return survey;
    }
    let light = world.resource::<LightMap>();
    // What is lit is noticed as far as the eye reaches, and what is dark only close by.
    let notices = |tile: IVec2| {
        let is_near = is_in_radius(actor.at, actor.stats.senses, tile);
        let is_plain =
            || is_in_radius(actor.at, actor.stats.sight, tile) && light.level(tile) >= LIT;
        (is_near && actor.has(Traits::TRACKS))
            || ((is_near || is_plain())
                && has_line_of_sight(actor.at, tile, |tile| {
                    flags_at(piles, tile).contains(Is::OPAQUE)
                }))
    };
    let keep_nearest = |best: &mut Option<IVec2>, tile: IVec2| {
        let is_nearer = best
            .is_none_or(|best| actor.at.distance_squared(tile) < actor.at.distance_squared(best));
        if is_nearer && notices(tile) {
            *best = Some(tile);
        }
    };
    let kept = mind
        .is_keeper
        .then(|| world.resource::<Landmarks>().room)
        .flatten();
    let feeling_for = |tile: IVec2| {
        let other = entities_at(piles, tile, Is::ACTOR).next()?;
        let has_lamp_lit = || {
            world
                .get::<Inventory>(other)
                .is_some_and(Inventory::has_lit_lamp)
        };
        Some(feeling(
            actor,
            other,
            world.get::<GameObject>(other)?.kind,
            has_lamp_lit,
        ))
    };
    let flags = piles.flags();
    tiles_in_radius(
        actor.at,
        actor.stats.sight.max(actor.stats.senses),
        flags.size(),
    )
    .for_each(|tile| {
        let found = flags[tile] & wanted;
        if found.is_empty() || kept.is_some_and(|room| !room.area.inflate(1).contains(tile)) {
            return;
        }
        if found.contains(Is::ACTOR)
            && tile != actor.at
            && kept.is_none_or(|room| room.area.contains(tile))
        {
            match feeling_for(tile) {
                Some(Disposition::Hostile) => keep_nearest(&mut survey.foe, tile),
                Some(Disposition::Afraid) => keep_nearest(&mut survey.threat, tile),
                _ => {}
            }
        }
        if tile == actor.at || !flags[tile].intersects(Is::ACTOR | Is::FIRE) {
            if found.contains(Is::FOOD) {
                keep_nearest(&mut survey.food, tile);
            }
            if found.contains(Is::ITEM) && wanted_item(world, actor, tile).is_some() {
                keep_nearest(&mut survey.loot, tile);
            }
        }
    });
    survey
}
