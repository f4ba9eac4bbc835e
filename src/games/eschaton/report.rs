//! The state as JSON for `sim`: all that a player knows, and nothing more.

use bevy::prelude::*;
use serde_json::{Map, Value, json};

use super::{
    actors::{
        actor::Actor,
        perception::{Disposition, disposition},
    },
    player::{
        describe::{
            VisibleItem, appearance, creature_state as state_of, hunger_level, status_effects,
            visible_items,
        },
        message_log::MessageLog,
        odds::win_chance,
        player_view::PlayerView,
        prompt::{PromptContents, open_prompt},
        prompt_state::PromptKind,
        story::story,
    },
    zone::{object::ItemPlacement, plan::PlacedSetPiece},
};
use crate::grid::space::position::Grid;

pub(super) fn state(world: &World) -> Value {
    let (viewpoint, journal) = (PlayerView::of(world), world.resource::<MessageLog>());
    let PlayerView {
        player: me,
        run,
        content,
        ..
    } = viewpoint;
    let glyphs = Grid::from_fn(viewpoint.size(), |tile| {
        appearance(world, tile).map_or(' ', |look| look.glyph)
    });
    let inventory = me.inventory.iter().map(|held| {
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
            "odds": win_chance(&viewpoint, other),
        })
    };
    let items = visible_items(world).into_iter().map(|VisibleItem { at, thing, .. }| {
        json!({"name": thing.name(content), "x": at.x, "y": at.y, "take_one": thing.standing == ItemPlacement::OneOfSeveral})
    });
    let set_piece = |room: PlacedSetPiece| {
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
        "hunger": hunger_level(me.body, content),
        "dose": me.body.dose,
        "conditions": Vec::from_iter(status_effects(me.body).map(|(word, _)| word)),
        "turns_left": Map::from_iter(status_effects(me.body).map(|(word, turns)| (word.to_owned(), turns.into()))),
        "mutations": Vec::from_iter(me.body.mutations(content).map(|mutation| &mutation.name)),
        "mutations_waiting": run.mutations_owed,
        "player": {"x": me.at.x, "y": me.at.y, "kind": me.kind.name},
        "inventory": Vec::from_iter(inventory),
        "creatures": Vec::from_iter(viewpoint.visible_creatures.iter().map(creature)),
        "items": Vec::from_iter(items),
        "set_piece": viewpoint.knowledge.set_piece.map(set_piece),
        "question": open_prompt(&viewpoint).map(question),
        "messages": journal.messages,
        "news": journal.has_news,
        "grid": glyphs.to_rows(|&glyph| glyph),
        "cause": run.cause,
        "story": run.cause.is_some().then(|| story(world)),
    })
}

/// Beside its text and its choices, it has only the fields that say something.
fn question(
    PromptContents {
        topic,
        text,
        notes,
        choices,
    }: PromptContents,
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
    if let PromptKind::Cursor(_, tile) = topic {
        question["cursor"] = json!({"x": tile.x, "y": tile.y});
    }
    question
}
