//! Fire: it takes what will burn, spreads, hurts, and burns out.

use bevy::prelude::*;

use super::{
    effect_queue::{EffectCause, RuleOutput},
    events::{ActorEvent, DamageSource, StatusChange},
    run_state::RunState,
};
use crate::{
    games::eschaton::{
        actors::{
            actors_param::Actors,
            body::{ActorBody, ActorStats},
        },
        content::{CellEffect, Is, SharedContent, Traits},
        items::inventory::Inventory,
        zone::{
            map::{ZoneMap, flags_at},
            object::{Flames, GameObject},
        },
    },
    grid::space::{
        paths::EIGHT_DIRECTIONS,
        piles::{Piles, Tile},
    },
};

const BURNING_TURNS: u8 = 3;
const BURN: CellEffect = CellEffect::Hurt(2);
/// The health that a turn by the fire gives one that it stokes.
const WARMTH: i32 = 2;

/// Starts a fire in a cell, unless it is wet or is a wall that will not burn.
pub(crate) fn kindle(mut cast: Actors, mut outcome: RuleOutput, run: Res<RunState>) {
    let (tile, ..) = outcome.pop_effect();
    let here = cast.map.flags_at(tile);
    if here.contains(Is::WATER) || (here.contains(Is::SOLID) && !here.contains(Is::FLAMMABLE)) {
        return;
    }
    if !here.contains(Is::FIRE) {
        let fire = GameObject::new(&cast.map.content, cast.map.content.rules.fire.id);
        let charge =
            consume(&mut cast.map, &mut outcome, &run, tile, Is::FLAMMABLE).max(fire.charge);
        cast.map.spawn(GameObject { charge, ..fire }, tile);
    }
    set_alight(&mut cast, &mut outcome, tile);
}

/// Turns the things in a cell into what they leave, and returns the longest that any burns for.
fn consume(
    map: &mut ZoneMap,
    outcome: &mut RuleOutput,
    run: &RunState,
    tile: IVec2,
    all: Is,
) -> u16 {
    let (content, mut longest) = (map.content.clone(), 0);
    for (entity, thing) in map.objects_at(tile, all) {
        let kind = &content[thing.kind];
        let floor = kind.item.is_none().then_some(&run.zone(&content).floor);
        map.remove(entity, tile);
        if let Some(left) = kind.leaves.as_ref().or(floor) {
            let of = thing
                .of
                .filter(|_| content[left.id].is.contains(Is::REMAINS));
            map.spawn(
                GameObject {
                    of,
                    ..GameObject::new(&content, left.id)
                },
                tile,
            );
        }
        outcome.queue_effects(
            tile,
            EffectCause::natural(DamageSource::Ending(thing.kind)),
            kind.ending.iter().copied(),
        );
        longest = longest.max(if kind.item.is_none() { kind.fuel } else { 0 });
    }
    longest
}

pub(super) fn set_alight(cast: &mut Actors, outcome: &mut RuleOutput, tile: IVec2) {
    let is_dry = !cast.map.flags_at(tile).contains(Is::WATER);
    let victim = cast
        .at(tile)
        .filter(|actor| is_dry && !actor.has(Traits::FIREPROOF));
    let Some((victim, who)) = victim.map(|actor| (actor.entity, actor.info())) else {
        return;
    };
    if std::mem::replace(&mut cast.body(victim).burning, BURNING_TURNS) == 0 {
        outcome.announce(who, ActorEvent::Became(StatusChange::Alight));
    }
}

/// The cells that are on fire, in an order that does not depend on the query's.
pub(crate) fn find_fires(fires: Query<&Tile, With<Flames>>) -> Vec<IVec2> {
    let mut tiles: Vec<IVec2> = fires.iter().map(|tile| tile.0).collect();
    tiles.sort_by_key(IVec2::to_array);
    tiles
}

pub(crate) fn spread(
    In(fires): In<Vec<IVec2>>,
    mut cast: Actors,
    mut outcome: RuleOutput,
    run: Res<RunState>,
) {
    let (content, mut dice) = (cast.content(), outcome.dice());
    for tile in fires {
        for next in EIGHT_DIRECTIONS.map(|step| tile + step) {
            let catches = cast
                .map
                .objects_at(next, Is::FLAMMABLE)
                .iter()
                .map(|(_, it)| content[it.kind].catches)
                .max();
            if catches.is_some_and(|percent| dice.percent_chance(percent.into())) {
                outcome.queue_effects(
                    next,
                    EffectCause::natural(DamageSource::Fire),
                    [CellEffect::Kindle],
                );
            }
        }
        consume(
            &mut cast.map,
            &mut outcome,
            &run,
            tile,
            Is::FLAMMABLE | Is::ITEM,
        );
        set_alight(&mut cast, &mut outcome, tile);
    }
}

pub(crate) fn burn_out(
    fires: Query<(Entity, &Tile, &mut GameObject), With<Flames>>,
    mut piles: ResMut<Piles<Is>>,
    mut commands: Commands,
) {
    for (fire, tile, mut flames) in fires {
        flames.charge = flames.charge.saturating_sub(1);
        if flames.charge == 0 {
            piles.take(tile.0, fire);
            commands.entity(fire).despawn();
        }
    }
}

/// Hurts whoever is alight. They pass it on to what they stand in.
pub(crate) fn scorch(
    mut actors: Query<(&Tile, &mut ActorBody)>,
    piles: Res<Piles<Is>>,
    mut outcome: RuleOutput,
) {
    for (&Tile(tile), mut body) in actors.iter_mut().filter(|(_, body)| body.burning > 0) {
        body.burning -= 1;
        let kindling = flags_at(&piles, tile)
            .contains(Is::FLAMMABLE)
            .then_some(CellEffect::Kindle);
        outcome.queue_effects(
            tile,
            EffectCause::natural(DamageSource::Fire),
            [BURN].into_iter().chain(kindling),
        );
    }
}

pub(crate) fn stoke(
    actors: Query<(&Tile, &GameObject, &mut ActorBody, &Inventory)>,
    piles: Res<Piles<Is>>,
    content: Res<SharedContent>,
) {
    for (&Tile(tile), thing, mut body, pack) in actors {
        if EIGHT_DIRECTIONS
            .iter()
            .chain([&IVec2::ZERO])
            .any(|&step| flags_at(&piles, tile + step).contains(Is::FIRE))
        {
            let stats = ActorStats::of(&content, thing.kind, &body, pack);
            body.heal(
                if stats.traits.contains(Traits::STOKED) {
                    WARMTH
                } else {
                    0
                },
                &stats,
            );
        }
    }
}
