//! Fire: it takes what will burn, spreads, hurts, and burns out.

use bevy::prelude::*;

use super::{
    news::{Condition, Deed, Harm},
    outcome::{Cause, Outcome},
    run::Run,
};
use crate::games::eschaton::{
    actors::{
        body::{Body, Stats},
        cast::Cast,
    },
    content::{Effect, Is, Rulebook, Traits},
    items::pack::Pack,
    zone::{
        map::{Map, cell},
        thing::{Blaze, Thing},
    },
};
use crate::grid::{
    paths::EIGHT_WAYS,
    piles::{Piles, Tile},
};

const BURNING_TURNS: u8 = 3;
const BURN: Effect = Effect::Hurt(2);
/// The health that a turn by the fire gives one that it stokes.
const WARMTH: i32 = 2;

/// Starts a fire in a cell, unless it is wet or is a wall that will not burn.
pub(crate) fn kindle(mut cast: Cast, mut outcome: Outcome, run: Res<Run>) {
    let (tile, ..) = outcome.due();
    let here = cast.map.cell(tile);
    if here.contains(Is::WATER) || (here.contains(Is::SOLID) && !here.contains(Is::FLAMMABLE)) {
        return;
    }
    if !here.contains(Is::FIRE) {
        let fire = Thing::new(&cast.map.content, cast.map.content.rules.fire.id);
        let charge =
            consume(&mut cast.map, &mut outcome, &run, tile, Is::FLAMMABLE).max(fire.charge);
        cast.map.spawn(Thing { charge, ..fire }, tile);
    }
    set_alight(&mut cast, &mut outcome, tile);
}

/// Turns the things in a cell into what they leave, and returns the longest that any burns for.
fn consume(map: &mut Map, outcome: &mut Outcome, run: &Run, tile: IVec2, all: Is) -> u16 {
    let (content, mut longest) = (map.content.clone(), 0);
    for (entity, thing) in map.things_at(tile, all) {
        let kind = &content[thing.kind];
        let floor = kind.item.is_none().then_some(&run.zone(&content).floor);
        map.remove(entity, tile);
        if let Some(left) = kind.leaves.as_ref().or(floor) {
            let of = thing
                .of
                .filter(|_| content[left.id].is.contains(Is::REMAINS));
            map.spawn(
                Thing {
                    of,
                    ..Thing::new(&content, left.id)
                },
                tile,
            );
        }
        outcome.bring(
            tile,
            Cause::natural(Harm::Ending(thing.kind)),
            kind.ending.iter().copied(),
        );
        longest = longest.max(if kind.item.is_none() { kind.fuel } else { 0 });
    }
    longest
}

pub(super) fn set_alight(cast: &mut Cast, outcome: &mut Outcome, tile: IVec2) {
    let is_dry = !cast.map.cell(tile).contains(Is::WATER);
    let victim = cast
        .at(tile)
        .filter(|actor| is_dry && !actor.has(Traits::FIREPROOF));
    let Some((victim, who)) = victim.map(|actor| (actor.entity, actor.who())) else {
        return;
    };
    if std::mem::replace(&mut cast.body(victim).burning, BURNING_TURNS) == 0 {
        outcome.announce(who, Deed::Became(Condition::Alight));
    }
}

/// The cells that are on fire, in an order that does not depend on the query's.
pub(crate) fn find_fires(fires: Query<&Tile, With<Blaze>>) -> Vec<IVec2> {
    let mut tiles: Vec<IVec2> = fires.iter().map(|tile| tile.0).collect();
    tiles.sort_by_key(IVec2::to_array);
    tiles
}

pub(crate) fn spread(
    In(fires): In<Vec<IVec2>>,
    mut cast: Cast,
    mut outcome: Outcome,
    run: Res<Run>,
) {
    let (content, mut dice) = (cast.content(), outcome.dice());
    for tile in fires {
        for next in EIGHT_WAYS.map(|step| tile + step) {
            let catches = cast
                .map
                .things_at(next, Is::FLAMMABLE)
                .iter()
                .map(|(_, it)| content[it.kind].catches)
                .max();
            if catches.is_some_and(|percent| dice.chance(percent.into())) {
                outcome.bring(next, Cause::natural(Harm::Fire), [Effect::Kindle]);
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
    fires: Query<(Entity, &Tile, &mut Thing), With<Blaze>>,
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
    mut actors: Query<(&Tile, &mut Body)>,
    piles: Res<Piles<Is>>,
    mut outcome: Outcome,
) {
    for (&Tile(tile), mut body) in actors.iter_mut().filter(|(_, body)| body.burning > 0) {
        body.burning -= 1;
        let kindling = cell(&piles, tile)
            .contains(Is::FLAMMABLE)
            .then_some(Effect::Kindle);
        outcome.bring(
            tile,
            Cause::natural(Harm::Fire),
            [BURN].into_iter().chain(kindling),
        );
    }
}

pub(crate) fn stoke(
    actors: Query<(&Tile, &Thing, &mut Body, &Pack)>,
    piles: Res<Piles<Is>>,
    content: Res<Rulebook>,
) {
    for (&Tile(tile), thing, mut body, pack) in actors {
        if EIGHT_WAYS
            .iter()
            .chain([&IVec2::ZERO])
            .any(|&step| cell(&piles, tile + step).contains(Is::FIRE))
        {
            let stats = Stats::of(&content, thing.kind, &body, pack);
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
