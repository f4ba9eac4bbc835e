//! The text that the player gets by examining a cell.

use bevy::prelude::*;

use super::{
    describe::creature_state_with_turns,
    item_text::{
        combat_stats_text, equipment_comparison, hazards_of, item_stats_text, name_and_description,
        stack_label,
    },
    odds::win_chance,
    player_view::PlayerView,
};
use crate::{
    games::eschaton::{
        actors::{
            actor::Actor,
            combat::{ambush_multiplier, hit_chance},
        },
        content::CellFlags,
        items::value::is_gear,
        zone::{
            map::objects_at,
            object::{GameObject, ItemPlacement},
        },
    },
    grid::level::text::capitalise,
};

/// Returns a few lines about the most interesting object in a cell, or none for an unexplored cell.
pub(crate) fn examine(world: &World, tile: IVec2) -> Vec<String> {
    let player_view = PlayerView::of(world);
    let player = &player_view.player;
    let content = player_view.content;
    let Some(memory) = player_view.knowledge.remembered(tile) else {
        return Vec::new();
    };
    if tile == player.at {
        return vec![
            format!("You, the {}. {}", player.kind.name, player.kind.about),
            combat_stats_text(player),
        ];
    }
    if let Some(creature) = player_view.creature_at(tile) {
        return examine_creature(&player_view, creature);
    }

    // Of a cell that is out of view, the player knows only the top item or the terrain.
    let mut pile =
        objects_at(world, tile, CellFlags::empty()).filter(|_| player_view.knowledge.sees(tile));
    let seen = pile.next();
    let top = seen.unwrap_or(GameObject::new(
        content,
        memory.item.unwrap_or(memory.terrain),
    ));
    let kind = &content[top.kind];
    let prefix = if seen.is_some() { "" } else { "Remembered: " };
    let mut heading = name_and_description(&format!("{prefix}{}", top.name(content)), &kind.about);
    if top.placement == ItemPlacement::OneOfSeveral {
        heading += " You may take one prize.";
    }

    let mut lines = vec![heading];
    if kind.item.is_some() {
        lines.push(item_stats_text(top, content));
        if is_gear(top, content) {
            lines.push(equipment_comparison(player, top));
        }
    } else {
        lines.extend(list_sentence("", &hazards_of(kind)));
    }
    if let Some(zone) = player_view.exit_destination(tile) {
        lines.push(format!(
            "To {}",
            name_and_description(&zone.name, &zone.preview)
        ));
    }
    // The terrain under a prize is only its stand, and is not worth a line.
    let below: Vec<String> = pile
        .filter(|object| !top.is_prize() || content[object.kind].item.is_some())
        .map(|object| object.name(content))
        .collect();
    lines.extend(list_sentence("Under it: ", &below));
    if kind.item.is_none()
        && let Some(placed) = player_view.knowledge.set_piece
        && placed.area.contains(tile)
    {
        let piece = placed.definition(content);
        lines.push(name_and_description(&piece.name, &piece.about));
    }
    lines
}

fn examine_creature(player_view: &PlayerView, creature: &Actor) -> Vec<String> {
    let player = &player_view.player;
    let name = capitalise(&creature.kind.name);
    let state = creature_state_with_turns(player, creature);
    let health = format!("{}/{}", creature.body.hp, creature.stats.health);

    let attack_text = |attacker: &Actor, target: &Actor| {
        let chance = hit_chance(&attacker.stats, &target.stats);
        format!("{chance}% for up to {}", attacker.stats.damage)
    };
    let mut player_attack = attack_text(player, creature);
    if let Some(multiplier) = ambush_multiplier(player, creature) {
        let damage = player.stats.damage * multiplier;
        player_attack = format!("unawares, 100% for up to {damage}, then {player_attack}");
    }
    let creature_attack = attack_text(creature, player);
    let odds = win_chance(player_view, creature);
    let mut lines = vec![
        format!("{name}, {state}, {health}. {}", creature.kind.about),
        format!("You hit {player_attack}; it hits {creature_attack}. Odds of winning: {odds}%."),
    ];

    let items = creature
        .inventory
        .iter()
        .map(|stack| stack_label(stack, player_view.content));
    let mutations = creature
        .body
        .mutations(player_view.content)
        .map(|mutation| mutation.name.clone());
    let possessions: Vec<String> = items.chain(mutations).collect();
    lines.extend(list_sentence("It has: ", &possessions));
    lines
}

/// Joins entries into a sentence that starts with `prefix`, unless there are no entries.
fn list_sentence(prefix: &str, entries: &[String]) -> Option<String> {
    if entries.is_empty() {
        return None;
    }
    Some(capitalise(&format!("{prefix}{}.", entries.join(", "))))
}
