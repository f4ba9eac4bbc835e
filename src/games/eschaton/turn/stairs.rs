//! Taking the stairs: despawns the old zone, and generates and spawns the next one.

use bevy::prelude::*;

use super::{
    effect_queue::RuleOutput,
    events::ActorEvent,
    queue::TurnQueue,
    run_state::{CurrentAction, RunState, TURN_TIME, TurnTaker},
    schedules::RuleSchedule,
};
use crate::{
    games::eschaton::{
        actors::{
            action::ActorAction,
            actor::ActorInfo,
            actors_param::Actors,
            ai_state::{AiMode, AiState},
            body::{ActorBody, ActorStats},
        },
        content::{KindId, SetPiece, Traits},
        items::inventory::Inventory,
        zone::{
            generator::generate,
            light::LightMap,
            map::ZoneMap,
            object::{GameObject, ItemPlacement},
            plan::{Landmarks, ZonePlan},
        },
    },
    grid::sim::options::Options,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Landmarks>()
        .add_systems(RuleSchedule::Descend, descend_stairs);
}

/// Moves the hero to the next zone. A run also starts this way, from a depth of 0.
fn descend_stairs(
    current: Res<CurrentAction>,
    options: Res<Options>,
    mut run: ResMut<RunState>,
    mut queue: ResMut<TurnQueue<TurnTaker>>,
    mut landmarks: ResMut<Landmarks>,
    mut light_map: ResMut<LightMap>,
    mut actors: Actors,
    mut output: RuleOutput,
) {
    let ActorAction::Descend { is_other_way } = current.action else {
        return;
    };
    let hero = current.actor;
    let content = actors.content();
    let info = actors.get(hero).info();
    let depth = run.depth + 1;
    run.depth = depth;
    run.mutations_in_zone = 0;
    if is_other_way {
        run.other_way_depths.push(depth);
    }
    let extra_health = if depth == 1 {
        content.difficulty(&options).health.into()
    } else {
        content.rules.health_per_zone.into()
    };
    actors.body_mut(hero).add_max_health(extra_health);

    let plan = generate(&content, depth, run.zone(&content), &options);
    let map = &mut actors.map;
    map.clear(plan.terrain.size(), Some(hero));
    *landmarks = plan.landmarks;
    *light_map = LightMap::new(plan.terrain.size());
    for (tile, &kind) in plan.terrain.iter() {
        map.spawn_kind(kind, tile);
    }
    map.place(hero, GameObject::new(&content, info.kind), plan.start);
    let creatures = spawn_objects(map, &plan);

    // The hero acts first, then the creatures, and then the clock, all within one turn.
    *queue = default();
    queue.schedule(TurnTaker::Actor(hero), 0);
    for creature in creatures {
        queue.schedule(TurnTaker::Actor(creature), TURN_TIME / 2);
    }
    queue.schedule(TurnTaker::Clock, TURN_TIME - 1);
    output.announce(
        ActorInfo {
            at: plan.start,
            ..info
        },
        ActorEvent::EnteredZone,
    );
}

/// Spawns a plan's items, fires, creatures and prizes, and returns the creatures.
fn spawn_objects(map: &mut ZoneMap, plan: &ZonePlan) -> Vec<Entity> {
    let content = map.content.clone();
    let set_piece_at = |tile| {
        let placed = plan.landmarks.set_piece?;
        placed
            .area
            .contains(tile)
            .then(|| placed.definition(&content))
    };
    let mut creatures = Vec::new();
    for &(kind, tile) in &plan.objects {
        if content[kind].creature.is_some() {
            creatures.push(spawn_creature(map, kind, tile, set_piece_at(tile)));
        } else {
            map.spawn_kind(kind, tile);
        }
    }
    for &(kind, tile) in &plan.prizes {
        let mut prize = GameObject::new(&content, kind);
        prize.placement = match set_piece_at(tile) {
            Some(piece) if piece.takes_one => ItemPlacement::OneOfSeveral,
            _ => ItemPlacement::Prize,
        };
        map.spawn(prize, tile);
    }
    creatures
}

/// Spawns a creature. One that starts inside a set piece guards it.
fn spawn_creature(
    map: &mut ZoneMap,
    kind: KindId,
    tile: IVec2,
    guarded: Option<&SetPiece>,
) -> Entity {
    let inventory = Inventory::starting(&map.content, kind);
    let body = ActorBody::healthy(&map.content, kind, &inventory);
    let stats = ActorStats::of(&map.content, kind, &body, &inventory);
    let is_asleep =
        stats.traits.contains(Traits::SLEEPS) || guarded.is_some_and(|piece| piece.asleep);
    let ai = AiState {
        mode: if is_asleep {
            AiMode::Asleep
        } else {
            AiMode::Wandering
        },
        is_guarding: guarded.is_some(),
        ..default()
    };
    map.spawn_kind(kind, tile)
        .insert((body, inventory, ai))
        .id()
}
