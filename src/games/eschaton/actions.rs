//! Everything that an actor can do with its turn. Whoever chooses an action has made sure that it is possible.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actors::{Actor, Body, part},
    belongings, combat,
    content::{Effect, Is, Power, Rulebook, Traits},
    effects::Cause,
    fire,
    journal::{self, Tone},
    possession,
    run::{self, Control, Run},
    things::{self, cell, ground, piles, things_at},
};
use crate::grid::tick::Status;

const CRY_CARRIES: u8 = 12;

/// A number is a slot of the actor's pack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Wait,
    /// A move, or a blow if someone is there.
    Step(IVec2),
    Get(Entity),
    Drop(usize),
    Eat(usize),
    /// Eats something where it lies.
    Graze(Entity),
    Equip(usize),
    Remove(usize),
    /// Lights or snuffs a lamp.
    Switch(usize),
    Apply(Means, IVec2),
    Cry,
    Descend,
    /// Ends a possession.
    LetGo,
}

/// Something that is applied to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Means {
    Throw(usize),
    Use(usize),
    /// The power of the actor's first, second… mutation.
    Will(usize),
}

impl Means {
    pub(super) fn power<'w>(self, actor: &Actor<'w>) -> Option<&'w Power> {
        match self {
            Self::Throw(_) => None,
            Self::Use(slot) => actor.pack.get(slot)?.thing.item(actor.content).power.as_ref(),
            Self::Will(index) => actor.body.mutations(actor.content).nth(index)?.power.as_ref(),
        }
    }

    /// How far it reaches; none if the actor has no such thing.
    pub(super) fn range(self, actor: &Actor) -> Option<i32> {
        match self {
            Self::Throw(slot) => (slot < actor.pack.len()).then_some(combat::THROWING_RANGE),
            _ => self.power(actor).map(|power| power.range.into()),
        }
    }
}

pub(super) fn perform(world: &mut World, actor: Entity, action: Action) {
    match action {
        Action::Wait => {}
        Action::Step(step) => walk(world, actor, step),
        Action::Get(item) => belongings::get(world, actor, item),
        Action::Drop(slot) => belongings::drop(world, actor, slot),
        Action::Eat(slot) => belongings::eat(world, actor, slot),
        Action::Graze(item) => belongings::graze(world, actor, item),
        Action::Equip(slot) => belongings::equip(world, actor, slot),
        Action::Remove(slot) => belongings::remove(world, actor, slot),
        Action::Switch(slot) => belongings::switch(world, actor, slot),
        Action::Apply(means, target) => apply(world, actor, means, target),
        Action::Cry => {
            journal::tell(world, Tone::Bad, actor, "raise the alarm");
            let at = Actor::of(world, actor).at;
            Cause::by(actor, "Deafened").strike(world, at, [Effect::Noise(CRY_CARRIES)]);
        }
        Action::Descend => run::descend(world),
        Action::LetGo => possession::end(world),
    }
}

fn walk(world: &mut World, entity: Entity, step: IVec2) {
    let actor = Actor::of(world, entity);
    let (from, to, ignites) = (actor.at, actor.at + step, actor.has(Traits::IGNITES));
    if let Some(target) = Actor::at(world, to) {
        return combat::strike(world, entity, target.entity);
    }
    if ignites && cell(piles(world), from).contains(Is::FLAMMABLE) {
        Cause::by(entity, fire::BURNED).strike(world, from, [Effect::Kindle]);
    }
    arrive(world, entity, to);
}

/// Moves an actor to a free cell, and lets the cell have its way with it.
pub(super) fn arrive(world: &mut World, actor: Entity, tile: IVec2) {
    things::shift(world, actor, tile);
    let here = cell(piles(world), tile);
    if here.contains(Is::WATER) && std::mem::take(&mut part::<Body>(world, actor).burning) > 0 {
        journal::tell(world, Tone::Good, actor, "go out with a hiss");
    } else if here.contains(Is::FIRE) {
        fire::set_alight(world, tile);
    }
    if actor != world.resource::<Control>().actor {
        return;
    }
    let content = Rulebook::of(world);
    let items: Vec<String> = things_at(world, tile, Is::ITEM).map(|(_, thing)| thing.name(&content)).collect();
    if !items.is_empty() {
        let more = if items.len() > 3 { " and more" } else { "" };
        journal::note(world, Tone::Plain, &format!("Here: {}{more}.", items[..items.len().min(3)].join(", ")));
    }
    if here.contains(Is::EXIT) && world.resource::<Run>().is_in_last_zone(&content) {
        if actor == world.resource::<Control>().hero {
            run::end(world, Status::Won, &format!("Reached the {}", content[ground(world, tile)].name));
        } else {
            journal::warn(world, Tone::Notable, "So near. But you must come here in your own body.");
        }
    }
}

fn apply(world: &mut World, entity: Entity, means: Means, target: IVec2) {
    let actor = Actor::of(world, entity);
    let from = actor.at;
    let (power, name) = match (means, means.power(&actor).cloned()) {
        (Means::Throw(slot), _) => return combat::throw(world, entity, slot, target),
        (_, None) => return,
        (Means::Use(slot), Some(power)) => (power, belongings::use_up(world, entity, slot)),
        (Means::Will(index), Some(power)) => {
            let mutation = actor.body.mutations(actor.content).nth(index);
            (power, mutation.map(|mutation| mutation.name.clone()).unwrap_or_default())
        }
    };
    let (landing, obstacle) = combat::flight(world, from, target);
    // What is aimed at a wall never falls back on its user, and a match reaches the timber that it is held to.
    let landing =
        obstacle.filter(|&tile| landing == from || cell(piles(world), tile).contains(Is::FLAMMABLE)).unwrap_or(landing);
    journal::tell(world, Tone::Plain, entity, &format!("use the {name}"));
    let mut body = part::<Body>(world, entity);
    body.food = body.food.saturating_sub(power.cost.into());
    Cause::by(entity, format!("Undone by the {name}")).strike(world, landing, power.effects);
}
