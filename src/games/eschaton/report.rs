//! The state as JSON for `sim`: all that a player knows, and nothing more.

use bevy::prelude::*;
use serde_json::{Map, Value, json};

use super::{
    actors::{
        actor::Actor,
        senses::{Disposition, disposition},
    },
    player::{
        describe::{Find, conditions, finds, hunger, look, state as state_of},
        journal::Journal,
        odds::odds,
        questions::{Question, open_question},
        story::story,
        topics::Topic,
        viewpoint::Viewpoint,
    },
    zone::{plan::Room, thing::Standing},
};
use crate::grid::space::Grid;

pub(super) fn state(world: &World) -> Value {
    let (viewpoint, journal) = (Viewpoint::of(world), world.resource::<Journal>());
    let Viewpoint {
        me, run, content, ..
    } = viewpoint;
    let glyphs = Grid::from_fn(viewpoint.size(), |tile| {
        look(world, tile).map_or(' ', |look| look.glyph)
    });
    let inventory = me.pack.iter().map(|held| {
        let (name, charge) = (held.thing.name(content), held.charge(content));
        json!({"name": name, "count": held.count, "charge": charge, "equipped": held.is_equipped})
    });
    let creature = |other: &Actor| {
        json!({
            "name": other.kind.name,
            "x": other.at.x,
            "y": other.at.y,
            "hp": other.body.hp,
            "state": state_of(&me, other),
            "hostile": disposition(other, &me) == Disposition::Hostile,
            "odds": odds(&viewpoint, other),
        })
    };
    let items = finds(world).into_iter().map(|Find { at, thing, .. }| {
        json!({"name": thing.name(content), "x": at.x, "y": at.y, "take_one": thing.standing == Standing::OneOfSeveral})
    });
    let set_piece = |room: Room| {
        let (min, size) = (room.area.min, room.area.size() + 1);
        json!({"name": room.piece(content).name, "x": min.x, "y": min.y, "width": size.x, "height": size.y})
    };
    json!({
        "depth": run.depth,
        "zone": run.zone(content).name,
        "turn": run.turns,
        "hp": me.body.hp,
        "max_hp": me.stats.health,
        "food": me.body.food,
        "hunger": hunger(me.body, content),
        "dose": me.body.dose,
        "conditions": Vec::from_iter(conditions(me.body).map(|(word, _)| word)),
        "turns_left": Map::from_iter(conditions(me.body).map(|(word, turns)| (word.to_owned(), turns.into()))),
        "mutations": Vec::from_iter(me.body.mutations(content).map(|mutation| &mutation.name)),
        "mutations_waiting": run.mutations_owed,
        "player": {"x": me.at.x, "y": me.at.y, "kind": me.kind.name},
        "inventory": Vec::from_iter(inventory),
        "creatures": Vec::from_iter(viewpoint.company.iter().map(creature)),
        "items": Vec::from_iter(items),
        "set_piece": viewpoint.knowledge.room.map(set_piece),
        "question": open_question(&viewpoint).map(question),
        "messages": journal.messages,
        "news": journal.has_news,
        "grid": glyphs.to_rows(|&glyph| glyph),
        "cause": run.cause,
        "story": run.cause.is_some().then(|| story(world)),
    })
}

/// Beside its text and its choices, it has only the fields that say something.
fn question(
    Question {
        topic,
        text,
        notes,
        choices,
    }: Question,
) -> Value {
    let (labels, details): (Vec<_>, Vec<_>) = choices
        .into_iter()
        .map(|choice| (choice.label, choice.detail))
        .unzip();
    let mut question = json!({"text": text, "choices": labels});
    if details.iter().any(|detail| !detail.is_empty()) {
        question["details"] = details.into();
    }
    if !notes.is_empty() {
        question["notes"] = notes.into();
    }
    if let Topic::Cursor(_, tile) = topic {
        question["cursor"] = json!({"x": tile.x, "y": tile.y});
    }
    question
}
