//! How creatures react to being attacked and to hearing a noise.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actors::{actor::Actor, actors_param::Actors, ai_state::AiMode},
        content::Traits,
    },
    grid::space::sight::tiles_in_radius,
};

/// The distance at which herd animals join in when one of their kind is attacked.
const HERD_RADIUS: i32 = 8;

/// Makes the victim hunt its attacker, together with any of its herd that are near.
pub(super) fn provoke(actors: &mut Actors, victim: Entity, attacker: Entity) {
    let victim = actors.get(victim);
    let Some(attacker) = actors.find(attacker) else {
        return;
    };
    // Creatures of one kind forgive each other a stray missile.
    let is_accident = attacker.kind_id == victim.kind_id && !attacker.role.is_player();
    if is_accident || attacker.entity == victim.entity {
        return;
    }
    let radius = if victim.has(Traits::HERDS) {
        HERD_RADIUS
    } else {
        0
    };
    let angered = find_actors_near(actors, victim.at, radius, |other| {
        other.kind_id == victim.kind_id && other.entity != attacker.entity
    });
    let grudge = Some(attacker.entity);
    let goal = Some(attacker.at);
    for creature in angered {
        let mut state = actors.ai_mut(creature);
        *state = state.with_mode(AiMode::Hunting, goal);
        state.grudge = grudge;
    }
}

/// Wakes the creatures around a noise and sends them to it, unless they are hunting or fleeing.
pub(super) fn alert_to_noise(actors: &mut Actors, noise: IVec2, radius: i32) {
    let is_free = |actor: &Actor| !matches!(actor.ai.mode, AiMode::Hunting | AiMode::Fleeing);
    for creature in find_actors_near(actors, noise, radius, is_free) {
        let mut state = actors.ai_mut(creature);
        *state = state.with_mode(AiMode::Searching, Some(noise));
    }
}

fn find_actors_near(
    actors: &Actors,
    centre: IVec2,
    radius: i32,
    is_wanted: impl Fn(&Actor) -> bool,
) -> Vec<Entity> {
    tiles_in_radius(centre, radius, actors.map.size())
        .filter_map(|tile| actors.at(tile))
        .filter(|actor| is_wanted(actor))
        .map(|actor| actor.entity)
        .collect()
}
