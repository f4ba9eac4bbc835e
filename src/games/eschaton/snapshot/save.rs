//! Writes a snapshot of the world.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::format::{SNAPSHOT_VERSION, SavedActor, SavedRun};
use crate::{
    games::eschaton::{
        actors::actor::{Actor, PlayerControl},
        content::CellFlags,
        player::{
            knowledge::{PlayerKnowledge, RememberedCell},
            message_log::MessageLog,
        },
        turn::{
            queue::TurnQueue,
            run_state::{RunState, TurnTaker},
        },
        zone::{
            map::{entities_at, objects_at, piles_of, terrain_at},
            object::{Flames, GameObject},
        },
    },
    grid::sim::tick::Status,
};

pub(crate) fn take(world: &World) -> String {
    // Dead actors linger in the turn queue, and are left out.
    let mut queue = Vec::new();
    let mut queue_index = EntityHashMap::default();
    for (taker, delay) in world.resource::<TurnQueue<TurnTaker>>().waiting() {
        match taker {
            TurnTaker::Clock => queue.push((delay, None)),
            TurnTaker::Actor(entity) => {
                if let Some(actor) = Actor::find(world, entity) {
                    queue_index.insert(entity, queue.len());
                    queue.push((delay, Some(actor)));
                }
            }
        }
    }
    let save_actor = |actor: Actor| SavedActor {
        at: actor.at,
        kind: actor.kind_id,
        body: actor.body.clone(),
        inventory: actor.inventory.clone(),
        ai: *actor.ai,
        grudge: actor
            .ai
            .grudge
            .and_then(|enemy| queue_index.get(&enemy).copied()),
    };

    let memory = &world.resource::<PlayerKnowledge>().memory;
    let control = world.resource::<PlayerControl>();
    let (first_delay, _) = queue[0];
    let mut saved = SavedRun {
        version: SNAPSHOT_VERSION,
        run: world.resource::<RunState>().clone(),
        is_won: *world.resource::<Status>() == Status::Won,
        size: memory.size(),
        landmarks: *world.resource(),
        queue: queue
            .iter()
            .map(|&(delay, actor)| (delay - first_delay, actor.map(save_actor)))
            .collect(),
        hero: queue_index[&control.hero],
        controlled: queue_index[&control.actor],
        prompt: *world.resource(),
        log: world.resource::<MessageLog>().clone(),
        ..default()
    };
    for (tile, &remembered) in memory.iter() {
        save_cell(&mut saved, world, tile, remembered);
    }
    serde_json::to_string(&saved).expect("plain data always serialises")
}

/// Appends a cell's terrain, its items and fire, and what the player remembers of it.
fn save_cell(saved: &mut SavedRun, world: &World, tile: IVec2, remembered: Option<RememberedCell>) {
    saved.terrain.push(terrain_at(world, tile));
    let from_top: Vec<GameObject> = objects_at(world, tile, CellFlags::FIRE)
        .chain(objects_at(world, tile, CellFlags::ITEM))
        .collect();
    saved
        .objects
        .extend(from_top.into_iter().rev().map(|object| (tile, object)));
    let fires = entities_at(piles_of(world), tile, CellFlags::FIRE);
    let flames = fires.filter_map(|fire| world.get::<Flames>(fire));
    saved
        .fire_origins
        .extend(flames.map(|flames| (tile, flames.0)));

    saved.remembered.push(remembered.map(|cell| cell.terrain));
    if let Some(cell) = remembered
        && let Some(item) = cell.item
    {
        saved.remembered_items.push((tile, item));
        if cell.is_visited {
            saved.visited.push(tile);
        }
    }
}
