//! The world as the player may be shown it: each cell's look, and the things in sight.

use bevy::prelude::*;

use super::{knowledge::PlayerKnowledge, player_view::PlayerView};
use crate::games::eschaton::{
    actors::{
        actor::{Actor, ActorRole},
        ai_state::AiMode,
        body::ActorBody,
        perception::{Disposition, disposition},
    },
    content::{Content, Is, ObjectKind, Rgb, SharedContent, Traits},
    zone::{
        light::CellLight,
        map::objects_at,
        object::{GameObject, ItemPlacement},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CellAppearance {
    pub glyph: char,
    pub fg: Rgb,
    pub bg: Rgb,
    /// The properties of the topmost thing.
    pub is: Is,
    /// None for a cell that is only remembered.
    pub light: Option<CellLight>,
}

/// The topmost thing's glyph and colour on the topmost background; none for a cell that was never seen.
pub(crate) fn appearance(world: &World, tile: IVec2) -> Option<CellAppearance> {
    let (content, knowledge) = (
        world.resource::<SharedContent>(),
        world.resource::<PlayerKnowledge>(),
    );
    let (memory, light) = (knowledge.remembered(tile)?, knowledge.sight[tile]);
    let pile: Vec<&ObjectKind> = match light {
        Some(_) => objects_at(world, tile, Is::empty())
            .map(|thing| &content[thing.kind])
            .collect(),
        None => memory
            .item
            .into_iter()
            .chain([memory.ground])
            .map(|kind| &content[kind])
            .collect(),
    };
    let (top, bg) = (
        pile.first()?,
        pile.iter().find_map(|kind| kind.bg).unwrap_or_default(),
    );
    Some(CellAppearance {
        glyph: top.glyph,
        fg: top.fg,
        bg,
        is: top.all_flags(),
        light,
    })
}

/// The top of a pile in sight.
pub(crate) struct VisibleItem {
    pub at: IVec2,
    pub thing: GameObject,
    /// How many more items lie under it.
    pub more: usize,
}

impl VisibleItem {
    /// "matchbox, here, and 1 more".
    pub(crate) fn label(&self, viewpoint: &PlayerView) -> String {
        let notes = [
            (self.at == viewpoint.player.at).then(|| "here".to_owned()),
            (self.thing.standing == ItemPlacement::OneOfSeveral).then(|| "take one".to_owned()),
            (self.more > 0).then(|| format!("and {} more", self.more)),
        ];
        notes
            .into_iter()
            .flatten()
            .fold(self.thing.name(viewpoint.content), |label, note| {
                format!("{label}, {note}")
            })
    }
}

/// Nearest first.
pub(crate) fn visible_items(world: &World) -> Vec<VisibleItem> {
    let (from, knowledge) = (
        Actor::controlled(world).at,
        world.resource::<PlayerKnowledge>(),
    );
    let shows_item = |&tile: &IVec2| {
        knowledge.sees(tile)
            && knowledge
                .remembered(tile)
                .is_some_and(|it| it.item.is_some())
    };
    let mut tiles: Vec<IVec2> = knowledge.sight.tiles().filter(shows_item).collect();
    tiles.sort_by_key(|&tile| from.distance_squared(tile));
    let find = |at| {
        let mut pile = objects_at(world, at, Is::ITEM);
        Some(VisibleItem {
            at,
            thing: pile.next()?,
            more: pile.count(),
        })
    };
    tiles.into_iter().filter_map(find).collect()
}

/// What ails or speeds a body, each with the turns that it has left.
pub(crate) fn status_effects(body: &ActorBody) -> impl Iterator<Item = (&'static str, u8)> + use<> {
    let all = [
        ("burning", body.burning),
        ("poisoned", body.poisoned),
        ("stunned", body.stunned),
        ("fast", body.hasted),
    ];
    all.into_iter().filter(|&(_, turns)| turns > 0)
}

/// What a creature is up to, in a word.
pub(crate) fn creature_state(me: &Actor, other: &Actor) -> &'static str {
    let is_peaceful = disposition(other, me) == Disposition::Peaceful;
    let doing = match other.ai.mood {
        _ if other.role == ActorRole::EmptyBody => "vacant",
        AiMode::Asleep => "asleep",
        AiMode::Fleeing => "fleeing",
        AiMode::Foraging => "foraging",
        AiMode::Hunting if is_peaceful => "fighting",
        _ if is_peaceful => "peaceful",
        AiMode::Hunting => "hunting",
        AiMode::Searching => "searching",
        AiMode::Wandering if other.has(Traits::STILL) || other.ai.is_keeper => "watching",
        AiMode::Wandering => "unaware",
    };
    status_effects(other.body)
        .next()
        .map_or(doing, |(word, _)| word)
}

/// The same with the turns that a condition has left: "stunned (3)".
pub(crate) fn creature_state_with_turns(me: &Actor, other: &Actor) -> String {
    status_effects(other.body)
        .next()
        .map_or(creature_state(me, other).to_owned(), |(word, turns)| {
            format!("{word} ({turns})")
        })
}

pub(crate) fn hunger_level(body: &ActorBody, content: &Content) -> &'static str {
    match body.food {
        0 => "starving",
        food if food < content.rules.hungry => "hungry",
        food if food < content.rules.stomach / 2 => "peckish",
        _ => "fed",
    }
}
