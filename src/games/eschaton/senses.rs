//! What a creature notices, and how it feels about it.

use bevy::prelude::*;

use super::{
    actors::Actor,
    content::{Is, Link, Traits},
    light::{LIT, Lighting},
    minds::coveted,
    things::{cell, piles, things_at},
};
use crate::grid::sight::{disc, is_clear, is_within};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Disposition {
    Peaceful,
    Hostile,
    Afraid,
}

pub(super) fn disposition(of: &Actor, towards: &Actor) -> Disposition {
    let lists = |kinds: &[Link]| kinds.iter().any(|link| link.id == towards.id);
    let is_drawn = of.has(Traits::SEEKS_LIGHT) && towards.has_lamp_lit();
    let is_hostile = of.mind.grudge == Some(towards.entity) || lists(&of.nature.hunts) || is_drawn;
    let is_beaten = of.has(Traits::TIMID) && of.fitness() < 50;
    let has_swag = of.has(Traits::STEALS) && !of.pack.is_empty();
    match (is_hostile, lists(&of.nature.fears)) {
        (true, _) if is_beaten || has_swag => Disposition::Afraid,
        (_, true) => Disposition::Afraid,
        (true, false) => Disposition::Hostile,
        (false, false) => Disposition::Peaceful,
    }
}

/// A quick test that spares a creature in a crowd from sizing up every neighbour.
fn may_matter(world: &World, of: &Actor, tile: IVec2) -> bool {
    things_at(world, tile, Is::ACTOR).next().is_some_and(|(entity, thing)| {
        let is_listed = of.nature.hunts.iter().chain(&of.nature.fears).any(|link| link.id == thing.kind);
        is_listed || of.mind.grudge == Some(entity) || of.has(Traits::SEEKS_LIGHT)
    })
}

/// What is lit is noticed as far as the eye reaches, and what is dark only close by.
pub(super) fn notices(world: &World, actor: &Actor, tile: IVec2) -> bool {
    let (piles, is_near) = (piles(world), is_within(actor.at, actor.stats.senses, tile));
    let is_plain = || is_within(actor.at, actor.stats.sight, tile) && world.resource::<Lighting>().level(tile) >= LIT;
    (is_near && actor.has(Traits::TRACKS))
        || ((is_near || is_plain()) && is_clear(actor.at, tile, |tile| cell(piles, tile).contains(Is::OPAQUE)))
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
    let (flags, mut survey) = (piles(world).flags(), Survey::default());
    let Actor { nature, mind, .. } = actor;
    let has_views = !nature.hunts.is_empty() || !nature.fears.is_empty() || mind.grudge.is_some();
    let mut wanted = Is::empty();
    wanted.set(Is::ACTOR, has_views || actor.has(Traits::SEEKS_LIGHT));
    wanted.set(Is::FOOD, actor.has(Traits::SCAVENGES));
    wanted.set(Is::ITEM, actor.has(Traits::HOARDS));
    if wanted.is_empty() {
        return survey;
    }
    let keep_nearest = |best: &mut Option<IVec2>, tile: IVec2| {
        let is_nearer = best.is_none_or(|best| actor.at.distance_squared(tile) < actor.at.distance_squared(best));
        if is_nearer && notices(world, actor, tile) {
            *best = Some(tile);
        }
    };
    disc(actor.at, actor.stats.sight.max(actor.stats.senses), flags.size()).for_each(|tile| {
        let found = flags[tile] & wanted;
        if found.is_empty() {
            return;
        }
        if found.contains(Is::ACTOR) && tile != actor.at && may_matter(world, actor, tile) {
            match Actor::at(world, tile).map(|other| disposition(actor, &other)) {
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
