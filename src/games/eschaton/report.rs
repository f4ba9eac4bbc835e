//! The game's state as JSON for `sim`. It holds what the player knows, and nothing more.

use bevy::prelude::*;
use serde_json::{Map, Value, json};

use super::{
    actors::{
        actor::Actor,
        perception::{Disposition, disposition},
    },
    content::Content,
    items::inventory::ItemStack,
    player::{
        describe::{
            active_status_effects, cell_appearance, creature_state, hunger_level, visible_items,
        },
        knowledge::VisibleItem,
        message_log::MessageLog,
        odds::win_chance,
        player_view::PlayerView,
        prompt::{PromptContents, open_prompt},
        prompt_state::PromptKind,
        story::RunStory,
    },
    zone::{object::ItemPlacement, plan::PlacedSetPiece},
};
use crate::grid::space::map::Grid;

pub(super) fn state_json(world: &World) -> Value {
    let player_view = PlayerView::of(world);
    let PlayerView {
        player,
        run,
        content,
        ..
    } = player_view;
    let body = player.body;
    let log = world.resource::<MessageLog>();
    let glyphs = Grid::from_fn(player_view.size(), |tile| {
        cell_appearance(world, tile).map_or(' ', |cell| cell.glyph)
    });
    let conditions = active_status_effects(body).map(|(name, _)| name);
    let turns_left =
        active_status_effects(body).map(|(name, turns)| (name.to_owned(), turns.into()));
    let mutations = body.mutations(content).map(|mutation| &mutation.name);
    let inventory = player
        .inventory
        .iter()
        .map(|stack| stack_json(stack, content));
    let creatures = player_view
        .visible_creatures
        .iter()
        .map(|creature| creature_json(&player_view, creature));
    let items = visible_items(world)
        .iter()
        .map(|item| item_json(item, content));
    json!({
        "depth": run.depth,
        "zone": run.zone(content).name,
        "turn": run.turns,
        "hp": body.hp,
        "max_hp": player.stats.health,
        "food": body.food,
        "hunger": hunger_level(body, content),
        "dose": body.dose,
        "conditions": Vec::from_iter(conditions),
        "turns_left": Map::from_iter(turns_left),
        "mutations": Vec::from_iter(mutations),
        "mutations_waiting": run.pending_mutations,
        "player": {"x": player.at.x, "y": player.at.y, "kind": player.kind.name},
        "inventory": Vec::from_iter(inventory),
        "creatures": Vec::from_iter(creatures),
        "items": Vec::from_iter(items),
        "set_piece": player_view.knowledge.set_piece.map(|piece| set_piece_json(piece, content)),
        "question": open_prompt(&player_view).map(prompt_json),
        "messages": log.latest,
        "news": log.interrupts_travel,
        "grid": glyphs.to_rows(|&glyph| glyph),
        "cause": run.end_cause,
        "story": run.end_cause.is_some().then(|| RunStory::of(world)),
    })
}

fn stack_json(stack: &ItemStack, content: &Content) -> Value {
    json!({
        "name": stack.object.name(content),
        "count": stack.count,
        "charge": stack.charge(content),
        "equipped": stack.is_equipped,
    })
}

fn creature_json(player_view: &PlayerView, creature: &Actor) -> Value {
    json!({
        "name": creature.kind.name,
        "x": creature.at.x,
        "y": creature.at.y,
        "hp": creature.body.hp,
        "state": creature_state(&player_view.player, creature),
        "hostile": disposition(creature, &player_view.player) == Disposition::Hostile,
        "odds": win_chance(player_view, creature),
    })
}

fn item_json(item: &VisibleItem, content: &Content) -> Value {
    json!({
        "name": item.object.name(content),
        "x": item.at.x,
        "y": item.at.y,
        "take_one": item.object.placement == ItemPlacement::OneOfSeveral,
    })
}

fn set_piece_json(piece: PlacedSetPiece, content: &Content) -> Value {
    // Both corners are cells of the area.
    let size = piece.area.size() + 1;
    json!({
        "name": piece.definition(content).name,
        "x": piece.area.min.x,
        "y": piece.area.min.y,
        "width": size.x,
        "height": size.y,
    })
}

/// Describes a prompt. Apart from the text and the choices, it leaves out fields that
/// would be empty.
fn prompt_json(prompt: PromptContents) -> Value {
    let (labels, details): (Vec<_>, Vec<_>) = prompt
        .choices
        .into_iter()
        .map(|choice| (choice.label, choice.detail))
        .unzip();
    let mut json = json!({"text": prompt.text, "choices": labels});
    if details.iter().any(|detail| !detail.is_empty()) {
        json["details"] = details.into();
    }
    if !prompt.notes.is_empty() {
        json["notes"] = prompt.notes.into();
    }
    if let PromptKind::Cursor(_, tile) = prompt.kind {
        json["cursor"] = json!({"x": tile.x, "y": tile.y});
    }
    json
}
