//! The world as the player may be shown it: each cell's look, and the things in sight.

use bevy::prelude::*;

use super::{
    actors::{Actor, Body, Held},
    content::{Content, Is, Kind, Rgb, Rulebook, Slot, Traits},
    knowledge::{Knowledge, company},
    light::Glow,
    minds::Mood,
    run::Control,
    senses::{Disposition, disposition},
    things::{Thing, things_at},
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
        Some(_) => things_at(world, tile, Is::empty()).map(|(_, thing)| &content[thing.kind]).collect(),
        None => memory.item.into_iter().chain([memory.ground]).map(|kind| &content[kind]).collect(),
    };
    let (top, bg) = (pile.first()?, pile.iter().find_map(|kind| kind.bg).unwrap_or_default());
    Some(Look { glyph: top.glyph, fg: top.fg, bg, is: top.properties(), light })
}

/// A creature or an item in sight.
pub(crate) struct Sighting {
    pub at: IVec2,
    pub glyph: char,
    pub fg: Rgb,
    pub name: String,
    pub state: String,
    /// Health now and at most, for a creature.
    pub health: Option<(i32, i32)>,
    pub is_hostile: bool,
}

/// The creatures in sight and then the items, each nearest first.
pub(crate) fn sightings(world: &World) -> Vec<Sighting> {
    let (me, knowledge) = (Actor::controlled(world), world.resource::<Knowledge>());
    let creatures = company(world).map(|other| Sighting {
        at: other.at,
        glyph: other.kind.glyph,
        fg: other.kind.fg,
        name: other.kind.name.clone(),
        state: state(world, &other),
        health: Some((other.body.hp.into(), other.stats.health)),
        is_hostile: disposition(&other, &me) == Disposition::Hostile,
    });
    let shows_item =
        |&tile: &IVec2| knowledge.sees(tile) && knowledge.recalls(tile).is_some_and(|it| it.item.is_some());
    let mut tiles: Vec<IVec2> = knowledge.sight.tiles().filter(shows_item).collect();
    tiles.sort_by_key(|&tile| me.at.distance_squared(tile));
    let items = tiles.into_iter().filter_map(|at| {
        let mut pile = things_at(world, at, Is::ITEM);
        let ((_, top), more) = (pile.next()?, pile.count());
        let Kind { glyph, fg, .. } = me.content[top.kind];
        let notes = [(at == me.at).then(|| "here".to_owned()), (more > 0).then(|| format!("+{more}"))];
        let state = notes.into_iter().flatten().collect::<Vec<_>>().join(", ");
        Some(Sighting { at, glyph, fg, name: top.name(me.content), state, health: None, is_hostile: false })
    });
    creatures.chain(items).collect()
}

/// What ails or speeds a body.
pub(crate) fn conditions(body: &Body) -> Vec<&'static str> {
    let all =
        [(body.burning, "burning"), (body.poisoned, "poisoned"), (body.stunned, "stunned"), (body.hasted, "fast")];
    all.into_iter().filter(|&(turns, _)| turns > 0).map(|(_, word)| word).collect()
}

/// What a creature is up to, in a word.
pub(super) fn state(world: &World, other: &Actor) -> String {
    let is_peaceful = disposition(other, &Actor::controlled(world)) == Disposition::Peaceful;
    let doing = match other.mind.mood {
        _ if other.entity == world.resource::<Control>().hero => "vacant",
        Mood::Asleep => "asleep",
        Mood::Fleeing => "fleeing",
        Mood::Foraging => "foraging",
        Mood::Hunting if is_peaceful => "fighting",
        _ if is_peaceful => "peaceful",
        Mood::Hunting => "hunting",
        Mood::Searching => "searching",
        Mood::Wandering if other.has(Traits::STILL) => "watching",
        Mood::Wandering => "unaware",
    };
    conditions(other.body).first().unwrap_or(&doing).to_string()
}

pub(crate) fn hunger(body: &Body, content: &Content) -> &'static str {
    match body.food {
        0 => "starving",
        food if food < content.rules.hungry => "hungry",
        food if food < content.rules.stomach / 2 => "peckish",
        _ => "fed",
    }
}

/// "knife (wielded)", "bread x2", "lit candle (212)".
pub(crate) fn label(held: &Held, content: &Content) -> String {
    let Held { thing: thing @ Thing { charge, .. }, count, is_equipped } = *held;
    let place = if thing.item(content).slot == Slot::Weapon { "wielded" } else { "worn" };
    let notes = [
        (count > 1).then(|| format!("x{count}")),
        (content[thing.kind].fuel > 1).then(|| format!("({charge})")),
        is_equipped.then(|| format!("({place})")),
    ];
    notes.into_iter().flatten().fold(thing.name(content), |label, note| format!("{label} {note}"))
}

/// The nearest point of the compass.
pub(super) fn bearing(offset: IVec2) -> &'static str {
    let span = offset.abs();
    let way = IVec2::new(i32::from(2 * span.x >= span.y), i32::from(2 * span.y >= span.x)) * offset.signum() + 1;
    let rose = [["south-west", "south", "south-east"], ["west", "here", "east"], ["north-west", "north", "north-east"]];
    rose[way.y as usize][way.x as usize]
}
