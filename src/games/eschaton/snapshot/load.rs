//! Loads a snapshot into the world of a new game.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use serde::Deserialize;

use super::{
    format::{SNAPSHOT_VERSION, SavedRun},
    validation::validate_snapshot,
};
use crate::{
    games::eschaton::{
        actors::actor::PlayerControl,
        content::{CellFlags, SharedContent},
        player::knowledge::{PlayerKnowledge, RememberedCell},
        plugin::update_perception,
        turn::{queue::TurnQueue, run_state::TurnTaker},
        zone::{
            light::LightMap,
            map::{ZoneMap, entities_at},
            object::Flames,
        },
    },
    grid::sim::tick::Status,
};

/// The part of a snapshot that every version can read.
#[derive(Deserialize)]
struct SnapshotVersion {
    version: u32,
}

/// Replaces a new game's zone with the saved one, or returns why the snapshot cannot be loaded.
pub(crate) fn restore(world: &mut World, text: &str) -> Result<(), String> {
    let damaged = |error: serde_json::Error| format!("the snapshot is damaged: {error}");
    // The version is read alone first, so that a newer snapshot is not reported as damaged.
    let SnapshotVersion { version } = serde_json::from_str(text).map_err(damaged)?;
    if !(1..=SNAPSHOT_VERSION).contains(&version) {
        return Err(format!(
            "this Duck-Man reads Eschaton snapshots up to version {SNAPSHOT_VERSION}, not {version}"
        ));
    }
    let mut saved: SavedRun = serde_json::from_str(text).map_err(damaged)?;
    validate_snapshot(&saved, world.resource::<SharedContent>())
        .map_err(|fault| format!("the snapshot is damaged: {fault}"))?;

    // The log is restored last, to discard the lines about what comes into view on loading.
    let log = std::mem::take(&mut saved.log);
    world
        .run_system_once_with(spawn_saved_run, saved)
        .expect("a new game has a map");
    update_perception(world);
    world.insert_resource(log);
    Ok(())
}

fn spawn_saved_run(In(saved): In<SavedRun>, mut map: ZoneMap) {
    let knowledge = saved_knowledge(&saved);
    map.clear(saved.size, None);
    for (tile, &kind) in knowledge.memory.tiles().zip(&saved.terrain) {
        map.spawn_kind(kind, tile);
    }
    for (tile, object) in saved.objects {
        map.spawn(object, tile);
    }
    for (tile, origin) in saved.fire_origins {
        let fire = entities_at(&map.piles, tile, CellFlags::FIRE).next();
        if let Some(fire) = fire {
            map.commands.entity(fire).insert(Flames(origin));
        }
    }

    // Every actor needs its entity before any grudge can refer to one.
    let entities: Vec<Option<Entity>> = saved
        .queue
        .iter()
        .map(|(_, actor)| {
            actor
                .as_ref()
                .map(|actor| map.spawn_kind(actor.kind, actor.at).id())
        })
        .collect();
    let mut queue = TurnQueue::default();
    for ((delay, actor), &entity) in saved.queue.into_iter().zip(&entities) {
        if let Some((mut actor, entity)) = actor.zip(entity) {
            actor.ai.grudge = actor.grudge.and_then(|index| entities[index]);
            map.commands
                .entity(entity)
                .insert((actor.body, actor.inventory, actor.ai));
        }
        queue.schedule(entity.map_or(TurnTaker::Clock, TurnTaker::Actor), delay);
    }

    let entity_at = |index: usize| entities[index].expect("validation has found an actor there");
    let status = match saved.run.end_cause {
        None => Status::Playing,
        Some(_) if saved.is_won => Status::Won,
        Some(_) => Status::Lost,
    };
    let commands = &mut map.commands;
    commands.insert_resource(status);
    commands.insert_resource(PlayerControl {
        hero: entity_at(saved.hero),
        actor: entity_at(saved.controlled),
    });
    commands.insert_resource(LightMap::new(saved.size));
    commands.insert_resource(knowledge);
    commands.insert_resource(queue);
    commands.insert_resource(saved.landmarks);
    commands.insert_resource(saved.run);
    commands.insert_resource(saved.prompt);
}

/// Returns the player's saved memory of the map, with nothing in view yet.
fn saved_knowledge(saved: &SavedRun) -> PlayerKnowledge {
    let mut knowledge = PlayerKnowledge::new(saved.size);
    let memory = &mut knowledge.memory;
    for (tile, terrain) in memory.tiles().zip(&saved.remembered) {
        memory[tile] = terrain.map(RememberedCell::bare);
    }
    for &(tile, item) in &saved.remembered_items {
        if let Some(cell) = &mut memory[tile] {
            cell.item = Some(item);
        }
    }
    for &tile in &saved.visited {
        if let Some(cell) = &mut memory[tile] {
            cell.is_visited = true;
        }
    }
    knowledge
}
