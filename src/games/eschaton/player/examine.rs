//! What the player learns by looking closely at a cell.

use bevy::prelude::*;

use super::{
    describe::creature_state_with_turns,
    grammar::capitalised,
    item_text::{comparison, fighting_figures, hazards, is_gear, item_facts, named, stack_label},
    odds::win_chance,
    player_view::PlayerView,
};
use crate::games::eschaton::{
    actors::{
        actor::Actor,
        combat::{ambush_multiplier, hit_chance},
    },
    content::Is,
    zone::{
        map::objects_at,
        object::{GameObject, ItemPlacement},
    },
};

/// A few sentences about the most interesting thing in a cell; none for a cell that was never seen.
pub(crate) fn examine(world: &World, tile: IVec2) -> Vec<String> {
    let viewpoint = PlayerView::of(world);
    let (me, content) = (&viewpoint.player, viewpoint.content);
    let Some(memory) = viewpoint.knowledge.remembered(tile) else {
        return Vec::new();
    };
    if tile == me.at {
        return vec![
            format!("You, the {}. {}", me.kind.name, me.kind.about),
            fighting_figures(me),
        ];
    }
    if let Some(other) = viewpoint.creature_at(tile) {
        return creature(&viewpoint, other);
    }
    let mut pile = objects_at(world, tile, Is::empty()).filter(|_| viewpoint.knowledge.sees(tile));
    let seen = pile.next();
    let top = seen.unwrap_or(GameObject::new(
        content,
        memory.item.unwrap_or(memory.ground),
    ));
    let (kind, start) = (
        &content[top.kind],
        if seen.is_some() { "" } else { "Remembered: " },
    );
    let sentence = |start: &str, words: Vec<String>| {
        (!words.is_empty()).then(|| capitalised(&format!("{start}{}.", words.join(", "))))
    };

    let mut lines = vec![named(&format!("{start}{}", top.name(content)), &kind.about)];
    lines.extend(if kind.item.is_some() {
        Some(item_facts(top, content))
    } else {
        sentence("", hazards(kind))
    });
    lines.extend((kind.item.is_some() && is_gear(top, content)).then(|| comparison(me, top)));
    lines.extend(
        viewpoint
            .exit_destination(tile)
            .map(|zone| format!("To {}", named(&zone.name, &zone.ahead))),
    );
    if top.standing == ItemPlacement::OneOfSeveral {
        lines[0] += " You may take one prize.";
    }
    let below = pile.filter(|thing| !top.is_prize() || content[thing.kind].item.is_some());
    lines.extend(sentence(
        "Under it: ",
        below.map(|thing| thing.name(content)).collect(),
    ));
    let room = viewpoint
        .knowledge
        .set_piece
        .filter(|room| room.area.contains(tile) && kind.item.is_none());
    lines.extend(
        room.map(|room| room.piece(content))
            .map(|piece| named(&piece.name, &piece.about)),
    );
    lines
}

fn creature(viewpoint: &PlayerView, other: &Actor) -> Vec<String> {
    let me = &viewpoint.player;
    let blows = |from: &Actor, at: &Actor| {
        format!(
            "{}% for up to {}",
            hit_chance(&from.stats, &at.stats),
            from.stats.damage
        )
    };
    let opening = ambush_multiplier(me, other).map(|times| {
        format!(
            "unawares, 100% for up to {}, then ",
            me.stats.damage * times
        )
    });
    let (name, health) = (
        capitalised(&other.kind.name),
        format!("{}/{}", other.body.hp, other.stats.health),
    );
    let (mine, its) = (
        opening.unwrap_or_default() + &blows(me, other),
        blows(other, me),
    );
    let mut lines = vec![
        format!(
            "{name}, {}, {health}. {}",
            creature_state_with_turns(me, other),
            other.kind.about
        ),
        format!(
            "You hit {mine}; it hits {its}. Odds of winning: {}%.",
            win_chance(viewpoint, other)
        ),
    ];
    let mutations = other
        .body
        .mutations(me.content)
        .map(|mutation| mutation.name.clone());
    let has: Vec<String> = other
        .inventory
        .iter()
        .map(|held| stack_label(held, me.content))
        .chain(mutations)
        .collect();
    lines.extend((!has.is_empty()).then(|| format!("It has: {}.", has.join(", "))));
    lines
}
