//! What stirs a creature: an attack, or a noise.

use bevy::prelude::*;

use crate::games::eschaton::{
    actors::{
        cast::Cast,
        mind::{Mind, Mood},
    },
    content::Traits,
};
use crate::grid::sight::disc;

const HERD_RADIUS: i32 = 8;

/// Makes `victim` hate its attacker, and with it any of its herd that are near.
pub(super) fn provoke(cast: &mut Cast, victim: Entity, attacker: Entity) {
    let (Some(foe), wronged) = (cast.find(attacker), cast.of(victim)) else {
        return;
    };
    // Between creatures of a kind, a stray missile is forgiven.
    let is_accident = foe.id == wronged.id && !foe.role.is_player();
    if is_accident || attacker == victim {
        return;
    }
    let radius = if wronged.has(Traits::HERDS) {
        HERD_RADIUS
    } else {
        0
    };
    let near = disc(wronged.at, radius, cast.map.size()).filter_map(|tile| cast.at(tile));
    let kin = near
        .filter(|other| other.id == wronged.id && other.entity != attacker)
        .map(|other| other.entity);
    let (goal, kin) = (Some(foe.at), kin.collect::<Vec<_>>());
    for creature in kin {
        let mut mind = cast.mind(creature);
        *mind = Mind {
            grudge: Some(attacker),
            ..mind.feeling(Mood::Hunting, goal)
        };
    }
}

/// Wakes the creatures round a noise, and brings those with nothing better to do.
pub(super) fn hear(cast: &mut Cast, noise: IVec2, radius: i32) {
    let near = disc(noise, radius, cast.map.size()).filter_map(|tile| cast.at(tile));
    let idle = near.filter(|actor| !matches!(actor.mind.mood, Mood::Hunting | Mood::Fleeing));
    for creature in idle.map(|actor| actor.entity).collect::<Vec<_>>() {
        let mut mind = cast.mind(creature);
        *mind = mind.feeling(Mood::Searching, Some(noise));
    }
}
