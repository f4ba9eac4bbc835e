//! What the player may be shown: the appearance of cells, the items in view and the
//! state of actors.

use bevy::prelude::*;

use super::{
    knowledge::{PlayerKnowledge, VisibleItem},
    player_view::PlayerView,
};
use crate::games::eschaton::{
    actors::{
        actor::{Actor, ActorRole},
        ai_state::AiMode,
        body::ActorBody,
        perception::{Disposition, disposition},
    },
    content::{CellFlags, Content, KindId, ObjectKind, Rgb, SharedContent, Traits},
    zone::{light::CellLight, map::objects_at, object::ItemPlacement},
};

/// How a cell is drawn, before the skin applies the light.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellAppearance {
    pub glyph: char,
    pub fg: Rgb,
    pub bg: Rgb,
    /// The flags of the topmost object.
    pub flags: CellFlags,
    /// The light on the cell, or `None` if the cell is only remembered.
    pub light: Option<CellLight>,
}

/// The kinds that the player sees or remembers in a cell, apart from any creature.
pub(crate) struct CellContents {
    pub terrain: KindId,
    /// The top item.
    pub item: Option<KindId>,
    pub fire: Option<KindId>,
    /// The light on the cell, or `None` if the cell is only remembered.
    pub light: Option<CellLight>,
}

/// Returns what is in a cell, or `None` for an unexplored cell.
pub(crate) fn cell_contents(world: &World, tile: IVec2) -> Option<CellContents> {
    let knowledge = world.resource::<PlayerKnowledge>();
    // The memory of a cell in view is always up to date.
    let memory = knowledge.remembered(tile)?;
    let light = knowledge.visible[tile];
    let fire = light.and_then(|_| objects_at(world, tile, CellFlags::FIRE).next());
    Some(CellContents {
        terrain: memory.terrain,
        item: memory.item,
        fire: fire.map(|fire| fire.kind),
        light,
    })
}

/// Returns the topmost object's glyph on the topmost background, or `None` for an unexplored cell.
pub(crate) fn cell_appearance(world: &World, tile: IVec2) -> Option<CellAppearance> {
    let content = world.resource::<SharedContent>();
    let knowledge = world.resource::<PlayerKnowledge>();
    let memory = knowledge.remembered(tile)?;
    let light = knowledge.visible[tile];
    let pile: Vec<&ObjectKind> = if light.is_some() {
        objects_at(world, tile, CellFlags::empty())
            .map(|object| &content[object.kind])
            .collect()
    } else {
        memory.kinds().map(|kind| &content[kind]).collect()
    };
    let top = pile.first()?;
    Some(CellAppearance {
        glyph: top.glyph,
        fg: top.fg,
        bg: pile.iter().find_map(|kind| kind.bg).unwrap_or_default(),
        flags: top.all_flags(),
        light,
    })
}

/// Returns the top item of each pile in view, nearest first. The list is built at most
/// once per tick.
pub(crate) fn visible_items(world: &World) -> &[VisibleItem] {
    let knowledge = world.resource::<PlayerKnowledge>();
    knowledge.visible_items.get_or_init(|| {
        let mut items = Vec::new();
        for at in knowledge
            .visible
            .tiles()
            .filter(|&tile| knowledge.sees(tile))
        {
            let mut pile = objects_at(world, at, CellFlags::ITEM);
            if let Some(object) = pile.next() {
                items.push(VisibleItem {
                    at,
                    object,
                    items_below: pile.count(),
                });
            }
        }
        let player = Actor::controlled(world).at;
        items.sort_by_key(|item| player.distance_squared(item.at));
        items
    })
}

/// Returns a label such as "matchbox, here, and 1 more".
pub(crate) fn visible_item_label(player_view: &PlayerView, item: &VisibleItem) -> String {
    let mut label = item.object.name(player_view.content);
    if item.at == player_view.player.at {
        label += ", here";
    }
    if item.object.placement == ItemPlacement::OneOfSeveral {
        label += ", take one";
    }
    if item.items_below > 0 {
        label += &format!(", and {} more", item.items_below);
    }
    label
}

/// Returns the name of each active status effect, with the number of turns that it has left.
pub(crate) fn active_status_effects(
    body: &ActorBody,
) -> impl Iterator<Item = (&'static str, u8)> + use<> {
    let effects = [
        ("burning", body.burning),
        ("poisoned", body.poisoned),
        ("stunned", body.stunned),
        ("fast", body.hasted),
    ];
    effects.into_iter().filter(|&(_, turns)| turns > 0)
}

/// Returns one word for a creature's state: its first status effect, or else what it is doing.
pub(crate) fn creature_state(player: &Actor, creature: &Actor) -> &'static str {
    if let Some((name, _)) = active_status_effects(creature.body).next() {
        return name;
    }
    if creature.role == ActorRole::EmptyBody {
        return "vacant";
    }
    let is_peaceful = disposition(creature, player) == Disposition::Peaceful;
    match creature.ai.mode {
        AiMode::Asleep => "asleep",
        AiMode::Fleeing => "fleeing",
        AiMode::Foraging => "foraging",
        // The creature is hunting something other than the player.
        AiMode::Hunting if is_peaceful => "fighting",
        _ if is_peaceful => "peaceful",
        AiMode::Hunting => "hunting",
        AiMode::Searching => "searching",
        AiMode::Wandering if creature.has(Traits::STILL) || creature.ai.is_guarding => "watching",
        AiMode::Wandering => "unaware",
    }
}

/// Returns a creature's state, with the turns left if it is a status effect: "stunned (3)".
pub(crate) fn creature_state_with_turns(player: &Actor, creature: &Actor) -> String {
    match active_status_effects(creature.body).next() {
        Some((name, turns)) => format!("{name} ({turns})"),
        None => creature_state(player, creature).to_owned(),
    }
}

pub(crate) fn hunger_level(body: &ActorBody, content: &Content) -> &'static str {
    match body.food {
        0 => "starving",
        food if food < content.rules.hungry_below => "hungry",
        food if food < content.rules.max_food / 2 => "peckish",
        _ => "fed",
    }
}
