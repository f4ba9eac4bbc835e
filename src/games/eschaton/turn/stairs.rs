//! Going down: the old zone is cleared away, and the next one is spawned from its plan.

use bevy::prelude::*;

use super::{
    news::Deed,
    outcome::Outcome,
    run::{Acting, Due, Run, TURN},
};
use crate::games::eschaton::{
    actors::{
        action::Action,
        actor::Who,
        body::{Body, Stats},
        cast::Cast,
        mind::{Mind, Mood},
    },
    content::{Id, SetPiece, Traits},
    items::pack::Pack,
    zone::{
        generator,
        light::Lighting,
        map::Map,
        plan::Landmarks,
        thing::{Standing, Thing},
    },
};
use crate::grid::{level::Options, queue::Queue};

/// It also leads into the first zone, from a depth of 0.
pub(crate) fn descend(
    (acting, options): (Res<Acting>, Res<Options>),
    (mut cast, mut outcome): (Cast, Outcome),
    (mut run, mut queue): (ResMut<Run>, ResMut<Queue<Due>>),
    (mut landmarks, mut lighting): (ResMut<Landmarks>, ResMut<Lighting>),
) {
    let Acting {
        actor: hero,
        action: Action::Descend { is_other_way },
    } = *acting
    else {
        return;
    };
    let (content, who, depth) = (cast.content(), cast.of(hero).who(), run.depth + 1);
    let growth = if depth == 1 {
        content.difficulty(&options).health.into()
    } else {
        content.rules.growth.into()
    };
    cast.body(hero).toughen(growth);
    (run.depth, run.mutations_here) = (depth, 0);
    run.detours.extend(is_other_way.then_some(depth));

    let (plan, map) = (
        generator::plan(&content, depth, run.zone(&content), &options),
        &mut cast.map,
    );
    map.clear(plan.ground.size(), Some(hero));
    (*queue, *landmarks, *lighting) =
        (default(), plan.landmarks, Lighting::new(plan.ground.size()));
    for (tile, &kind) in plan.ground.iter() {
        map.spawn(Thing::new(&content, kind), tile);
    }
    map.place(hero, Thing::new(&content, who.kind), plan.start);
    queue.add(Due::Actor(hero), 0);
    let piece_at = |tile| {
        plan.landmarks
            .room
            .filter(|room| room.area.contains(tile))
            .map(|room| room.piece(&content))
    };
    for &(kind, tile) in &plan.contents {
        if content[kind].creature.is_some() {
            queue.add(
                Due::Actor(spawn_creature(map, kind, tile, piece_at(tile))),
                TURN / 2,
            );
        } else {
            map.spawn(Thing::new(&content, kind), tile);
        }
    }
    for &(kind, tile) in &plan.prizes {
        let takes_one = piece_at(tile).is_some_and(|piece| piece.takes_one);
        let standing = if takes_one {
            Standing::OneOfSeveral
        } else {
            Standing::Prize
        };
        map.spawn(
            Thing {
                standing,
                ..Thing::new(&content, kind)
            },
            tile,
        );
    }
    queue.add(Due::Clock, TURN - 1);
    outcome.announce(
        Who {
            at: plan.start,
            ..who
        },
        Deed::EnteredZone,
    );
}

fn spawn_creature(map: &mut Map, kind: Id, tile: IVec2, kept: Option<&SetPiece>) -> Entity {
    let pack = Pack::usual(&map.content, kind);
    let body = Body::healthy(&map.content, kind, &pack);
    let sleeps = Stats::of(&map.content, kind, &body, &pack)
        .traits
        .contains(Traits::SLEEPS);
    let mood = if sleeps || kept.is_some_and(|piece| piece.asleep) {
        Mood::Asleep
    } else {
        Mood::Wandering
    };
    let mind = Mind {
        mood,
        is_keeper: kept.is_some(),
        ..default()
    };
    map.spawn(Thing::new(&map.content, kind), tile)
        .insert((body, pack, mind))
        .id()
}
