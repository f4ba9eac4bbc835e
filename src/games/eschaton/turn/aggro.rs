//! What stirs a creature: an attack, or a noise.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actors::{
            actors_param::Actors,
            ai_state::{AiMode, AiState},
        },
        content::Traits,
    },
    grid::space::sight::tiles_in_radius,
};

const HERD_RADIUS: i32 = 8;

/// Makes `victim` hate its attacker, and with it any of its herd that are near.
pub(super) fn provoke(cast: &mut Actors, victim: Entity, attacker: Entity) {
    let (Some(foe), wronged) = (cast.find(attacker), cast.of(victim)) else {
        return;
    };
    // Between creatures of a kind, a stray missile is forgiven.
    let is_accident = foe.kind_id == wronged.kind_id && !foe.role.is_player();
    if is_accident || attacker == victim {
        return;
    }
    let radius = if wronged.has(Traits::HERDS) {
        HERD_RADIUS
    } else {
        0
    };
    let near =
        tiles_in_radius(wronged.at, radius, cast.map.size()).filter_map(|tile| cast.at(tile));
    let kin = near
        .filter(|other| other.kind_id == wronged.kind_id && other.entity != attacker)
        .map(|other| other.entity);
    let (goal, kin) = (Some(foe.at), kin.collect::<Vec<_>>());
    for creature in kin {
        let mut mind = cast.ai(creature);
        *mind = AiState {
            grudge: Some(attacker),
            ..mind.with_mode(AiMode::Hunting, goal)
        };
    }
}

/// Wakes the creatures round a noise, and brings those with nothing better to do.
pub(super) fn alert_to_noise(cast: &mut Actors, noise: IVec2, radius: i32) {
    let near = tiles_in_radius(noise, radius, cast.map.size()).filter_map(|tile| cast.at(tile));
    let idle = near.filter(|actor| !matches!(actor.ai.mood, AiMode::Hunting | AiMode::Fleeing));
    for creature in idle.map(|actor| actor.entity).collect::<Vec<_>>() {
        let mut mind = cast.ai(creature);
        *mind = mind.with_mode(AiMode::Searching, Some(noise));
    }
}
