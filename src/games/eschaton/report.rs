//! The state as JSON for `sim`: all that a player knows, and nothing more.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    actors::Actor,
    describe::{Sighting, conditions, hunger, look, sightings},
    examine::odds,
    journal::Journal,
    knowledge::Knowledge,
    questions::open_question,
    run::Run,
};
use crate::grid::space::Grid;

pub(super) fn state(world: &World) -> Value {
    let (me, run, journal) = (Actor::controlled(world), world.resource::<Run>(), world.resource::<Journal>());
    let size = world.resource::<Knowledge>().memory.size();
    let glyphs = Grid::from_fn(size, |tile| look(world, tile).map_or(' ', |look| look.glyph));
    let inventory = me.pack.iter().map(|held| {
        let name = held.thing.name(me.content);
        json!({"name": name, "count": held.count, "charge": held.thing.charge, "equipped": held.is_equipped})
    });
    let (creatures, items): (Vec<_>, Vec<_>) = sightings(world).into_iter().partition(|seen| seen.health.is_some());
    let creatures = creatures.into_iter().map(|Sighting { at, name, state, health, is_hostile, .. }| {
        let (hp, odds) = (health.map(|(hp, _)| hp), Actor::at(world, at).map(|other| odds(world, &me, &other)));
        json!({"name": name, "x": at.x, "y": at.y, "hp": hp, "state": state, "hostile": is_hostile, "odds": odds})
    });
    let items = items.into_iter().map(|Sighting { at, name, .. }| json!({"name": name, "x": at.x, "y": at.y}));
    json!({
        "depth": run.depth,
        "zone": run.zone(me.content).name,
        "turn": run.turns,
        "hp": me.body.hp,
        "max_hp": me.stats.health,
        "food": me.body.food,
        "hunger": hunger(me.body, me.content),
        "dose": me.body.dose,
        "conditions": conditions(me.body),
        "mutations": Vec::from_iter(me.body.mutations(me.content).map(|mutation| &mutation.name)),
        "player": {"x": me.at.x, "y": me.at.y, "kind": me.kind.name},
        "inventory": Vec::from_iter(inventory),
        "creatures": Vec::from_iter(creatures),
        "items": Vec::from_iter(items),
        "question": open_question(world).map(|question| json!({"text": question.text, "choices": question.choices})),
        "messages": journal.messages,
        "news": journal.has_news,
        "grid": glyphs.to_rows(|&glyph| glyph),
        "cause": run.cause,
    })
}
