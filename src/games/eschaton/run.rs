//! A run: how it begins, goes from zone to zone, and ends.

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    actors::{self, Actor, Body, part},
    content::{Content, Is, Rulebook, Zone},
    journal::{self, Sign, Tone},
    knowledge::Knowledge,
    light::Lighting,
    things::{self, Thing},
    turn::{Due, TURN},
    zones,
};
use crate::grid::{
    checksum::Checksum,
    level::Options,
    piles::Piles,
    queue::Queue,
    random::Dice,
    tick::{Score, Status},
};

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    /// Which zone, counting from 1.
    pub depth: u8,
    /// How often the clock has struck, and how often the player has acted.
    pub turns: u32,
    pub moves: u32,
    /// Turns until a possession ends.
    pub trance: u8,
    /// Why the run is over.
    pub cause: Option<String>,
}

impl Run {
    pub(crate) fn zone<'a>(&self, content: &'a Content) -> &'a Zone {
        &content.zones[usize::from(self.depth) - 1]
    }

    pub(super) fn is_in_last_zone(&self, content: &Content) -> bool {
        usize::from(self.depth) == content.zones.len()
    }
}

#[derive(Resource, Clone, Copy, MapEntities)]
#[component(map_entities)]
pub(crate) struct Control {
    /// The one whose death ends the run. It is never despawned.
    #[entities]
    pub hero: Entity,
    /// The one that the keys move.
    #[entities]
    pub actor: Entity,
}

/// Seeded afresh for each of the player's moves, so that a save need not hold it.
#[derive(Resource, Clone)]
pub(super) struct Luck(Dice);

pub(super) fn reseed(world: &mut World) {
    let (seed, run) = (world.resource::<Options>().seed, world.resource::<Run>());
    let dice = Dice::new(Checksum::default().add(seed).add(run.depth).add(run.moves).finish());
    world.insert_resource(Luck(dice));
}

/// Dice that leave the world free to be read and changed.
pub(super) fn dice(world: &mut World) -> Dice {
    world.resource_mut::<Luck>().0.split()
}

pub(super) fn begin(world: &mut World) {
    let content = Rulebook::of(world);
    world.insert_resource(Run::default());
    clear(world, IVec2::ONE, None);
    let hero = actors::spawn(world, content.rules.hero.id, IVec2::ZERO);
    world.insert_resource(Control { hero, actor: hero });
    let health = content.difficulty(world.resource()).health;
    toughen(world, hero, health.into());
    enter_next_zone(world);
    super::perceive(world);
}

pub(super) fn toughen(world: &mut World, actor: Entity, health: i16) {
    let mut body = part::<Body>(world, actor);
    (body.vigour, body.hp) = (body.vigour.saturating_add(health), body.hp.saturating_add(health).max(1));
}

/// Leaves an empty map of that size, and nothing else but `survivor`.
pub(super) fn clear(world: &mut World, size: IVec2, survivor: Option<Entity>) {
    let things: Vec<Entity> = world.query_filtered::<Entity, With<Thing>>().iter(world).collect();
    for thing in things.into_iter().filter(|&thing| Some(thing) != survivor) {
        world.despawn(thing);
    }
    world.insert_resource(Piles::<Is>::new(size));
    world.insert_resource(Queue::<Due>::default());
    world.insert_resource(Lighting::new(size));
    world.insert_resource(Knowledge::new(size));
}

fn enter_next_zone(world: &mut World) {
    let (content, hero, options) = (Rulebook::of(world), world.resource::<Control>().hero, *world.resource());
    world.resource_mut::<Run>().depth += 1;
    let run = world.resource::<Run>().clone();
    let plan = zones::plan(&content, run.depth, &options);
    clear(world, plan.ground.size(), Some(hero));
    for (tile, &kind) in plan.ground.iter() {
        things::spawn(world, Thing::new(&content, kind), tile);
    }
    things::place(world, hero, plan.start);
    world.resource_mut::<Queue<Due>>().add(Due::Actor(hero), 0);
    for (kind, tile) in plan.contents {
        if content[kind].creature.is_some() {
            let creature = actors::spawn(world, kind, tile);
            world.resource_mut::<Queue<Due>>().add(Due::Actor(creature), TURN / 2);
        } else {
            things::spawn(world, Thing::new(&content, kind), tile);
        }
    }
    world.resource_mut::<Queue<Due>>().add(Due::Clock, TURN - 1);
    let zone = run.zone(&content);
    journal::warn(world, Tone::Notable, format!("{}. {}", zone.name, zone.about).trim_end());
}

pub(super) fn descend(world: &mut World) {
    let (content, hero) = (Rulebook::of(world), world.resource::<Control>().hero);
    award(world, content.rules.zone_points.into());
    toughen(world, hero, content.rules.growth.into());
    enter_next_zone(world);
    let at = Actor::of(world, hero).at;
    journal::signal(world, Sign::Descent, at, at);
}

pub(super) fn award(world: &mut World, points: u64) {
    let mut score = world.resource_mut::<Score>();
    score.0 = score.0.saturating_add(points);
}

pub(super) fn end(world: &mut World, status: Status, cause: &str) {
    if is_over(world) {
        return;
    }
    if status == Status::Won {
        award(world, Rulebook::of(world).rules.win_points.into());
    }
    world.insert_resource(status);
    world.resource_mut::<Run>().cause = Some(cause.to_owned());
    journal::warn(world, if status == Status::Won { Tone::Good } else { Tone::Bad }, &format!("{cause}."));
}

pub(super) fn is_over(world: &World) -> bool {
    *world.resource::<Status>() != Status::Playing
}
