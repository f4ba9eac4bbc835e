//! What the player knows: the cells that are lit and in line of sight, and a memory of the rest.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    actors::{Actor, part},
    content::{Content, Id, Is, Rulebook},
    journal::{self, Journal, Tone},
    keys,
    light::{Glow, LIT, Lighting},
    minds::{Mind, Mood},
    run::Control,
    senses::{Disposition, disposition},
    things::{Thing, a, cell, ground, piles, things_at},
};
use crate::grid::{
    paths::EIGHT_WAYS,
    sight::{disc, is_clear, is_within},
    space::Grid,
    tick::Key,
};

/// A cell as it was last seen.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub ground: Id,
    /// The top one.
    pub item: Option<Id>,
    /// Whether the player has stood here since that item came.
    pub is_visited: bool,
}

#[derive(Resource, Clone, MapEntities)]
#[component(map_entities)]
pub(crate) struct Knowledge {
    /// For each cell in sight, the light that it is seen by.
    pub sight: Grid<Option<Glow>>,
    pub memory: Grid<Option<Memory>>,
    /// The creatures in sight, nearest first.
    #[entities]
    company: Vec<Entity>,
}

impl Knowledge {
    pub(super) fn new(size: IVec2) -> Self {
        let sight = Grid::from_fn(size, |_| None);
        Self { memory: sight.filled(None), sight, company: Vec::new() }
    }

    pub(crate) fn sees(&self, tile: IVec2) -> bool {
        self.sight.get(tile).is_some_and(Option::is_some)
    }

    pub(super) fn recalls(&self, tile: IVec2) -> Option<Memory> {
        self.memory.get(tile).copied().flatten()
    }
}

/// The creatures in sight, nearest first.
pub(crate) fn company(world: &World) -> impl Iterator<Item = Actor<'_>> {
    world.resource::<Knowledge>().company.iter().filter_map(|&entity| Actor::find(world, entity))
}

/// Fills in `sight`, and lists the cells that are in it.
fn field_of_sight(world: &World, sight: &mut Grid<Option<Glow>>) -> Vec<IVec2> {
    let (flags, light, me) = (piles(world).flags(), &world.resource::<Lighting>().0, Actor::controlled(world));
    let (mut seen, mut screens) = (Vec::new(), Vec::new());
    sight.fill(None);
    let is_opaque = |tile: IVec2| flags[tile].contains(Is::OPAQUE);
    let is_discernible = |tile, glow: Glow| glow.level() >= LIT || is_within(me.at, me.stats.senses, tile);
    disc(me.at, me.stats.sight.max(me.stats.senses), flags.size()).for_each(|tile| {
        if is_opaque(tile) && tile != me.at {
            screens.push(tile);
        } else if is_discernible(tile, light[tile]) && is_clear(me.at, tile, is_opaque) {
            sight[tile] = Some(light[tile]);
            seen.push(tile);
        }
    });
    // A wall is seen by the light on the floor before it, never by a light on its far side.
    for tile in screens {
        let back = (me.at - tile).signum();
        let fronts = [tile + back, tile + back.with_x(0), tile + back.with_y(0)];
        let fronts = fronts.into_iter().filter(|&front| front == me.at || !is_opaque(front));
        let glow = fronts.filter_map(|front| sight[front]).max_by_key(|glow: &Glow| glow.level());
        sight[tile] = glow.filter(|&glow| is_discernible(tile, glow));
        seen.extend(sight[tile].map(|_| tile));
    }
    seen
}

pub(super) fn look(world: &mut World) {
    let (content, at) = (Rulebook::of(world), Actor::controlled(world).at);
    world.resource_scope(|world, mut knowledge: Mut<Knowledge>| {
        for tile in field_of_sight(world, &mut knowledge.sight) {
            let top = top_item(world, tile);
            let (before, ground, item) = (knowledge.memory[tile], ground(world, tile), top.map(|thing| thing.kind));
            let unchanged = before.filter(|before| before.item == item);
            let is_visited = tile == at || unchanged.is_some_and(|before| before.is_visited);
            knowledge.memory[tile] = Some(Memory { ground, item, is_visited });
            if before.is_none() && content[ground].is.contains(Is::EXIT) {
                journal::warn(world, Tone::Notable, &format!("You see the {}.", content[ground].name));
            }
            let is_find = unchanged.is_none_or(|before| tile == at && !before.is_visited);
            if let Some(find) = top.filter(|thing| is_find && thing.of.is_none()) {
                world.resource_mut::<Journal>().has_news = true;
                // Said only to explain why exploring has stopped.
                if tile != at && *world.resource::<Key>() == keys::EXPLORE {
                    journal::note(world, Tone::Faint, &format!("In view: {}.", find.name(&content)));
                }
            }
        }
    });
}

fn top_item(world: &World, tile: IVec2) -> Option<Thing> {
    let has_item = cell(piles(world), tile).contains(Is::ITEM);
    has_item.then(|| things_at(world, tile, Is::ITEM).next())?.map(|(_, thing)| thing)
}

/// Lists the creatures in sight. A stranger is news, and so is an enemy that comes back or comes close.
pub(super) fn meet(world: &mut World) {
    let (knowledge, me, flags) = (world.resource::<Knowledge>(), Actor::controlled(world), piles(world).flags());
    let near = disc(me.at, me.stats.sight.max(me.stats.senses), flags.size());
    let in_sight = near.filter(|&tile| flags[tile].contains(Is::ACTOR) && tile != me.at && knowledge.sees(tile));
    let mut others: Vec<Actor> = in_sight.filter_map(|tile| Actor::at(world, tile)).collect();
    others.sort_by_key(|other| me.at.distance_squared(other.at));
    let has_returned =
        |other: &Actor| disposition(other, &me) == Disposition::Hostile && !knowledge.company.contains(&other.entity);
    let is_closing_in = |other: &Actor| {
        disposition(other, &me) == Disposition::Hostile
            && other.mind.mood == Mood::Hunting
            && is_within(me.at, 2, other.at)
    };
    let has_news = others.iter().any(|other| has_returned(other) || is_closing_in(other));
    let strangers = others
        .iter()
        .filter(|other| !other.mind.is_met && other.entity != world.resource::<Control>().hero)
        .map(|other| (other.entity, a(&other.kind.name)));
    let (strangers, company): (Vec<_>, _) = (strangers.collect(), others.iter().map(|other| other.entity).collect());
    for (stranger, name) in strangers {
        part::<Mind>(world, stranger).is_met = true;
        journal::warn(world, Tone::Plain, &format!("You see {name}."));
    }
    world.resource_mut::<Journal>().has_news |= has_news;
    world.resource_mut::<Knowledge>().company = company;
}

/// Reveals the lie of the land, but not what is in it.
pub(super) fn chart(world: &mut World) {
    let piles = piles(world);
    let is_worth_drawing = |&tile: &IVec2| EIGHT_WAYS.iter().any(|&way| !cell(piles, tile + way).contains(Is::SOLID));
    let drawn: Vec<_> =
        piles.flags().tiles().filter(is_worth_drawing).map(|tile| (tile, ground(world, tile))).collect();
    for (tile, ground) in drawn {
        world.resource_mut::<Knowledge>().memory[tile].get_or_insert(Memory { ground, item: None, is_visited: false });
    }
    journal::warn(world, Tone::Good, "So that is where everything was.");
}

impl Memory {
    pub(super) fn properties(self, content: &Content) -> Is {
        content[self.ground].properties() | self.item.map_or(Is::empty(), |item| content[item].properties())
    }
}
