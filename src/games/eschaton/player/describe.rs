//! The world as the player may be shown it: each cell's look, and the things in sight.

use bevy::prelude::*;

use super::{knowledge::Knowledge, viewpoint::Viewpoint};
use crate::games::eschaton::{
    actors::{
        actor::{Actor, Role},
        body::Body,
        mind::Mood,
        senses::{Disposition, disposition},
    },
    content::{Content, Is, Kind, Rgb, Rulebook, Traits},
    zone::{
        light::Glow,
        map::things_at,
        thing::{Standing, Thing},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Look {
    pub glyph: char,
    pub fg: Rgb,
    pub bg: Rgb,
    /// The properties of the topmost thing.
    pub is: Is,
    /// None for a cell that is only remembered.
    pub light: Option<Glow>,
}

/// The topmost thing's glyph and colour on the topmost background; none for a cell that was never seen.
pub(crate) fn look(world: &World, tile: IVec2) -> Option<Look> {
    let (content, knowledge) = (world.resource::<Rulebook>(), world.resource::<Knowledge>());
    let (memory, light) = (knowledge.recalls(tile)?, knowledge.sight[tile]);
    let pile: Vec<&Kind> = match light {
        Some(_) => things_at(world, tile, Is::empty())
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
    Some(Look {
        glyph: top.glyph,
        fg: top.fg,
        bg,
        is: top.properties(),
        light,
    })
}

/// The top of a pile in sight.
pub(crate) struct Find {
    pub at: IVec2,
    pub thing: Thing,
    /// How many more items lie under it.
    pub more: usize,
}

impl Find {
    /// "matchbox, here, and 1 more".
    pub(crate) fn label(&self, viewpoint: &Viewpoint) -> String {
        let notes = [
            (self.at == viewpoint.me.at).then(|| "here".to_owned()),
            (self.thing.standing == Standing::OneOfSeveral).then(|| "take one".to_owned()),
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
pub(crate) fn finds(world: &World) -> Vec<Find> {
    let (from, knowledge) = (Actor::controlled(world).at, world.resource::<Knowledge>());
    let shows_item = |&tile: &IVec2| {
        knowledge.sees(tile) && knowledge.recalls(tile).is_some_and(|it| it.item.is_some())
    };
    let mut tiles: Vec<IVec2> = knowledge.sight.tiles().filter(shows_item).collect();
    tiles.sort_by_key(|&tile| from.distance_squared(tile));
    let find = |at| {
        let mut pile = things_at(world, at, Is::ITEM);
        Some(Find {
            at,
            thing: pile.next()?,
            more: pile.count(),
        })
    };
    tiles.into_iter().filter_map(find).collect()
}

/// What ails or speeds a body, each with the turns that it has left.
pub(crate) fn conditions(body: &Body) -> impl Iterator<Item = (&'static str, u8)> + use<> {
    let all = [
        ("burning", body.burning),
        ("poisoned", body.poisoned),
        ("stunned", body.stunned),
        ("fast", body.hasted),
    ];
    all.into_iter().filter(|&(_, turns)| turns > 0)
}

/// What a creature is up to, in a word.
pub(crate) fn state(me: &Actor, other: &Actor) -> &'static str {
    let is_peaceful = disposition(other, me) == Disposition::Peaceful;
    let doing = match other.mind.mood {
        _ if other.role == Role::EmptyBody => "vacant",
        Mood::Asleep => "asleep",
        Mood::Fleeing => "fleeing",
        Mood::Foraging => "foraging",
        Mood::Hunting if is_peaceful => "fighting",
        _ if is_peaceful => "peaceful",
        Mood::Hunting => "hunting",
        Mood::Searching => "searching",
        Mood::Wandering if other.has(Traits::STILL) || other.mind.is_keeper => "watching",
        Mood::Wandering => "unaware",
    };
    conditions(other.body)
        .next()
        .map_or(doing, |(word, _)| word)
}

/// The same with the turns that a condition has left: "stunned (3)".
pub(crate) fn timed_state(me: &Actor, other: &Actor) -> String {
    conditions(other.body)
        .next()
        .map_or(state(me, other).to_owned(), |(word, turns)| {
            format!("{word} ({turns})")
        })
}

pub(crate) fn hunger(body: &Body, content: &Content) -> &'static str {
    match body.food {
        0 => "starving",
        food if food < content.rules.hungry => "hungry",
        food if food < content.rules.stomach / 2 => "peckish",
        _ => "fed",
    }
}
