//! Fire: it takes what will burn, spreads, hurts, and burns out.

use bevy::prelude::*;

use super::{
    actors::{Actor, Body, part},
    content::{Effect, Is, Rulebook, Traits},
    effects::{Cause, Pending},
    journal::{self, Tone},
    run::{self, Run},
    things::{self, Blaze, Thing, a, cell, piles, things_at},
};
use crate::grid::{
    paths::EIGHT_WAYS,
    piles::{Piles, Tile},
};

pub(super) const BURNED: &str = "Burned to a crisp";
const BURNING_TURNS: u8 = 3;
const BURN: Effect = Effect::Hurt(2);

/// Starts a fire in a cell, unless it is wet or is a wall that will not burn.
pub(super) fn kindle(world: &mut World, tile: IVec2) {
    let here = cell(piles(world), tile);
    if here.contains(Is::WATER) || (here.contains(Is::SOLID) && !here.contains(Is::FLAMMABLE)) {
        return;
    }
    if !here.contains(Is::FIRE) {
        let content = Rulebook::of(world);
        let fire = Thing::new(&content, content.rules.fire.id);
        let charge = consume(world, tile, Is::FLAMMABLE).max(fire.charge);
        things::spawn(world, Thing { charge, ..fire }, tile);
    }
    set_alight(world, tile);
}

/// Turns the things in a cell into what they leave, and returns the longest that any burns for.
fn consume(world: &mut World, tile: IVec2, all: Is) -> u16 {
    let (content, mut longest) = (Rulebook::of(world), 0);
    for (entity, thing) in things_at(world, tile, all).collect::<Vec<_>>() {
        let kind = &content[thing.kind];
        let floor = kind.item.is_none().then_some(&world.resource::<Run>().zone(&content).floor);
        things::remove(world, entity, tile);
        if let Some(left) = kind.leaves.as_ref().or(floor) {
            let of = thing.of.filter(|_| content[left.id].is.contains(Is::REMAINS));
            things::spawn(world, Thing { of, ..Thing::new(&content, left.id) }, tile);
        }
        Cause::natural(format!("Too close to {}", a(&kind.name))).strike(world, tile, kind.ending.iter().copied());
        longest = longest.max(if kind.item.is_none() { kind.fuel } else { 0 });
    }
    longest
}

pub(super) fn set_alight(world: &mut World, tile: IVec2) {
    let is_dry = !cell(piles(world), tile).contains(Is::WATER);
    let victim = Actor::at(world, tile).filter(|actor| is_dry && !actor.has(Traits::FIREPROOF));
    let Some(victim) = victim.map(|actor| actor.entity) else { return };
    if std::mem::replace(&mut part::<Body>(world, victim).burning, BURNING_TURNS) == 0 {
        let tone = Tone::of_harm_to(world, victim);
        journal::tell(world, tone, victim, "catch fire");
    }
}

pub(super) fn spread(world: &mut World, fires: &mut QueryState<(Entity, &Tile), With<Blaze>>) {
    let mut fires: Vec<(Entity, IVec2)> = fires.iter(world).map(|(fire, tile)| (fire, tile.0)).collect();
    fires.sort_by_key(|(_, tile)| tile.to_array());
    let (content, mut dice) = (Rulebook::of(world), run::dice(world));
    for (fire, tile) in fires {
        for next in EIGHT_WAYS.map(|step| tile + step) {
            let catches = things_at(world, next, Is::FLAMMABLE).map(|(_, thing)| content[thing.kind].catches).max();
            if catches.is_some_and(|percent| dice.chance(percent.into())) {
                world.resource_mut::<Pending>().add(next, Effect::Kindle, BURNED);
            }
        }
        consume(world, tile, Is::FLAMMABLE | Is::ITEM);
        set_alight(world, tile);
        let mut flames = part::<Thing>(world, fire);
        flames.charge = flames.charge.saturating_sub(1);
        if flames.charge == 0 {
            things::remove(world, fire, tile);
        }
    }
}

/// Hurts whoever is alight. They pass it on to what they stand in.
pub(super) fn scorch(mut actors: Query<(&Tile, &mut Body)>, piles: Res<Piles<Is>>, mut pending: ResMut<Pending>) {
    for (&Tile(tile), mut body) in actors.iter_mut().filter(|(_, body)| body.burning > 0) {
        body.burning -= 1;
        pending.add(tile, BURN, BURNED);
        if cell(&piles, tile).contains(Is::FLAMMABLE) {
            pending.add(tile, Effect::Kindle, BURNED);
        }
    }
}
