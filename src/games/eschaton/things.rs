//! Things, and the piles that they lie in.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::content::{Content, Creature, Effect, Id, Is, Item, Light, Rulebook};
use crate::grid::piles::{Piled, Piles, Tile};

/// One of a kind: a component of everything on the map, and plain data inside a pack.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Thing {
    pub kind: Id,
    /// What is left of its kind's fuel.
    pub charge: u16,
    pub is_lit: bool,
    /// The creature whose remains it is.
    pub of: Option<Id>,
}

/// Marks a fire.
#[derive(Component, Clone)]
pub(super) struct Blaze;

impl Thing {
    pub(super) fn new(content: &Content, kind: Id) -> Self {
        Self { kind, charge: content[kind].fuel, ..default() }
    }

    pub(crate) fn name(self, content: &Content) -> String {
        let name = &content[self.kind].name;
        match self.of {
            Some(creature) => format!("{} {name}", content[creature].name),
            None if self.is_lit => format!("lit {name}"),
            None => name.clone(),
        }
    }

    pub(crate) fn item(self, content: &Content) -> &Item {
        content[self.kind].item.as_ref().expect("only items are picked up, carried and eaten")
    }

    fn source(self, content: &Content) -> Option<&Creature> {
        content[self.of?].creature.as_ref()
    }

    pub(super) fn food(self, content: &Content) -> u16 {
        let (food, meat) = (self.item(content).food, self.source(content).map_or(0, |creature| creature.meat));
        if food == 0 { 0 } else { food.saturating_add(meat.into()) }
    }

    /// What eating it does. Cooking a corpse makes it another kind, and so rids it of its creature's taint.
    pub(super) fn aftertaste(self, content: &Content) -> impl Iterator<Item = Effect> {
        let raw = self.source(content).filter(|_| self.kind == content.rules.corpse.id);
        self.item(content).eaten.iter().chain(raw.into_iter().flat_map(|creature| &creature.raw)).copied()
    }

    pub(super) fn light(self, content: &Content) -> Option<Light> {
        let kind = &content[self.kind];
        kind.light.filter(|_| self.is_lit || !kind.is_lamp())
    }

    pub(super) fn is_aflame(self, content: &Content) -> bool {
        self.is_lit && content[self.kind].is.contains(Is::FLAME)
    }
}

/// "a rat", "an ooze".
pub(super) fn a(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// The properties of a cell. Beyond the map is wall.
pub(super) fn cell(piles: &Piles<Is>, tile: IVec2) -> Is {
    piles.flags().get(tile).copied().unwrap_or(Is::SOLID | Is::OPAQUE)
}

pub(super) fn piles(world: &World) -> &Piles<Is> {
    world.resource()
}

/// What is in a cell and has all of these properties, from the top down.
pub(super) fn things_at(world: &World, tile: IVec2, all: Is) -> impl Iterator<Item = (Entity, Thing)> {
    let matching = piles(world).at(tile).iter().rev().filter(move |piled| piled.flags.contains(all));
    matching.filter_map(|piled| Some((piled.entity, *world.get(piled.entity)?)))
}

/// The terrain at the bottom of a cell's pile.
pub(super) fn ground(world: &World, tile: IVec2) -> Id {
    world.get::<Thing>(piles(world).at(tile)[0].entity).expect("everything piled is a thing").kind
}

/// Puts an entity that has a [`Thing`] on the map: terrain lowest, then items, fire and an actor.
pub(super) fn place(world: &mut World, entity: Entity, tile: IVec2) {
    let thing = world.get::<Thing>(entity).expect("only things are placed");
    let flags = world.resource::<Rulebook>()[thing.kind].properties();
    let height = [Is::ITEM, Is::FIRE, Is::ACTOR].iter().position(|&is| flags.contains(is)).map_or(0, |rank| rank + 1);
    world.resource_mut::<Piles<Is>>().put(tile, Piled { entity, height: height as u8, flags });
    world.entity_mut(entity).insert(Tile(tile));
    if flags.contains(Is::FIRE) {
        world.entity_mut(entity).insert(Blaze);
    }
}

pub(super) fn spawn(world: &mut World, thing: Thing, tile: IVec2) -> Entity {
    let entity = world.spawn((thing, Tile(tile))).id();
    place(world, entity, tile);
    entity
}

pub(super) fn remove(world: &mut World, entity: Entity, tile: IVec2) {
    world.resource_mut::<Piles<Is>>().take(tile, entity);
    world.despawn(entity);
}

pub(super) fn shift(world: &mut World, entity: Entity, to: IVec2) {
    let from = std::mem::replace(&mut world.get_mut::<Tile>(entity).expect("only what is placed moves").0, to);
    world.resource_mut::<Piles<Is>>().shift(entity, from, to);
}
