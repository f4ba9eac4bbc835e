//! What an aim would come to, as far as the player knows the map.

use bevy::prelude::*;

use super::{keys, player_view::PlayerView};
use crate::{
    games::eschaton::{
        actors::{action::Ability, actor::Actor},
        content::{CellEffect, Is, Traits},
        zone::{
            layouts::map_bounds,
            trajectory::{Trajectory, blast_area},
        },
    },
    grid::{
        sim::tick::Key,
        space::sight::{chebyshev_distance, line},
    },
};

pub(crate) struct AimForecast {
    /// The line of flight.
    pub path: Vec<IVec2>,
    /// Where it would come down or take effect.
    pub end: IVec2,
    /// The cells that a blast or a flash would reach, with those of any blast that it might set off.
    pub blast_area: Vec<IVec2>,
    pub harms_player: bool,
}

pub(crate) fn forecast(
    viewpoint: &PlayerView,
    means: Ability,
    target: IVec2,
) -> Option<AimForecast> {
    let (me, cell) = (&viewpoint.player, |tile| viewpoint.flags_at(tile));
    let flight = Trajectory::between(me.at, target, cell);
    let (end, mut effects) = match means {
        Ability::Throw(slot) => {
            let thing = me.inventory.get(slot)?.thing;
            let kind = &viewpoint.content[thing.kind];
            let breaking = kind
                .ending
                .iter()
                .filter(|_| kind.is.contains(Is::FRAGILE))
                .map(|&it| (flight.landing, it));
            let tinder = flight.cell_to_ignite(cell);
            let kindling = tinder
                .filter(|_| thing.is_aflame(viewpoint.content))
                .map(|tile| (tile, CellEffect::Kindle));
            let force =
                u8::try_from(thing.item(viewpoint.content).thrown_damage()).unwrap_or(u8::MAX);
            let hit = viewpoint
                .creature_at(flight.landing)
                .map(|other| (other.at, CellEffect::Hurt(force)));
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
            CellEffect::Blast(radius, damage) => {
                let cells = blast_area(tile, radius, viewpoint.size(), cell);
                effects.extend(cells.iter().flat_map(|&tile| {
                    [(tile, CellEffect::Hurt(damage)), (tile, CellEffect::Kindle)]
                }));
                reach.extend(cells);
            }
            CellEffect::Flash(radius, _) => {
                reach.extend(blast_area(tile, radius, viewpoint.size(), cell))
            }
            CellEffect::Kindle if !kindled.contains(&tile) => {
                kindled.push(tile);
                harms_me |=
                    tile == me.at && !me.has(Traits::FIREPROOF) && !cell(tile).contains(Is::WATER);
                effects.extend(endings_by_fire(viewpoint, tile).map(|effect| (tile, effect)));
            }
            CellEffect::Hurt(_) | CellEffect::Poison(_) | CellEffect::Stun(_) if tile == me.at => {
                harms_me = true
            }
            CellEffect::Hurt(amount) if !slain.contains(&tile) => {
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
    Some(AimForecast {
        path: flight.path,
        end,
        blast_area: reach,
        harms_player: harms_me,
    })
}

/// What the things that are remembered in a cell do when they burn.
fn endings_by_fire(viewpoint: &PlayerView, tile: IVec2) -> impl Iterator<Item = CellEffect> {
    let kinds = viewpoint
        .knowledge
        .remembered(tile)
        .into_iter()
        .flat_map(|memory| memory.item.into_iter().chain([memory.ground]));
    kinds
        .map(|kind| &viewpoint.content[kind])
        .filter(|kind| kind.catches > 0)
        .flat_map(|kind| kind.ending.iter().copied())
}

/// The creatures that are in range with no wall in the way, nearest first.
pub(crate) fn targets<'a, 'w>(
    viewpoint: &'a PlayerView<'w>,
    means: Ability,
) -> impl Iterator<Item = &'a Actor<'w>> {
    let (from, range) = (viewpoint.player.at, means.range(&viewpoint.player));
    viewpoint.visible_creatures.iter().filter(move |other| {
        Some(chebyshev_distance(from, other.at)) <= range
            && Trajectory::between(from, other.at, |tile| viewpoint.flags_at(tile))
                .obstacle
                .is_none()
    })
}

/// The cells that a cursor may be on.
pub(crate) fn bounds(viewpoint: &PlayerView, means: Ability) -> IRect {
    let range = IRect::from_center_half_size(
        viewpoint.player.at,
        IVec2::splat(means.range(&viewpoint.player).unwrap_or(0)),
    );
    range.intersect(map_bounds(viewpoint.size()))
}

/// The keys that answer a question about an aim with this cell.
pub(crate) fn keys_to(viewpoint: &PlayerView, target: IVec2) -> Vec<Key> {
    let mut from = viewpoint.player.at;
    let steps =
        line(from, target).map(|tile| keys::for_step(tile - std::mem::replace(&mut from, tile)));
    [keys::CURSOR]
        .into_iter()
        .chain(steps)
        .chain([keys::for_choice(0)])
        .collect()
}
