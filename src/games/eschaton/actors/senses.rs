//! What a creature notices, and how it feels about it.

use bevy::prelude::*;

use super::actor::Actor;
use crate::games::eschaton::{
    content::{Id, Is, Link, Traits},
    items::pack::Pack,
    zone::{
        light::{LIT, Lighting},
        map::{cell, entities_at, piles, things_at},
        plan::Landmarks,
        thing::Thing,
    },
};
use crate::grid::sight::{disc, is_clear, is_within};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Disposition {
    Peaceful,
    Hostile,
    Afraid,
}

pub(crate) fn disposition(of: &Actor, towards: &Actor) -> Disposition {
    feeling(of, towards.entity, towards.id, || {
        towards.pack.has_lamp_lit()
    })
}

/// Needs so little of the other that a creature in a crowd can size up every neighbour.
fn feeling(
    of: &Actor,
    other: Entity,
    kind: Id,
    has_lamp_lit: impl FnOnce() -> bool,
) -> Disposition {
    let lists = |kinds: &[Link]| kinds.iter().any(|link| link.id == kind);
    let is_drawn = of.has(Traits::SEEKS_LIGHT) && has_lamp_lit();
    let is_hostile = of.mind.grudge == Some(other) || lists(&of.nature.hunts) || is_drawn;
    let is_beaten = of.has(Traits::TIMID) && of.fitness() < 50;
    let has_swag = of.has(Traits::STEALS) && !of.pack.is_empty();
    match (is_hostile, lists(&of.nature.fears)) {
        (true, _) if is_beaten || has_swag => Disposition::Afraid,
        (_, true) => Disposition::Afraid,
        (true, false) => Disposition::Hostile,
        (false, false) => Disposition::Peaceful,
    }
}

/// The place from the top of an item in that cell which a hoarder wants and has room for.
pub(super) fn coveted(world: &World, hoarder: &Actor, tile: IVec2) -> Option<usize> {
    let is_wanted =
        |thing: Thing| thing.of.is_none() && !thing.is_prize() && hoarder.pack.has_room(thing);
    things_at(world, tile, Is::ITEM).position(is_wanted)
}

/// The nearest of each thing that a creature cares about.
#[derive(Default)]
pub(super) struct Survey {
    pub foe: Option<IVec2>,
    pub threat: Option<IVec2>,
    pub food: Option<IVec2>,
    pub loot: Option<IVec2>,
}

/// Looks only at the cells round the creature, so its cost does not grow with the number of actors.
pub(super) fn survey(world: &World, actor: &Actor) -> Survey {
    let (piles, mut survey) = (piles(world), Survey::default());
    let Actor { nature, mind, .. } = actor;
    let has_views = !nature.hunts.is_empty() || !nature.fears.is_empty() || mind.grudge.is_some();
    let mut wanted = Is::empty();
    wanted.set(Is::ACTOR, has_views || actor.has(Traits::SEEKS_LIGHT));
    wanted.set(Is::FOOD, actor.has(Traits::SCAVENGES));
    wanted.set(Is::ITEM, actor.has(Traits::HOARDS));
    if wanted.is_empty() {
        return survey;
    }
    let light = world.resource::<Lighting>();
    // What is lit is noticed as far as the eye reaches, and what is dark only close by.
    let notices = |tile: IVec2| {
        let is_near = is_within(actor.at, actor.stats.senses, tile);
        let is_plain = || is_within(actor.at, actor.stats.sight, tile) && light.level(tile) >= LIT;
        (is_near && actor.has(Traits::TRACKS))
            || ((is_near || is_plain())
                && is_clear(actor.at, tile, |tile| {
                    cell(piles, tile).contains(Is::OPAQUE)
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
        let has_lamp_lit = || world.get::<Pack>(other).is_some_and(Pack::has_lamp_lit);
        Some(feeling(
            actor,
            other,
            world.get::<Thing>(other)?.kind,
            has_lamp_lit,
        ))
    };
    let flags = piles.flags();
    disc(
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
            if found.contains(Is::ITEM) && coveted(world, actor, tile).is_some() {
                keep_nearest(&mut survey.loot, tile);
            }
        }
    });
    survey
}
