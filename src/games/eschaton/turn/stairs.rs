//! Going down: the old zone is cleared away, and the next one is spawned from its plan.

use bevy::prelude::*;

use super::{
    effect_queue::RuleOutput,
    events::ActorEvent,
    queue::TurnQueue,
    run_state::{CurrentAction, RunState, TURN_TIME, TurnTaker},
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
            generator,
            light::LightMap,
            map::ZoneMap,
            object::{GameObject, ItemPlacement},
            plan::Landmarks,
        },
    },
    grid::level::loaded::Options,
};

/// It also leads into the first zone, from a depth of 0.
pub(crate) fn descend(
    (acting, options): (Res<CurrentAction>, Res<Options>),
    (mut cast, mut outcome): (Actors, RuleOutput),
    (mut run, mut queue): (ResMut<RunState>, ResMut<TurnQueue<TurnTaker>>),
    (mut landmarks, mut lighting): (ResMut<Landmarks>, ResMut<LightMap>),
) {
    let CurrentAction {
        actor: hero,
        action: ActorAction::Descend { is_other_way },
    } = *acting
    else {
        return;
    };
    let (content, who, depth) = (cast.content(), cast.of(hero).info(), run.depth + 1);
    let growth = if depth == 1 {
        content.difficulty(&options).health.into()
    } else {
        content.rules.growth.into()
    };
    cast.body(hero).add_max_health(growth);
    (run.depth, run.mutations_here) = (depth, 0);
    run.detours.extend(is_other_way.then_some(depth));

    let (plan, map) = (
        generator::generate(&content, depth, run.zone(&content), &options),
        &mut cast.map,
    );
    map.clear(plan.ground.size(), Some(hero));
    (*queue, *landmarks, *lighting) =
        (default(), plan.landmarks, LightMap::new(plan.ground.size()));
    for (tile, &kind) in plan.ground.iter() {
        map.spawn(GameObject::new(&content, kind), tile);
    }
    map.place(hero, GameObject::new(&content, who.kind), plan.start);
    queue.schedule(TurnTaker::Actor(hero), 0);
    let piece_at = |tile| {
        plan.landmarks
            .room
            .filter(|room| room.area.contains(tile))
            .map(|room| room.piece(&content))
    };
    for &(kind, tile) in &plan.contents {
        if content[kind].creature.is_some() {
            queue.schedule(
                TurnTaker::Actor(spawn_creature(map, kind, tile, piece_at(tile))),
                TURN_TIME / 2,
            );
        } else {
            map.spawn(GameObject::new(&content, kind), tile);
        }
    }
    for &(kind, tile) in &plan.prizes {
        let takes_one = piece_at(tile).is_some_and(|piece| piece.takes_one);
        let standing = if takes_one {
            ItemPlacement::OneOfSeveral
        } else {
            ItemPlacement::Prize
        };
        map.spawn(
            GameObject {
                standing,
                ..GameObject::new(&content, kind)
            },
            tile,
        );
    }
    queue.schedule(TurnTaker::Clock, TURN_TIME - 1);
    outcome.announce(
        ActorInfo {
            at: plan.start,
            ..who
        },
        ActorEvent::EnteredZone,
    );
}

fn spawn_creature(map: &mut ZoneMap, kind: KindId, tile: IVec2, kept: Option<&SetPiece>) -> Entity {
    let pack = Inventory::starting(&map.content, kind);
    let body = ActorBody::healthy(&map.content, kind, &pack);
    let sleeps = ActorStats::of(&map.content, kind, &body, &pack)
        .traits
        .contains(Traits::SLEEPS);
    let mood = if sleeps || kept.is_some_and(|piece| piece.asleep) {
        AiMode::Asleep
    } else {
        AiMode::Wandering
    };
    let mind = AiState {
        mood,
        is_keeper: kept.is_some(),
        ..default()
    };
    map.spawn(GameObject::new(&map.content, kind), tile)
        .insert((body, pack, mind))
        .id()
}
