//! What an aim would come to, as far as the player knows the map.

use bevy::prelude::*;

use super::{keys, viewpoint::Viewpoint};
use crate::games::eschaton::{
    actors::{action::Means, actor::Actor},
    content::{Effect, Is, Traits},
    zone::{
        flight::{Flight, exposed},
        layouts::whole,
    },
};
use crate::grid::{
    sight::{line, moves_between},
    tick::Key,
};

pub(crate) struct Forecast {
    /// The line of flight.
    pub path: Vec<IVec2>,
    /// Where it would come down or take effect.
    pub end: IVec2,
    /// The cells that a blast or a flash would reach, with those of any blast that it might set off.
    pub reach: Vec<IVec2>,
    pub harms_me: bool,
}

pub(crate) fn forecast(viewpoint: &Viewpoint, means: Means, target: IVec2) -> Option<Forecast> {
    let (me, cell) = (&viewpoint.me, |tile| viewpoint.cell(tile));
    let flight = Flight::between(me.at, target, cell);
    let (end, mut effects) = match means {
        Means::Throw(slot) => {
            let thing = me.pack.get(slot)?.thing;
            let kind = &viewpoint.content[thing.kind];
            let breaking = kind
                .ending
                .iter()
                .filter(|_| kind.is.contains(Is::FRAGILE))
                .map(|&it| (flight.landing, it));
            let tinder = flight.tinder(cell);
            let kindling = tinder
                .filter(|_| thing.is_aflame(viewpoint.content))
                .map(|tile| (tile, Effect::Kindle));
            let force =
                u8::try_from(thing.item(viewpoint.content).force_when_thrown()).unwrap_or(u8::MAX);
            let hit = viewpoint
                .creature_at(flight.landing)
                .map(|other| (other.at, Effect::Hurt(force)));
            (
                flight.landing,
                breaking.chain(kindling).chain(hit).collect::<Vec<_>>(),
            )
        }
        _ => {
            let end = flight.point_of_effect(cell);
            (
                end,
                means
                    .power(me)?
                    .effects
                    .iter()
                    .map(|&effect| (end, effect))
                    .collect(),
            )
        }
    };
    let (mut reach, mut kindled, mut slain, mut harms_me) =
        (Vec::new(), Vec::new(), Vec::new(), false);
    while let Some((tile, effect)) = effects.pop() {
        match effect {
            Effect::Blast(radius, damage) => {
                let cells = exposed(tile, radius, viewpoint.size(), cell);
                effects.extend(
                    cells
                        .iter()
                        .flat_map(|&tile| [(tile, Effect::Hurt(damage)), (tile, Effect::Kindle)]),
                );
                reach.extend(cells);
            }
            Effect::Flash(radius, _) => reach.extend(exposed(tile, radius, viewpoint.size(), cell)),
            Effect::Kindle if !kindled.contains(&tile) => {
                kindled.push(tile);
                harms_me |=
                    tile == me.at && !me.has(Traits::FIREPROOF) && !cell(tile).contains(Is::WATER);
                effects.extend(endings_by_fire(viewpoint, tile).map(|effect| (tile, effect)));
            }
            Effect::Hurt(_) | Effect::Poison(_) | Effect::Stun(_) if tile == me.at => {
                harms_me = true
            }
            Effect::Hurt(amount) if !slain.contains(&tile) => {
                // An ambush may double it.
                if let Some(victim) = viewpoint
                    .creature_at(tile)
                    .filter(|other| other.body.hp <= 2 * i16::from(amount))
                {
                    slain.push(tile);
                    effects.extend(victim.kind.ending.iter().map(|&effect| (tile, effect)));
                }
            }
            _ => {}
        }
    }
    reach.sort_by_key(IVec2::to_array);
    reach.dedup();
    Some(Forecast {
        path: flight.path,
        end,
        reach,
        harms_me,
    })
}

/// What the things that are remembered in a cell do when they burn.
fn endings_by_fire(viewpoint: &Viewpoint, tile: IVec2) -> impl Iterator<Item = Effect> {
    let kinds = viewpoint
        .knowledge
        .recalls(tile)
        .into_iter()
        .flat_map(|memory| memory.item.into_iter().chain([memory.ground]));
    kinds
        .map(|kind| &viewpoint.content[kind])
        .filter(|kind| kind.catches > 0)
        .flat_map(|kind| kind.ending.iter().copied())
}

/// The creatures that are in range with no wall in the way, nearest first.
pub(crate) fn targets<'a, 'w>(
    viewpoint: &'a Viewpoint<'w>,
    means: Means,
) -> impl Iterator<Item = &'a Actor<'w>> {
    let (from, range) = (viewpoint.me.at, means.range(&viewpoint.me));
    viewpoint.company.iter().filter(move |other| {
        Some(moves_between(from, other.at)) <= range
            && Flight::between(from, other.at, |tile| viewpoint.cell(tile))
                .obstacle
                .is_none()
    })
}

/// The cells that a cursor may be on.
pub(crate) fn bounds(viewpoint: &Viewpoint, means: Means) -> IRect {
    let range = IRect::from_center_half_size(
        viewpoint.me.at,
        IVec2::splat(means.range(&viewpoint.me).unwrap_or(0)),
    );
    range.intersect(whole(viewpoint.size()))
}

/// The keys that answer a question about an aim with this cell.
pub(crate) fn keys_to(viewpoint: &Viewpoint, target: IVec2) -> Vec<Key> {
    let mut from = viewpoint.me.at;
    let steps =
        line(from, target).map(|tile| keys::for_step(tile - std::mem::replace(&mut from, tile)));
    [keys::CURSOR]
        .into_iter()
        .chain(steps)
        .chain([keys::for_choice(0)])
        .collect()
}
