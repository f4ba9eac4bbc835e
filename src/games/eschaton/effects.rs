//! Effects on cells. They wait their turn in one line, so a chain of explosions needs no recursion.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    actions,
    actors::{Actor, Body, part},
    combat,
    content::{Effect, Is, Traits},
    fire,
    journal::{self, Sign, Tone},
    knowledge, metabolism, minds, possession,
    run::{self, Control},
    things::{cell, piles},
};
use crate::grid::sight::{disc, is_clear, moves_between};

const BLINK_RADIUS: i32 = 12;

/// Who is to blame for an effect, and what the ending says if it kills the hero.
#[derive(Clone)]
pub(super) struct Cause {
    pub actor: Option<Entity>,
    pub epitaph: String,
}

/// It is empty between two ticks, so a checkpoint has no entities to map in it.
#[derive(Resource, Clone, Default)]
pub(super) struct Pending(VecDeque<(IVec2, Effect, Cause)>);

impl Pending {
    pub(super) fn add(&mut self, tile: IVec2, effect: Effect, epitaph: &str) {
        self.0.push_back((tile, effect, Cause::natural(epitaph)));
    }
}

impl Cause {
    pub(super) fn by(actor: Entity, epitaph: impl Into<String>) -> Self {
        Self { actor: Some(actor), epitaph: epitaph.into() }
    }

    pub(super) fn natural(epitaph: impl Into<String>) -> Self {
        Self { actor: None, epitaph: epitaph.into() }
    }

    pub(super) fn strike(&self, world: &mut World, tile: IVec2, effects: impl IntoIterator<Item = Effect>) {
        world.resource_mut::<Pending>().0.extend(effects.into_iter().map(|effect| (tile, effect, self.clone())));
    }
}

/// For effects that were added in the order of a query, which must decide nothing.
pub(super) fn resolve_in_map_order(world: &mut World) {
    world.resource_mut::<Pending>().0.make_contiguous().sort_by_key(|(tile, ..)| tile.to_array());
    resolve(world);
}

pub(super) fn resolve(world: &mut World) {
    while let Some((tile, effect, cause)) = world.resource_mut::<Pending>().0.pop_front() {
        if !run::is_over(world) {
            affect_cell(world, tile, effect, &cause);
        }
    }
}

/// The cells within `radius` that no wall shelters.
fn exposed(world: &World, centre: IVec2, radius: u8) -> Vec<IVec2> {
    let (piles, radius) = (piles(world), radius.into());
    let is_exposed = |&tile: &IVec2| is_clear(centre, tile, |tile| cell(piles, tile).contains(Is::SOLID));
    disc(centre, radius, piles.flags().size()).filter(is_exposed).collect()
}

fn affect_cell(world: &mut World, tile: IVec2, effect: Effect, cause: &Cause) {
    match effect {
        Effect::Kindle => fire::kindle(world, tile),
        Effect::Noise(radius) => minds::hear(world, tile, radius.into()),
        Effect::Blast(radius, damage) => {
            journal::signal(world, Sign::Blast(radius), tile, tile);
            for tile in exposed(world, tile, radius) {
                cause.strike(world, tile, [Effect::Hurt(damage), Effect::Kindle]);
            }
        }
        Effect::Flash(radius, turns) => {
            journal::signal(world, Sign::Flash(radius), tile, tile);
            for tile in exposed(world, tile, radius) {
                if Actor::at(world, tile).is_some_and(|actor| Some(actor.entity) != cause.actor) {
                    cause.strike(world, tile, [Effect::Stun(turns)]);
                }
            }
        }
        _ => match Actor::at(world, tile) {
            Some(actor) => affect_actor(world, actor.entity, effect, cause),
            None if matches!(effect, Effect::Possess(_)) => journal::note(world, Tone::Faint, "Nobody is home."),
            None => {}
        },
    }
}

fn affect_actor(world: &mut World, entity: Entity, effect: Effect, cause: &Cause) {
    let Actor { stats, at, .. } = Actor::of(world, entity);
    let is_player = entity == world.resource::<Control>().actor;
    let (good, bad) = if is_player { (Tone::Good, Tone::Bad) } else { (Tone::Plain, Tone::Plain) };
    let mut body = part::<Body>(world, entity);
    match effect {
        Effect::Poison(_) | Effect::Dose(_) | Effect::Mutate if stats.traits.contains(Traits::MACHINE) => {}
        Effect::Hurt(amount) => combat::hurt(world, entity, amount, cause),
        Effect::Heal(amount) => {
            body.heal(amount.into(), &stats);
            body.poisoned = 0;
            journal::tell(world, good, entity, "look better");
        }
        Effect::Toughen(health) => {
            run::toughen(world, entity, health.into());
            journal::tell(world, good, entity, "fill out");
        }
        Effect::Dose(dose) => metabolism::dose(world, entity, dose),
        Effect::Mutate => metabolism::mutate(world, entity),
        Effect::Poison(turns) => {
            body.poisoned = body.poisoned.max(turns);
            journal::tell(world, bad, entity, "turn green");
        }
        Effect::Haste(turns) => {
            body.hasted = body.hasted.max(turns);
            journal::tell(world, good, entity, "begin to vibrate");
        }
        Effect::Stun(turns) => {
            body.stunned = body.stunned.max(turns);
            journal::tell(world, bad, entity, "see stars");
        }
        Effect::Possess(turns) if cause.actor == Some(world.resource::<Control>().actor) => {
            possession::begin(world, entity, turns);
        }
        Effect::Chart if is_player => knowledge::chart(world),
        Effect::Blink => blink(world, entity, at),
        _ => {}
    }
}

fn blink(world: &mut World, actor: Entity, from: IVec2) {
    let (mut dice, piles) = (run::dice(world), piles(world));
    let is_safe = |&tile: &IVec2| !cell(piles, tile).intersects(Is::SOLID | Is::ACTOR | Is::FIRE | Is::EXIT);
    let is_far = |&tile: &IVec2| moves_between(from, tile) > BLINK_RADIUS / 2;
    let places: Vec<IVec2> = disc(from, BLINK_RADIUS, piles.flags().size()).filter(is_far).filter(is_safe).collect();
    if let Some(place) = dice.pick(&places) {
        journal::tell(world, Tone::Notable, actor, "turn out to be somewhere else");
        actions::arrive(world, actor, place);
    }
}
